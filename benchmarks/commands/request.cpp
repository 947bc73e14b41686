#include "benchmarks/commands/request.hpp"

#include "benchmarks/records/catalog.hpp"

namespace layoutbench {

void add_request_options(CLI::App& command, Request& request) {
  add_selection_options(command, request.selection);
  add_user_options(command, request.user);
  add_sweep_options(command, request.selection);
  add_backend_option(command, request.backend);
}

std::vector<Subject> subjects_for(Request& request, Backend backend, advise::Purpose purpose) {
  if (!advise::is_users(request.selection, request.user)) return built_in_subjects(backend);
  return {advise::load_user_record(request.selection, request.user, backend, purpose).subject};
}

}  // namespace layoutbench
