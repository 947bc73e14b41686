#include "reports/gate/drift.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "reports/case_name.hpp"

namespace layoutbench {
namespace {

// A short GPU case is mostly launch latency, which depends on the host; a long one is mostly bandwidth.
constexpr double short_case_seconds = 100e-6;
constexpr double short_case_drift = 0.028;
constexpr double long_case_drift = 0.0125;

constexpr std::size_t fewest_cases_to_observe = 20;
constexpr double most_observed_drift = 0.08;          // past this, "everything moved" is news, not noise
constexpr double densest_quarter_of_normal = 0.6373;  // its width, in standard deviations

}  // namespace

double simultaneous_level(double tests, int measurements) {
  return 1 - (2 * std::pow(false_alarm_budget / std::max(tests, 1.0), 1.0 / measurements));
}

double expected_drift(std::string_view backend, double seconds) {
  if (backend != "gpu") return long_case_drift;
  const double position =
      std::log(seconds / short_case_seconds) / std::log(long_case_seconds / short_case_seconds);
  return std::lerp(short_case_drift, long_case_drift, std::clamp(position, 0.0, 1.0));
}

bool is_paced_by_host(std::string_view backend, std::string_view name, double seconds) {
  if (backend != "gpu" || seconds >= long_case_seconds) return false;
  const auto parts = parse_case_name(name);
  return parts && parts->workload == "max" &&
         (tier_of(parts->method) == Tier::idiom || parts->method == "stock_argmax_each");
}

std::optional<double> observed_drift(std::span<const double> log_ratios) {
  if (log_ratios.size() < fewest_cases_to_observe) return std::nullopt;
  std::vector<double> sorted(log_ratios.begin(), log_ratios.end());
  std::ranges::sort(sorted);
  const std::size_t quarter = sorted.size() / 4;
  double drift = most_observed_drift;
  for (std::size_t i = quarter; i < sorted.size(); ++i) {
    drift = std::min(drift, (sorted[i] - sorted[i - quarter]) / densest_quarter_of_normal);
  }
  return drift;
}

}  // namespace layoutbench
