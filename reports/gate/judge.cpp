#include "reports/gate/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "reports/gate/drift.hpp"

namespace layoutbench {
namespace {

// Student's far tails guard against a spread that is tiny by luck. The drift already does that, and with two
// or three repetitions they would be wide enough to let a threefold slowdown through.
constexpr double least_freedom = 4;

// The cases of one input and storage share a baseline.
CaseName group_of(CaseName name) {
  name.layout = std::string(storage_of(name.layout));
  name.method.clear();
  return name;
}

// The old run's fastest stock method or, without one, its fastest idiom. Both runs use the same.
std::map<CaseName, std::string> choose_baselines(const Timings& before, const Timings& after) {
  const auto cost = [&](const std::string& text) {
    return std::pair{tier_of(parse_case_name(text)->method) != Tier::stock, before.time(text)->value};
  };
  std::map<CaseName, std::string> baselines;
  for (const auto& [text, timing] : before.cases) {
    const auto name = parse_case_name(text);
    if (!name || tier_of(name->method) == Tier::tuned || !timing.has_time() || !after.time(text)) continue;
    auto& best = baselines.try_emplace(group_of(*name), text).first->second;
    if (cost(text) < cost(best)) best = text;
  }
  return baselines;
}

Change classify(double ratio, const Interval& range, double threshold) {
  constexpr double rounding = 1e-9;  // exactly 5% is not more than 5%
  const double limit = 1 + threshold + rounding;
  if (ratio > limit) return range.low > 1 ? Change::slower : Change::unsure;
  return ratio < 1 / limit && range.high < 1 ? Change::faster : Change::same;
}

}  // namespace

Judge::Judge(const Timings& before, const Timings& after, const GateOptions& options)
    : before_(&before), options_(options) {
  std::vector<double> log_ratios;
  for (const auto& [name, timing] : before.cases) {
    const auto* now = after.time(name);
    if (timing.has_time() && now) log_ratios.push_back(std::log(now->value / timing.seconds.value));
  }
  if (!options.drift) observed_ = observed_drift(log_ratios);
  level_ = simultaneous_level(static_cast<double>(log_ratios.size()));
  if (options.relative) baselines_ = choose_baselines(before, after);
}

Estimate Judge::ratio(const Estimate& before, const Estimate& after) const {
  const double drift =
      options_.drift.value_or(std::max(observed_, expected_drift(before_->machine.backend, before.value)));
  auto within_runs = after / before;
  if (within_runs.freedom > 0) within_runs.freedom = std::max(within_runs.freedom, least_freedom);
  return within_runs / Estimate{1, drift, exactly_known};
}

CaseChange Judge::judge(const std::string& name, const Timings& run) const {
  const auto* before = before_->time(name);
  const auto* after = run.time(name);
  if (!before || !after) return {name};
  CaseChange result{
      .name = name, .before = before->value, .after = after->value, .ratio = ratio(*before, *after)};

  if (options_.relative) {
    const auto parts = parse_case_name(name);
    const auto found = parts ? baselines_.find(group_of(*parts)) : baselines_.end();
    if (found == baselines_.end() || !run.time(found->second))
      return {name, Change::same, "no stock baseline"};
    if (found->second == name) return {name, Change::same, "the baseline of its competitors"};
    const auto& baseline_before = *before_->time(found->second);
    const auto& baseline_after = *run.time(found->second);
    result.before /= baseline_before.value;
    result.after /= baseline_after.value;
    result.ratio = *result.ratio / ratio(baseline_before, baseline_after);
  }
  result.range = interval(*result.ratio, level_);
  result.change = classify(result.ratio->value, result.range, options_.threshold);
  return result;
}

}  // namespace layoutbench
