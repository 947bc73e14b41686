#include "benchmarks/commands/run.hpp"

#include <CLI/CLI.hpp>

#include <memory>

#include "benchmarks/commands/commands.hpp"

namespace layoutbench {
namespace {

// Google Benchmark runs once for each input, so the flags about a run as a whole are ours to carry out.
void add_benchmark_options(CLI::App& command, RunRequest& request, bool& only_list) {
  const auto group = [](CLI::Option* option) {
    return option->group("Google Benchmark (its other flags work too)");
  };
  group(command.add_option_function<int>(
            "--benchmark_repetitions",
            [&request](int count) {
              request.options.benchmark_flags.push_back("--benchmark_repetitions=" + std::to_string(count));
            },
            "Of each case (default: 7)"))
      ->check(CLI::Range(1, 100'000));
  group(command.add_option("--benchmark_out_format", "Results are always JSON"))
      ->check(CLI::IsMember({"json"}));
  group(command.add_option_function<std::vector<std::string>>(
            "--benchmark_context",
            [&request](const std::vector<std::string>& pairs) {
              for (const std::string& pair : pairs) {
                const std::size_t equals = pair.find('=');
                if (equals == std::string::npos)
                  throw CLI::ValidationError("--benchmark_context takes KEY=VALUE");
                request.facts[pair.substr(0, equals)] = pair.substr(equals + 1);
              }
            },
            "Further facts for the results"))
      ->delimiter(',')
      ->type_name("KEY=VALUE");
  group(command.add_flag("--benchmark_list_tests", only_list, "As the list command"));
  command.allow_extras();
}

void pass_on_extras(const CLI::App& command, RunRequest& request) {
  for (const std::string& flag : command.remaining()) {
    if (!flag.starts_with("--benchmark_")) throw CLI::ValidationError("unknown argument '" + flag + "'");
    request.options.benchmark_flags.push_back(flag);
  }
}

}  // namespace

void add_output_options(CLI::App& command, RunRequest& request) {
  command.add_option("--out,--benchmark_out", request.out, "The results file")
      ->type_name("FILE")
      ->capture_default_str();
  command.add_option("--answers", request.answers, "Also write the right answer; needs a single input")
      ->type_name("FILE");
  command.add_flag("--resume", request.resume, "Finish the run that was writing to --out");
  command.add_flag("--quiet", request.quiet, "Print only what went wrong");
}

void add_run_command(CLI::App& program, int& exit_code) {
  const auto request = std::make_shared<RunRequest>();
  const auto only_list = std::make_shared<bool>(false);
  CLI::App& command = *program.add_subcommand("run", "Measure and verify the selected cases");
  add_request_options(command, *request);
  add_measuring_options(command, request->options);
  add_output_options(command, *request);
  CLI::Option* added = command.add_option("--add-work", request->options.added_work,
                                          "To test a gate: slow cases down by this share, with real work");
  added->check(CLI::Range(0.0, 100.0));
  command.add_option("--add-work-to", request->options.added_work_filter, "Only the cases whose names match")
      ->type_name("REGEX")
      ->needs(added);
  add_benchmark_options(command, *request, *only_list);
  command.footer(R"(Examples:
  layoutbench run --preset quick
  layoutbench run --record u32_32 --layout aos,soa --keys uniform,zipf --n 2^20,5e6 --out sort.json
  layoutbench run --record float2 --n 1000 --answers answers.json
  layoutbench run --preset full --shard 0/4 --out part0.json --resume)");

  command.callback([request, only_list, &command, &exit_code] {
    pass_on_extras(command, *request);
    if (*only_list) return list_cases(*request);
    exit_code = run_sweep(*request);
  });
}

}  // namespace layoutbench
