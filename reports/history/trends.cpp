#include "reports/history/trends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include "reports/gate/drift.hpp"
#include "reports/json.hpp"
#include "reports/text.hpp"

namespace layoutbench {
namespace {

// For the cases that the host paces: a history does not say how fast each run's host was.
constexpr double drift_between_hosts = 0.045;
constexpr std::size_t most_trend_rows = 30;

std::vector<double> measured(std::vector<double> seconds) {
  std::erase(seconds, 0.0);
  return seconds;
}

std::string_view kind_of(const SeriesChange& change) {
  return change.kind == SeriesChange::Kind::step ? "step" : "creep";
}

// As `git log` takes it. A run without a commit goes by its date.
std::string commit_range(const MachineHistory& history, const SeriesChange& change) {
  const auto label = [](const StoredRun& run) {
    const bool is_hash = run.commit.find_first_not_of("0123456789abcdef") >= 40 && run.commit.size() >= 40;
    return run.commit.empty() ? run.date
           : is_hash          ? run.commit.substr(0, 12) + run.commit.substr(40)
                              : run.commit;
  };
  return fmt::format("{}..{}", label(history.runs[change.from]), label(history.runs[change.to]));
}

// The scale is at least 20%, so that noise looks flat.
std::string sparkline(const std::vector<double>& series) {
  constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::size_t width = 24;
  const auto seconds = measured(series);
  std::vector<double> levels(std::min(width, seconds.size()));
  if (levels.empty()) return "";
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const auto start = [&](std::size_t bar) {
      return seconds.begin() + static_cast<std::ptrdiff_t>(bar * seconds.size() / levels.size());
    };
    levels[i] = std::log(median({start(i), start(i + 1)}));
  }
  const auto [low, high] = std::ranges::minmax(levels);
  const double scale = (bars.size() - 1) / std::max(high - low, std::log(1.2));
  std::string line;
  for (const double level : levels)
    line += bars.at(static_cast<std::size_t>(std::lround((level - low) * scale)));
  return line;
}

std::string summary_of(const std::vector<Trends>& machines, double threshold) {
  std::size_t runs = 0;
  std::size_t slower = 0;
  std::size_t faster = 0;
  for (const auto& [history, changes] : machines) {
    runs += history.runs.size();
    for (const auto& trend : changes) ++(trend.change.ratio.value > 1 ? slower : faster);
  }
  return fmt::format("{} and {} of more than {:g}% in {}.", counted(slower, "slowdown"),
                     counted(faster, "speedup"), threshold * 100, counted(runs, "run"));
}

std::string machine_text(const Trends& trends, bool all) {
  const auto& [history, changes] = trends;
  std::string text =
      printable(fmt::format("{} ({} timing): {}, {}",
                            history.device.empty() ? "Unnamed machine" : history.device, history.timing,
                            counted(history.runs.size(), "run"), counted(history.series.size(), "case"))) +
      "\n";
  Table table{{"change", "ratio", "commits", "before", "after", "case", "trend"}};
  for (const auto& [name, series, change] :
       changes | std::views::take(all ? changes.size() : most_trend_rows)) {
    table.push_back({std::string(kind_of(change)), format_speedup(change.ratio),
                     commit_range(history, change), format_seconds(change.before),
                     format_seconds(change.before * change.ratio.value), name,
                     sparkline(history.series.at(name))});
  }
  if (!changes.empty()) text += format_table(table);
  if (const auto hidden = changes.size() + 1 - table.size(); hidden > 0) {
    text += fmt::format("  and {} more, which --all lists\n", hidden);
  }
  if (!all && history.series.size() > most_trend_rows) return text;

  Table latest{{"case", "latest", "trend"}};
  for (const auto& [name, series] : history.series) {
    if (const auto seconds = measured(series); !seconds.empty()) {
      latest.push_back({name, format_seconds(seconds.back()), sparkline(series)});
    }
  }
  return text + "\n" + format_table(latest);
}

Json machine_json(const Trends& trends) {
  const auto& [history, changes] = trends;
  Json json{{"backend", history.backend}, {"device", history.device}, {"timing", history.timing},
            {"runs", Json::array()},      {"series", Json::array()},  {"changes", Json::array()}};
  for (const auto& run : history.runs) {
    json["runs"].push_back({{"date", run.date}, {"commit", run.commit}, {"file", run.file}});
  }
  for (const auto& [name, series] : history.series) {
    auto& seconds = json["series"].emplace_back(Json{{"name", name}})["seconds"];
    for (const double value : series) seconds.push_back(value > 0 ? Json(value) : Json());
  }
  for (const auto& [name, series, change] : changes) {
    json["changes"].push_back({{"series", series},
                               {"name", name},
                               {"kind", kind_of(change)},
                               {"from", change.from},
                               {"to", change.to},
                               {"commits", commit_range(history, change)},
                               {"before", rounded(change.before)},
                               {"after", rounded(change.before * change.ratio.value)},
                               {"ratio", estimate_json(change.ratio)}});
  }
  return json;
}

}  // namespace

Trends find_trends(MachineHistory history, double threshold) {
  const double level = simultaneous_level(static_cast<double>(history.series.size() * history.runs.size()));
  std::vector<CaseTrend> changes;
  std::size_t index = 0;
  for (const auto& [name, seconds] : history.series) {
    const double typical = median(measured(seconds));
    const double drift = is_paced_by_host(history.backend, name, typical)
                             ? drift_between_hosts
                             : expected_drift(history.backend, typical);
    for (const auto& change : find_changes(seconds, {threshold, drift, level}))
      changes.push_back({name, index, change});
    ++index;
  }
  std::ranges::stable_sort(changes, std::greater{},
                           [](const CaseTrend& trend) { return trend.change.ratio.value; });
  return {std::move(history), std::move(changes)};
}

std::string trends_text(const std::vector<Trends>& machines, double threshold, bool all) {
  std::string text;
  for (const auto& trends : machines) text += machine_text(trends, all) + "\n";
  return text + summary_of(machines, threshold) + "\n";
}

std::string trends_json(const std::vector<Trends>& machines, double threshold) {
  Json document{{"layoutbench", stamp("history")},
                {"threshold", threshold},
                {"summary", summary_of(machines, threshold)}};
  for (const auto& trends : machines) document["machines"].push_back(machine_json(trends));
  return dump(document) + "\n";
}

}  // namespace layoutbench
