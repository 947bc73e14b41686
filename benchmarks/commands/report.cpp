#include <unistd.h>
#include <CLI/CLI.hpp>

#include <cerrno>
#include <memory>
#include <system_error>

#include "benchmarks/commands/commands.hpp"
#include "cmake/installation.hpp"

namespace layoutbench {
namespace {

struct ReportRequest {
  std::vector<std::string> files;
  std::string out = "out";
};

[[noreturn]] void become_plot_script(const ReportRequest& request) {
  std::vector<std::string> words{installation::python(), installation::resource_root() / "scripts/plot.py",
                                 "--out=" + request.out, "--"};
  words.insert(words.end(), request.files.begin(), request.files.end());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  execvp(arguments.front(), arguments.data());
  throw InputError("cannot start " + words.front() + ": " + std::generic_category().message(errno) +
                   ". Set LAYOUTBENCH_PYTHON to a Python that has matplotlib and Jinja2.");
}

}  // namespace

void add_report_command(CLI::App& program, int& /*exit_code*/) {
  const auto request = std::make_shared<ReportRequest>();
  CLI::App& command = *program.add_subcommand("report", "Draw results as a page with charts");
  command.add_option("files", request->files, "What run, advise, compare or history wrote")
      ->required()
      ->type_name("FILE");
  command.add_option("--out", request->out, "The folder for report.html and the charts")
      ->type_name("DIR")
      ->capture_default_str();
  command.footer(R"(Examples:
  layoutbench report out/results.json --out out
  layoutbench report h100.json a100.json --out both)");
  command.callback([request] { become_plot_script(*request); });
}

}  // namespace layoutbench
