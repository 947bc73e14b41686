#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's, declared here to spare its heavy header
class App;
}

namespace layoutbench {

// Adds compare, merge and history. The one that runs sets `exit_code`, or throws InputError.
void add_gate_commands(CLI::App& app, int& exit_code);

}  // namespace layoutbench
