// The program's own subcommands. Each is one file, and sets the exit code from its callback.
#pragma once

#include "benchmarks/commands/options.hpp"

namespace layoutbench {

void add_run_command(CLI::App& program, int& exit_code);
void add_list_command(CLI::App& program, int& exit_code);
void add_advise_command(CLI::App& program, int& exit_code);
void add_report_command(CLI::App& program, int& exit_code);

}  // namespace layoutbench
