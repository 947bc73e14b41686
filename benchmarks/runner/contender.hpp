// One case while it is being measured.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "benchmarks/runner/runner.hpp"

namespace layoutbench {

// In seconds. It takes about 50 ms to find.
double time_step_of_added_work(Device& device);

class Contender {
 public:
  // What lies in the arena below `mark` belongs to the input.
  Contender(Trial& trial, Device& device, std::size_t mark, const std::string& timing);

  // Runs the case once or twice, which also warms it up. Returns what is wrong with its answer, if anything,
  // and otherwise fills in all of the result but its samples.
  std::string verify(CaseResult& result);

  // From now on, each call is followed by real work that makes it slower by this share.
  void slow_down(double share, double seconds_per_step, CaseResult& result);

  // Of one repetition.
  [[nodiscard]] std::uint64_t iterations() const;

  // A repetition is begin(), then iterate(), which returns seconds, for each iteration, then host_seconds().
  void begin();
  double iterate();
  [[nodiscard]] double host_seconds() const { return host_total_ / host_laps_; }

 private:
  void prepare();
  void prepare_poisoned();
  Lap lap(const Device::Call& call, Start start);
  double median_seconds(const Device::Call& call);
  [[nodiscard]] bool is_brief() const;
  void count_host_time(const Lap& lap);

  Trial* trial_;
  Device* device_;
  Arena* arena_;
  std::size_t mark_;
  bool as_graph_;
  Start start_;
  Device::Call call_;
  double seconds_ = 0;
  double host_total_ = 0;
  int host_laps_ = 0;
};

}  // namespace layoutbench
