#include "benchmarks/commands/request.hpp"

#include "benchmarks/records/catalog.hpp"

namespace layoutbench {

void add_request_options(CLI::App& command, Request& request) {
  add_selection_options(command, request.selection);
  add_sweep_options(command, request.selection);
  add_backend_option(command, request.backend);
}

std::vector<Subject> subjects_for(Request& /*request*/, Backend backend) {
  return built_in_subjects(backend);
}

}  // namespace layoutbench
