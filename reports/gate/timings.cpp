#include "reports/gate/timings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>
#include <utility>
#include <vector>

#include "reports/json.hpp"

namespace layoutbench {
namespace {

// All the rows of one case.
struct Rows {
  Timing timing;
  std::vector<double> samples;
  std::optional<double> mean;
  std::optional<double> median;
  std::optional<double> deviation;
  double repetitions = 0;

  [[nodiscard]] Estimate seconds() const {
    if (!samples.empty()) return estimate(samples);
    if (!median && !mean) return {};
    const double centre = std::max(median ? *median : *mean, shortest_time);
    if (!deviation || repetitions < 2) return {centre};
    const double inefficiency = median ? std::sqrt(std::numbers::pi / 2) : 1;
    return {centre, inefficiency * *deviation / centre / std::sqrt(repetitions), repetitions - 1};
  }

  // A bound on the median with 99% confidence. Of seven repetitions or fewer, it is the fastest.
  [[nodiscard]] double lower_bound(const Estimate& middle) const {
    if (samples.empty()) return interval(middle, 0.98).low;
    return quantile(samples, std::max(0.5 - (1.33 / std::sqrt(static_cast<double>(samples.size()))), 0.0));
  }
};

// The case's name, and the aggregate that the row holds, if any. Old versions say that only in a suffix.
std::pair<std::string, std::string> identify(const BenchmarkRow& row) {
  std::string name = row.name;
  std::string aggregate = row.aggregate_name;
  if (aggregate.empty() && row.run_type != "iteration") {
    for (const std::string known : {"mean", "median", "stddev", "cv", "BigO", "RMS"}) {
      if (name.ends_with("_" + known)) aggregate = known;
    }
  }
  if (!aggregate.empty() && name.ends_with("_" + aggregate)) name.resize(name.size() - aggregate.size() - 1);
  return {name, aggregate};
}

std::string without_suffixes(const std::string& name) {
  const auto ours = parse_case_name(name);
  return ours ? to_string(*ours) : name;
}

void add_row(Rows& rows, const BenchmarkRow& row, const std::string& aggregate) {
  if (rows.timing.status == Status::failed) return;
  if (row.error_occurred || row.skipped) {
    rows.timing = {row.error_occurred ? Status::failed : Status::skipped, row.message};
    return;
  }
  const double seconds = row.real_seconds();
  if (!is_plausible_time(seconds)) {
    if (aggregate.empty()) rows.timing = {Status::failed, "its time is negative or not finite"};
    return;
  }
  rows.repetitions = std::min(row.repetitions, exactly_known);
  if (aggregate.empty()) rows.samples.push_back(seconds);
  if (aggregate == "mean") rows.mean = seconds;
  if (aggregate == "median") rows.median = seconds;
  if (aggregate == "stddev") rows.deviation = seconds;
}

// Our own files list the cases that have no rows, and give the others' wall times.
void add_own_keys(const Json& document, Timings& timings) {
  require_kind(document, "results");
  read_context(document.at("context"), timings.machine, timings.run);
  for (const auto& entry : document.at("cases")) {
    const auto status = parse_status(entry.at("status").get<std::string>());
    const auto name = entry.at("name").get<std::string>();
    if (status != Status::ok) {
      timings.cases[name] = {status, entry.value("reason", "")};
    } else if (const auto found = timings.cases.find(name); found != timings.cases.end()) {
      Timing& timing = found->second;
      timing.host_overhead = std::max(entry.value("host_seconds", 0.0) - timing.seconds.value, 0.0);
    }
  }
}

// Other programs may put anything in their context, so only strings under these names count.
void add_foreign_context(const Json& context, Timings& timings) {
  for (const auto& [key, target] :
       {std::pair{"date", &timings.run.date}, std::pair{"commit", &timings.run.commit},
        std::pair{"backend", &timings.machine.backend}, std::pair{"device", &timings.machine.device}}) {
    if (context.contains(key) && context.at(key).is_string()) context.at(key).get_to(*target);
  }
}

void parse_timings(std::string text, Timings& timings) {
  std::unordered_map<std::string, Rows> rows_by_case;
  const Json document = parse_json(std::move(text), [&](const BenchmarkRow& row) {
    const auto [name, aggregate] = identify(row);
    if (aggregate.empty() || aggregate == "mean" || aggregate == "median" || aggregate == "stddev") {
      add_row(rows_by_case[without_suffixes(name)], row, aggregate);
    }
  });
  for (auto& [name, rows] : rows_by_case) {
    const Estimate seconds = rows.timing.seconds = rows.seconds();
    rows.timing.inflation = seconds.value / std::max(rows.lower_bound(seconds), shortest_time);
    timings.cases.emplace(name, std::move(rows.timing));
  }

  if (document.contains("layoutbench")) {
    add_own_keys(document, timings);
  } else if (document.contains("context")) {
    add_foreign_context(document.at("context"), timings);
  }
  if (!document.contains("benchmarks") || !document.at("benchmarks").is_array()) {
    throw InputError("not Google Benchmark's JSON: it has no 'benchmarks' array");
  }
}

}  // namespace

const Timing* Timings::timed(const std::string& name) const {
  const auto found = cases.find(name);
  return found != cases.end() && found->second.has_time() ? &found->second : nullptr;
}

Timings read_timings(const std::filesystem::path& path) {
  Timings timings;
  timings.file = path.string();
  read_json_file(path, [&](std::string text) { parse_timings(std::move(text), timings); });
  return timings;
}

}  // namespace layoutbench
