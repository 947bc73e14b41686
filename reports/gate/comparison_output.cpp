#include "reports/gate/comparison_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "reports/json.hpp"
#include "reports/markup.hpp"
#include "reports/text.hpp"

namespace layoutbench {
namespace {

constexpr std::size_t most_rows = 40;

std::string summary_of(const Comparison& comparison) {
  std::vector<std::string> counts;
  for (auto i = static_cast<int>(Change::failed); i <= static_cast<int>(Change::added); ++i) {
    const auto change = static_cast<Change>(i);
    if (const auto count = comparison.count(change))
      counts.push_back(fmt::format("{} {}", count, to_string(change)));
  }
  if (comparison.shared == 0) counts.insert(counts.begin(), "the files share no case");
  if (comparison.shared > 0 && !comparison.judged_any()) counts.emplace_back("no time could be compared");
  return fmt::format("{}: {} (threshold {:g}%{}).", comparison.passed() ? "Passed" : "Failed",
                     fmt::join(counts, ", "), comparison.options.threshold * 100,
                     comparison.options.relative ? ", relative to stock baselines" : "");
}

// change, ratio, interval, old, new
std::vector<std::string> figures_of(const CaseChange& entry, bool relative) {
  const std::string change(to_string(entry.change));
  if (!entry.ratio) return {change, "", "", "", ""};
  const auto amount = relative ? format_factor : format_seconds;
  return {change, fmt::format("{:.3f} ({})", entry.ratio->value, format_change(entry.ratio->value)),
          entry.ratio->freedom > 0 ? fmt::format("{:.3f} to {:.3f}", entry.range.low, entry.range.high)
                                   : "no statistics",
          amount(entry.before), amount(entry.after)};
}

// A long list leaves out the cases that stayed the same, and then its tail.
std::vector<const CaseChange*> worth_listing(const Comparison& comparison, std::size_t limit) {
  std::vector<const CaseChange*> listed;
  for (const auto& entry : comparison.cases) {
    const bool dull =
        entry.change == Change::same && entry.measurements == 1 && comparison.cases.size() > limit;
    if (!dull && listed.size() < limit) listed.push_back(&entry);
  }
  return listed;
}

Json run_json(const Timings& timings) {
  return {{"file", timings.file},
          {"backend", timings.machine.backend},
          {"device", timings.machine.device},
          {"commit", timings.run.commit},
          {"date", timings.run.date}};
}

}  // namespace

std::string comparison_text(const Comparison& comparison, bool all) {
  const auto listed = worth_listing(comparison, all ? comparison.cases.size() : most_rows);
  Table table{{"change", "new/old", "interval", "old", "new", "case"}};
  for (const auto* entry : listed) {
    table.push_back(figures_of(*entry, comparison.options.relative));
    table.back().push_back(entry->note.empty() ? entry->name
                                               : fmt::format("{} ({})", entry->name, entry->note));
  }
  std::string text = listed.empty() ? "" : format_table(table);
  if (const auto hidden = comparison.cases.size() - listed.size(); hidden > 0 && !listed.empty()) {
    text += fmt::format("  and {} more, which --all lists\n", hidden);
  }
  for (const auto& note : comparison.notes) text += printable(note) + "\n";
  return text + summary_of(comparison) + "\n";
}

std::string comparison_markdown(const Comparison& comparison) {
  std::string text = fmt::format("### layoutbench\n\n**{}**\n\n", summary_of(comparison));
  const auto listed = worth_listing(comparison, most_rows);
  if (!listed.empty())
    text += "| Case | Change | New/old | Interval | Old | New | Note |\n|---|---|--:|--:|--:|--:|---|\n";
  for (const auto* entry : listed) {
    text += fmt::format("| {} | {} | {} |\n", markdown_code(entry->name),
                        fmt::join(figures_of(*entry, comparison.options.relative), " | "),
                        markdown_text(entry->note));
  }
  if (const auto hidden = comparison.cases.size() - listed.size(); hidden > 0 && !listed.empty()) {
    text += fmt::format("\nNot listed: {}.\n", counted(hidden, "case"));
  }
  for (const auto& note : comparison.notes) text += fmt::format("\n{}\n", markdown_text(note));
  return text;
}

std::string comparison_junit(const Comparison& comparison) {
  std::string cases;
  std::size_t tests = 0;
  std::size_t failures = 0;
  const auto add = [&](std::string_view name, bool failed, std::string_view message) {
    ++tests;
    failures += failed ? 1 : 0;
    const auto body = failed ? fmt::format(R"(<failure message="{}"/>)", xml_text(message))
                             : fmt::format("<system-out>{}</system-out>", xml_text(message));
    cases += fmt::format("    <testcase classname=\"layoutbench\" name=\"{}\">{}</testcase>\n",
                         xml_text(name), body);
  };
  if (comparison.shared == 0) add("the files share a case", true, summary_of(comparison));
  for (const auto& entry : comparison.cases) {
    auto parts = figures_of(entry, comparison.options.relative);
    parts.push_back(entry.note);
    std::erase(parts, "");
    add(entry.name, fails_gate(entry.change), fmt::format("{}", fmt::join(parts, "; ")));
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"layoutbench\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      tests, failures, cases);
}

std::string comparison_json(const Comparison& comparison) {
  Json document{{"layoutbench", stamp("compare")},           {"old", run_json(*comparison.before)},
                {"new", run_json(*comparison.after)},        {"passed", comparison.passed()},
                {"summary", summary_of(comparison)},         {"notes", comparison.notes},
                {"threshold", comparison.options.threshold}, {"relative", comparison.options.relative}};
  auto& cases = document["cases"] = Json::array();
  for (const auto& entry : comparison.cases) {
    auto& json = cases.emplace_back();
    json["name"] = entry.name;
    json["change"] = to_string(entry.change);
    json["measurements"] = entry.measurements;
    if (!entry.note.empty()) json["note"] = entry.note;
    if (!entry.ratio) continue;
    json["old"] = rounded(entry.before);
    json["new"] = rounded(entry.after);
    json["ratio"] = estimate_json(entry.ratio->value, entry.range);
  }
  return dump(document) + "\n";
}

}  // namespace layoutbench
