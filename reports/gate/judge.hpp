// Decides whether one case's time has changed.
#pragma once

#include <map>
#include <string>

#include "reports/gate/comparison.hpp"

namespace layoutbench {

class Judge {
 public:
  Judge(const Timings& before, const Timings& after, const GateOptions& options);

  // `run` is the new run or a second measurement of it. Without a ratio if it lacks a time that is needed.
  // Where an alarm takes several `measurements` that agree, each has a narrower interval.
  [[nodiscard]] CaseChange judge(const std::string& name, const Timings& run, int measurements = 1) const;

  // The drift that the two runs show, which is used for each case that was expected to drift less. Long
  // cases have their own, if there are enough of them.
  [[nodiscard]] double observed() const { return observed_; }

  // How many times as long the new run's host takes to launch and wait.
  [[nodiscard]] double host_ratio() const { return host_ratio_; }

 private:
  [[nodiscard]] Estimate ratio(const Estimate& before, const Estimate& after) const;
  [[nodiscard]] double host_effect(const std::string& name, const Timing& before) const;

  const Timings* before_;
  GateOptions options_;
  std::map<CaseName, std::string> baselines_;
  double observed_ = 0;
  double observed_in_long_cases_ = 0;
  double host_ratio_ = 1;
  double tests_ = 0;
};

}  // namespace layoutbench
