#include "benchmarks/advise/advise.hpp"

#include <CLI/CLI.hpp>

#include <memory>

#include "benchmarks/commands/commands.hpp"

namespace layoutbench {

void add_advise_command(CLI::App& program, int& exit_code) {
  const auto request = std::make_shared<advise::AdviseRequest>();
  request->out = "out/advice.json";
  CLI::App& command =
      *program.add_subcommand("advise", "Measure your record, and say which layout and method to use");
  add_selection_options(command, request->selection);
  add_user_options(command, request->user);
  command
      .add_option(
          "--mix", request->mix,
          "How often sort, max, read or a function of your header runs in a step (default: sort,read)")
      ->type_name("NAME=TIMES,...");
  command.add_option("--current", request->current, "What you have now")
      ->type_name("LAYOUT[:METHOD]")
      ->capture_default_str();
  add_backend_option(command, request->backend);
  add_measuring_options(command, request->options);
  add_output_options(command, *request);
  command.footer(R"(Examples:
  layoutbench advise --record particle.hpp --key cell --n 5e6
  layoutbench advise --record particle.hpp --key cell --mix sort=0.1,drift=2 --current soa:stock
  layoutbench advise --data boxes.npy --key score:desc --max-of x,y)");
  command.callback([request, &exit_code] { exit_code = advise::run_advise(*request); });
}

}  // namespace layoutbench
