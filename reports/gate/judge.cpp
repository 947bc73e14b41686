#include "reports/gate/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "reports/gate/drift.hpp"

namespace layoutbench {
namespace {

// The cases of one input and storage share a baseline.
CaseName group_of(CaseName name) {
  name.layout = std::string(storage_of(name.layout));
  name.method.clear();
  return name;
}

// The old run's fastest stock method or, without one, its fastest idiom. Both runs use the same.
std::map<CaseName, std::string> choose_baselines(const Timings& before, const Timings& after) {
  const auto cost = [&](const std::string& text) {
    return std::pair{tier_of(parse_case_name(text)->method) != Tier::stock,
                     before.timed(text)->seconds.value};
  };
  std::map<CaseName, std::string> baselines;
  for (const auto& [text, timing] : before.cases) {
    const auto name = parse_case_name(text);
    if (!name || tier_of(name->method) == Tier::tuned || !timing.has_time() || !after.timed(text)) continue;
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
  std::vector<double> long_log_ratios;
  std::vector<double> host_ratios;
  for (const auto& [name, timing] : before.cases) {
    const auto* now = after.timed(name);
    if (!timing.has_time() || !now) continue;
    log_ratios.push_back(std::log(now->seconds.value / timing.seconds.value));
    if (timing.seconds.value >= long_case_seconds) long_log_ratios.push_back(log_ratios.back());
    if (timing.host_overhead > 0 && now->host_overhead > 0)
      host_ratios.push_back(now->host_overhead / timing.host_overhead);
  }
  if (!options.drift) {
    observed_ = observed_drift(log_ratios).value_or(0);
    observed_in_long_cases_ = observed_drift(long_log_ratios).value_or(observed_);
  }
  if (!host_ratios.empty()) host_ratio_ = median(std::move(host_ratios));
  tests_ = static_cast<double>(log_ratios.size());
  if (options.relative) baselines_ = choose_baselines(before, after);
}

// Its error is the drift alone.
Estimate Judge::ratio(const Estimate& before, const Estimate& after) const {
  if (before.freedom <= 0 || after.freedom <= 0) return {after.value / before.value};
  const double expected = expected_drift(before_->machine.backend, before.value);
  const double observed = before.value >= long_case_seconds ? observed_in_long_cases_ : observed_;
  return {after.value / before.value, options_.drift.value_or(std::max(observed, expected)), exactly_known};
}

// The factor by which the new host alone may change a case. Up to half of a paced case's time is the host's.
double Judge::host_effect(const std::string& name, const Timing& before) const {
  return is_paced_by_host(before_->machine.backend, name, before.seconds.value) ? std::sqrt(host_ratio_) : 1;
}

CaseChange Judge::judge(const std::string& name, const Timings& run, int measurements) const {
  const auto* before = before_->timed(name);
  const auto* after = run.timed(name);
  if (!before || !after) return {name};
  CaseChange result{.name = name,
                    .before = before->seconds.value,
                    .after = after->seconds.value,
                    .ratio = ratio(before->seconds, after->seconds)};
  double too_high = after->inflation;
  double too_low = before->inflation;
  double by_host = host_effect(name, *before);

  if (options_.relative) {
    const auto parts = parse_case_name(name);
    const auto found = parts ? baselines_.find(group_of(*parts)) : baselines_.end();
    if (found == baselines_.end() || !run.timed(found->second))
      return {name, Change::same, "no stock baseline"};
    if (found->second == name) return {name, Change::same, "the baseline of its competitors"};
    const Timing& baseline_before = *before_->timed(found->second);
    const Timing& baseline_after = *run.timed(found->second);
    result.before /= baseline_before.seconds.value;
    result.after /= baseline_after.seconds.value;
    result.ratio = *result.ratio / ratio(baseline_before.seconds, baseline_after.seconds);
    too_high *= baseline_before.inflation;
    too_low *= baseline_after.inflation;
    by_host /= host_effect(found->second, baseline_before);
  }
  too_high *= std::max(by_host, 1.0);
  too_low /= std::min(by_host, 1.0);
  result.range = interval(*result.ratio, simultaneous_level(tests_, measurements));
  if (result.ratio->freedom > 0) result.range = {result.range.low / too_high, result.range.high * too_low};
  result.change = classify(result.ratio->value, result.range, options_.threshold);
  return result;
}

}  // namespace layoutbench
