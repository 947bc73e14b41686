// The flags of all three commands share one unit, because CLI11 is slow to compile.
#include "reports/commands/commands.hpp"

#include <CLI/CLI.hpp>
#include <memory>

#include "reports/commands/actions.hpp"

namespace layoutbench {
namespace {

template <class Flags>
Flags& flags_for(CLI::App& command, int (*action)(const Flags&), int& exit_code) {
  auto flags = std::make_shared<Flags>();
  command.callback([flags, action, &exit_code] { exit_code = action(*flags); });
  return *flags;
}

template <class Number>
CLI::Option* add_percentage(CLI::App& command, const std::string& name, Number& value,
                            const std::string& help) {
  return command.add_option(name, value, help)->type_name("PERCENT")->transform([](std::string text) {
    if (text.ends_with('%')) text.pop_back();
    return text;
  });
}

void add_compare(CLI::App& app, int& exit_code) {
  auto& command =
      *app.add_subcommand("compare", "Fail if NEW is slower than OLD, or has lost or failed a case");
  auto& flags = flags_for(command, run_compare, exit_code);
  command.add_option("OLD", flags.old_file, "The baseline: any Google Benchmark JSON")->required();
  command.add_option("NEW", flags.new_file, "The run to judge")->required();
  add_percentage(command, "--threshold", flags.threshold_percent, "The slowdown to tolerate")
      ->capture_default_str();
  add_percentage(
      command, "--drift", flags.drift_percent,
      "Standard deviation of a case between runs of unchanged code, in place of the built-in model");
  command.add_flag("--relative", flags.relative,
                   "Compare each case's ratio to its stock baseline, across machines");
  auto* remeasure =
      command.add_flag("--remeasure", flags.remeasure, "Measure suspects again, here, before failing");
  command.add_option("RUN_FLAGS", flags.run_flags, "After --: flags for that second run")->needs(remeasure);
  command.add_option("--again", flags.again, "Take the second measurement from this file")
      ->excludes(remeasure);
  command.add_flag("--all", flags.all, "List every case");
  command.add_option("--markdown", flags.markdown, "Write a summary for a pull request to this file");
  command.add_option("--junit", flags.junit, "Write JUnit XML to this file");
  command.add_option("--json", flags.json, "Write JSON for `layoutbench report` to this file");
  command.footer(R"(Examples:
  layoutbench compare old.json new.json
  layoutbench compare old.json new.json --remeasure --markdown summary.md
  layoutbench compare old.json new.json --remeasure -- --record particle.hpp --key cell
  layoutbench compare a100.json h100.json --relative)");
}

void add_merge(CLI::App& app, int& exit_code) {
  auto& command = *app.add_subcommand("merge", "Join the shards of one sweep");
  auto& flags = flags_for(command, run_merge, exit_code);
  command.add_option("--out", flags.out, "The joined results")->required();
  command.add_option("PART", flags.parts, "The results of `run --shard I/N`, one for each I")->required();
  command.footer("Example:\n  layoutbench merge --out results.json shard-*.json");
}

void add_history(CLI::App& app, int& exit_code) {
  auto& history = *app.add_subcommand("history", "Keep runs, and find the commit where a case changed");
  history.require_subcommand(1);
  history.footer(R"(Examples:
  layoutbench history add history/ out/results.json
  layoutbench history show history/ --case method:tuned --json trends.json)");

  auto& add = *history.add_subcommand("add", "Keep runs in a folder");
  auto& add_flags = flags_for(add, run_history_add, exit_code);
  add.add_option("FOLDER", add_flags.folder, "The history; made if it is missing")->required();
  add.add_option("RESULTS", add_flags.files, "Any Google Benchmark JSON")->required();
  add.add_option("--commit", add_flags.commit,
                 "The commit that was measured, in place of the one in the file");
  add.add_option("--date", add_flags.date, "Its place in the history, in place of the run's date (ISO 8601)");

  auto& show =
      *history.add_subcommand("show", "Draw trends, and name the commits of each step and slow creep");
  auto& show_flags = flags_for(show, run_history_show, exit_code);
  show.add_option("FOLDER", show_flags.folder, "The history")->required();
  show.add_option("--case", show_flags.part, "Only the cases with this text in their name");
  add_percentage(show, "--threshold", show_flags.threshold_percent, "The change to ignore")
      ->capture_default_str();
  show.add_flag("--all", show_flags.all, "List every change and every case");
  show.add_option("--json", show_flags.json, "Write JSON for `layoutbench report` to this file");
}

}  // namespace

void add_gate_commands(CLI::App& app, int& exit_code) {
  add_compare(app, exit_code);
  add_merge(app, exit_code);
  add_history(app, exit_code);
}

}  // namespace layoutbench
