// Times are treated as log-normal with outliers: a median, and the standard error of its logarithm.
#pragma once

#include <span>
#include <vector>

namespace layoutbench {

inline constexpr double confidence = 0.95;

// Two times within this factor are a tie however many repetitions agree: another run could swap them.
inline constexpr double tie_margin = 1.02;

// Google Benchmark reports 0 for a loop that was optimised away, and 0 has no logarithm.
inline constexpr double shortest_time = 1e-12;

// The degrees of freedom of an error that is given rather than estimated.
inline constexpr double exactly_known = 1e9;

// A positive quantity, such as a time or a ratio of times, and how well it is known.
struct Estimate {
  double value = 0;
  double log_error = 0;  // standard error of log(value)
  double freedom = 0;    // degrees of freedom behind log_error; 0 means that there are no statistics
};

struct Interval {
  double low = 0;
  double high = 0;
};

// Interpolated; 0 for no values.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);

// The median of repeated measurements of one thing.
Estimate estimate(std::span<const double> samples);

// Arithmetic on independent estimates.
Estimate operator/(const Estimate& a, const Estimate& b);
Estimate operator+(const Estimate& a, const Estimate& b);
Estimate operator*(const Estimate& a, double factor);
Estimate geometric_mean(std::span<const Estimate> terms);

// Student's interval; just the value where there are no statistics.
Interval interval(const Estimate& estimate, double level = confidence);

// For speedup = baseline time / contender's time.
enum class Outcome : unsigned char { faster, slower, too_close };
Outcome outcome_of(const Estimate& speedup);

}  // namespace layoutbench
