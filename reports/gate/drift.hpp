// Drift: how far unchanged code moves between two runs. Repetitions within one run cannot show it.
// Every figure here is a standard deviation of log(new time / old time). See docs/ci.md.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace layoutbench {

// The share of comparisons of unchanged code that may raise an alarm, split over all their cases.
inline constexpr double false_alarm_budget = 0.005;

inline constexpr double long_case_seconds = 1e-3;

// The confidence level that each of `tests` intervals needs to stay within the budget together, where an
// alarm takes this many measurements that agree.
double simultaneous_level(double tests, int measurements = 1);

// What to expect at the least of a case that takes this long.
double expected_drift(std::string_view backend, double seconds);

// Whether a case waits for the GPU, or launches for each field, so that the host's speed shows in its time.
bool is_paced_by_host(std::string_view backend, std::string_view name, double seconds);

// What the cases of two runs show, taken from the quarter that moved most alike, so that real changes
// to the others do not count as noise. Nothing if there are too few to tell.
std::optional<double> observed_drift(std::span<const double> log_ratios);

}  // namespace layoutbench
