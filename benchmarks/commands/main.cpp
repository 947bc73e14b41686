#include <CLI/CLI.hpp>

#include <csignal>
#include <exception>
#include <iostream>
#include <new>

#include "benchmarks/commands/commands.hpp"
#include "benchmarks/commands/restart.hpp"
#include "cmake/installation.hpp"
#include "reports/commands/commands.hpp"
#include "reports/text.hpp"

namespace layoutbench {
namespace {

constexpr const char* examples = R"(Examples:
  layoutbench run --preset quick                      measure, verify, and print the verdict
  layoutbench report out/results.json --out out       draw out/report.html
  layoutbench advise --record particle.hpp --key cell --n 5e6
  layoutbench compare old.json new.json

Exit codes: 0 fine; 1 a wrong answer, a failed case or a regression; 2 bad usage or input.)";

// What the command, or else the program, accepts.
std::string choices(const CLI::App& program) {
  std::string text;
  if (program.get_subcommands().empty()) {
    for (const CLI::App* command : program.get_subcommands({})) text += " " + command->get_name();
    return "Commands:" + text;
  }
  const CLI::App* command = program.get_subcommands().front();
  while (!command->get_subcommands().empty()) command = command->get_subcommands().front();
  for (const CLI::Option* option : command->get_options()) text += " " + option->get_name();
  return command->get_name() + " takes:" + text;
}

int run_program(int argc, char** argv) {
  CLI::App program("Measures which memory layout sorts and reduces your records fastest.", "layoutbench");
  program.set_version_flag("--version", "layoutbench " + installation::version());
  program.require_subcommand(1);

  int exit_code = 0;
  add_run_command(program, exit_code);
  add_list_command(program, exit_code);
  add_advise_command(program, exit_code);
  add_report_command(program, exit_code);
  add_gate_commands(program, exit_code);
  program.footer(examples);  // last, or each command would inherit it

  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    const bool unknown_command = program.get_subcommands().empty() && argc > 1;
    throw InputError(
        (unknown_command ? "unknown command '" + printable(argv[1]) + "'" : printable(error.what())) + "\n" +
        choices(program));
  }
  return exit_code;
}

}  // namespace
}  // namespace layoutbench

int main(int argc, char** argv) {
  // A write past a limit on file size then fails like any other, and is reported.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    layoutbench::restart_with_patient_threads({argv, argv + argc});
    return layoutbench::run_program(argc, argv);
  } catch (const layoutbench::InputError& error) {
    std::cerr << "layoutbench: " << error.what() << '\n';
    return 2;
  } catch (const std::bad_alloc&) {
    std::cerr << "layoutbench: there is not enough memory for this input\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "layoutbench: " << error.what() << '\n';
    return 1;
  }
}
