#include "reports/verdict_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ranges>

#include "reports/text.hpp"
#include "reports/verdicts/questions.hpp"
#include "reports/verdicts/targets.hpp"
#include "reports/verdicts/winners.hpp"

namespace layoutbench {
namespace {

constexpr std::size_t most_listed = 10;

std::string machine_text(const Results& results) {
  const auto& machine = results.machine;
  std::string text = printable(machine.device);
  if (machine.backend == "cpu") text += " (CPU back end: these figures say nothing about a GPU)";
  const auto count = [&](Status status) {
    return std::ranges::count(results.cases, status, &CaseResult::status);
  };
  text += fmt::format("\n{} of {} verified", count(Status::ok), counted(results.cases.size(), "case"));
  for (const auto status : {Status::failed, Status::skipped, Status::pending}) {
    if (count(status) > 0) text += fmt::format(", {} {}", count(status), to_string(status));
  }
  text += is_complete(results) ? "\n" : ": the run is incomplete, and --resume finishes it\n";
  for (const auto& warning : machine.warnings) text += fmt::format("Warning: {}\n", printable(warning));
  return text;
}

std::string ranking_text(const Winner& winner, const std::string& label) {
  const auto found = winner.rankings.find(label);
  if (found == winner.rankings.end()) return "-";
  const auto& ranking = found->second;
  return fmt::format("{} {}", format_seconds(ranking.best.contender.time.value),
                     fmt::join(ranking.layouts, "="));
}

// One row for each workload and record, on its most typical input.
std::string winners_text(const std::vector<Winner>& winners) {
  std::vector<const Winner*> shown;
  for (const auto& winner : winners) {
    const auto& input = winner.baseline.name();
    const auto* previous = shown.empty() ? nullptr : &shown.back()->baseline.name();
    if (!previous || previous->workload != input.workload || previous->record != input.record) {
      shown.push_back(&winner);
    } else if (less_typical(*previous, input)) {
      shown.back() = &winner;
    }
  }
  if (shown.empty()) return "";

  Table table{{"workload", "input"}};
  for (const auto* winner : shown) {
    table.push_back({winner->baseline.name().workload, describe_input(winner->baseline.name())});
  }
  for (const std::string label : {"idiom", "stock", "tuned", "pointers"}) {
    if (std::ranges::none_of(shown, [&](const Winner* w) { return w->rankings.contains(label); })) continue;
    table[0].push_back(label == "pointers" ? "pointers (move no object)" : "best " + label);
    for (std::size_t i = 0; i < shown.size(); ++i) table[i + 1].push_back(ranking_text(*shown[i], label));
  }
  std::string text =
      "\nFastest layout for each tier of method (= marks a tie)\n" + format_table(table) + "\n";
  for (const auto& headline : headlines_of(winners)) text += printable(headline.text) + "\n";
  return text;
}

std::string questions_text(const std::vector<Contest>& contests) {
  std::string text;
  for (const auto& answer : answers_of(contests)) {
    text += fmt::format("\n{}\n", answer.question);
    for (const auto& claim : answer.claims) {
      auto word = claim.outcome == Outcome::too_close ? "too close" : verdict_word(claim.outcome);
      if (claim.falls_short) word = "partly";
      text += fmt::format("  {:<9}  {}\n", word, printable(claim.text));
    }
  }
  return text;
}

std::string losses_text(const std::vector<Duel>& cells) {
  const auto losses = std::ranges::count_if(
      cells, [](const Duel& cell) { return outcome_of(cell.speedup()) == Outcome::slower; });
  if (losses == 0) return "";
  const auto worst = std::ranges::min(cells, {}, [](const Duel& cell) { return cell.speedup().value; });
  return fmt::format("\ntuned loses to stock in {} of {}; worst is {} on {}\n", losses,
                     counted(cells.size(), "cell"), format_factor(worst.speedup().value),
                     printable(to_string(worst.contender.name())));
}

// Every failure is named. Skips are counted by reason.
std::string troubles_text(const Results& results) {
  std::string text;
  std::map<std::string_view, std::size_t> skips;
  for (const auto& result : results.cases) {
    if (result.status == Status::skipped) ++skips[result.reason];
    if (result.status == Status::failed) {
      text += printable(fmt::format("FAILED {}: {}", to_string(result.name), result.reason)) + "\n";
    }
  }
  for (const auto& [reason, count] : skips | std::views::take(most_listed)) {
    text += fmt::format("Skipped {}: {}\n", counted(count, "case"), printable(reason));
  }
  if (skips.size() > most_listed) text += "The results file has the reasons for the other skips.\n";
  return text.empty() ? text : "\n" + text;
}

std::string slow_path_text(const Results& results) {
  const auto count = std::ranges::count_if(results.cases, [](const CaseResult& result) {
    const auto found = result.counters.find("oversized_buckets");
    return found != result.counters.end() && found->second > 0;
  });
  return fmt::format("\nCases in which a bucket of tuned's sort took the slow path: {}\n", count);
}

}  // namespace

std::string verdict_text(const Results& results) {
  const auto contests = contests_of(results);
  return machine_text(results) + winners_text(winners_of(contests)) + questions_text(contests) +
         losses_text(cells_of(contests)) + troubles_text(results);
}

std::string targets_text(const Results& results) {
  const auto contests = contests_of(results);
  auto cells = cells_of(contests);
  if (cells.empty()) return "";

  Table targets{{"target", "goal", "measured", "cells", ""}};
  for (const auto& target : targets_of(contests, results.records)) {
    targets.push_back({target.what,
                       fmt::format("{} {}", target.at_most ? "<=" : ">=", format_factor(target.goal)),
                       fmt::format("{:.3f}x", target.measured), std::to_string(target.cells),
                       target.met() ? "met" : "MISSED"});
  }
  Table sizes{{"workload", "n", "geometric mean", "worst", "cells"}};
  for (const auto& size : by_size(cells)) {
    sizes.push_back({size.workload, format_count(size.n), format_speedup(size.speedup),
                     format_factor(size.worst), std::to_string(size.cells)});
  }
  std::ranges::sort(cells, {}, [](const Duel& cell) { return cell.speedup().value; });
  Table worst{{"speedup", "workload", "storage", "input", "tuned", "stock", "stock method"}};
  for (const auto& cell : cells | std::views::take(most_listed)) {
    const auto& [stock, tuned] = cell;
    worst.push_back({format_speedup(cell.speedup()), tuned.name().workload, std::string(tuned.storage()),
                     describe_input(tuned.name()), format_seconds(tuned.time.value),
                     format_seconds(stock.time.value), stock.name().method});
  }

  const bool whole = results.run.preset == "speed" && results.run.shard.count == 1 && is_complete(results);
  return fmt::format("\nTuned over best stock{}\n{}\nBy size\n{}\nWhere tuned gains least\n{}{}",
                     whole ? "" : " (the goals are set for the whole speed preset, which this run is not)",
                     format_table(targets), format_table(sizes), format_table(worst),
                     slow_path_text(results));
}

}  // namespace layoutbench
