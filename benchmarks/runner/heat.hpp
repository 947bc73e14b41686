// A heat is the cases of one input that are in memory together, and are timed in turns.
#pragma once

#include <functional>
#include <vector>

#include "benchmarks/runner/harness.hpp"
#include "benchmarks/runner/runner.hpp"

namespace layoutbench {

struct Entry {
  const PlannedCase* planned;
  CaseResult* result;
};

// Thrown when the caller asked to stop, or a fault left the device unusable.
struct RunEnded {};

class HeatRunner {
 public:
  HeatRunner(Device& device, const RunOptions& options);

  // Settles every entry. They all go into one heat if they fit, and otherwise into one for each storage.
  void measure(const std::vector<Entry>& entries);

 private:
  struct TooLarge {};

  void run_heat(const std::vector<Entry>& entries);
  void guard(CaseResult& result, const std::function<void()>& step);
  void verify(const Entry& entry, Trial& trial, Contender& contender);

  Device* device_;
  const RunOptions* options_;
  Harness harness_;
  std::function<bool(const CaseName&)> gets_added_work_;
  double seconds_per_step_;
  bool can_split_ = false;
};

}  // namespace layoutbench
