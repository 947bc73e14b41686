#include "reports/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace layoutbench {
namespace {

// The standard error of a normal sample's median over that of its 20% trimmed mean.
constexpr double median_over_trimmed_mean = 1.17;

double square(double x) { return x * x; }

// Adds independent errors, with Welch and Satterthwaite's degrees of freedom.
class ErrorSum {
 public:
  void add(const Estimate& term, double weight) {
    const double variance = square(weight * term.log_error);
    variance_ += variance;
    if (term.freedom > 0) {
      spread_ += square(variance) / term.freedom;
    } else {
      known_ = false;
    }
  }

  [[nodiscard]] Estimate around(double value) const {
    if (!known_) return {value};
    return {value, std::sqrt(variance_), spread_ > 0 ? square(variance_) / spread_ : exactly_known};
  }

 private:
  double variance_ = 0;
  double spread_ = 0;
  bool known_ = true;
};

}  // namespace

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
  std::nth_element(values.begin(), below, values.end());
  const double fraction = position - std::floor(position);
  return fraction > 0 ? std::lerp(*below, *std::min_element(below + 1, values.end()), fraction) : *below;
}

double median(std::vector<double> values) { return quantile(std::move(values), 0.5); }

// The error is Yuen's, from winsorised logarithms: one disturbed repetition in five does not widen it.
Estimate estimate(std::span<const double> samples) {
  std::vector<double> values(samples.begin(), samples.end());
  for (double& value : values) value = std::max(value, shortest_time);
  const double middle = median(values);
  if (values.size() < 2) return {middle};

  std::ranges::sort(values);
  const std::size_t trimmed = values.size() / 5;
  const double low = values[trimmed];
  const double high = values[values.size() - 1 - trimmed];
  for (double& value : values) value = std::log(std::clamp(value, low, high) / middle);
  const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  double squares = 0;
  for (const double value : values) squares += square(value - mean);
  const auto kept = static_cast<double>(values.size() - (2 * trimmed));
  return {middle, median_over_trimmed_mean * std::sqrt(squares / (kept * (kept - 1))), kept - 1};
}

Estimate operator/(const Estimate& a, const Estimate& b) {
  ErrorSum errors;
  errors.add(a, 1);
  errors.add(b, 1);
  return errors.around(a.value / b.value);
}

Estimate operator+(const Estimate& a, const Estimate& b) {
  if (a.value == 0 || b.value == 0) return a.value == 0 ? b : a;
  const double sum = a.value + b.value;
  ErrorSum errors;
  errors.add(a, a.value / sum);
  errors.add(b, b.value / sum);
  return errors.around(sum);
}

Estimate operator*(const Estimate& a, double factor) { return {a.value * factor, a.log_error, a.freedom}; }

Estimate geometric_mean(std::span<const Estimate> terms) {
  const double weight = 1 / static_cast<double>(terms.size());
  ErrorSum errors;
  double log_mean = 0;
  for (const auto& term : terms) {
    errors.add(term, weight);
    log_mean += weight * std::log(term.value);
  }
  return errors.around(std::exp(log_mean));
}

Interval interval(const Estimate& estimate, double level) {
  if (estimate.freedom <= 0) return {estimate.value, estimate.value};
  using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  const boost::math::students_t_distribution<double, Policy> student(
      std::clamp(estimate.freedom, 1.0, exactly_known));
  const double reach = boost::math::quantile(student, (1 + level) / 2) * estimate.log_error;
  const double factor = std::exp(std::min(reach, 20.0));  // finite, so that it can be written as JSON
  return {estimate.value / factor, estimate.value * factor};
}

Outcome outcome_of(const Estimate& speedup) {
  if (speedup.freedom <= 0) return Outcome::too_close;
  const auto [low, high] = interval(speedup);
  if (low > 1 && speedup.value > tie_margin) return Outcome::faster;
  if (high < 1 && speedup.value < 1 / tie_margin) return Outcome::slower;
  return Outcome::too_close;
}

}  // namespace layoutbench
