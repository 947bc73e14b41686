#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <memory>

#include "benchmarks/commands/commands.hpp"
#include "benchmarks/commands/request.hpp"

namespace layoutbench {

void list_cases(Request request) {
  // The CPU's subjects know every method by name, so listing needs neither a GPU nor a build with CUDA.
  const std::vector<Subject> subjects = subjects_for(request, Backend::cpu, advise::Purpose::list);
  for (const PlannedCase& planned :
       make_plan(subjects, request.selection, choose_backend(request.backend)).cases) {
    fmt::print("{}\n", to_string(planned.name));
  }
}

void add_list_command(CLI::App& program, int& /*exit_code*/) {
  const auto request = std::make_shared<Request>();
  CLI::App& command = *program.add_subcommand("list", "Print the name of each selected case");
  add_request_options(command, *request);
  command.footer(R"(Examples:
  layoutbench list --preset quick --backend gpu
  layoutbench list --record u32_32 --layout soa,zip --n 2^24
  layoutbench list --preset full --shard 0/4)");
  command.callback([request] { list_cases(*request); });
}

}  // namespace layoutbench
