// Flags that several commands share.
#pragma once

#include <string>

#include "benchmarks/advise/user_record.hpp"
#include "benchmarks/plan/selection.hpp"
#include "benchmarks/runner/runner.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's, declared here to spare its heavy header
class App;
}

namespace layoutbench {

// --workload, --record, --layout, --method, --keys and --n.
void add_selection_options(CLI::App& command, Selection& selection);
// --data, --key, --max-of and -I.
void add_user_options(CLI::App& command, advise::UserOptions& options);
// --preset, --shard and --benchmark_filter.
void add_sweep_options(CLI::App& command, Selection& selection);
// --backend, to be passed to choose_backend().
void add_backend_option(CLI::App& command, std::string& backend);
// --seed, --timing and --memory-limit.
void add_measuring_options(CLI::App& command, RunOptions& options);

}  // namespace layoutbench
