// Google Benchmark, which repeats and interleaves the cases of one input.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "benchmarks/runner/contender.hpp"

namespace layoutbench {

struct TimedCase {
  Contender* contender;
  CaseResult* result;
};

class Harness {
 public:
  // Runs `step` on behalf of a case. If that fails, it settles the case's status, or throws to end the run.
  using Guard = std::function<void(CaseResult&, const std::function<void()>& step)>;

  // Throws InputError for a flag that Google Benchmark does not accept.
  explicit Harness(const std::vector<std::string>& flags);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;
  ~Harness();

  // Gives samples, and Status::ok, to each case that is still pending when its repetitions end.
  void time(const std::vector<TimedCase>& cases, const Guard& guard);

 private:
  class Collector;
  std::unique_ptr<Collector> collector_;
  bool library_picks_iterations_;
};

// Whether one of the flags is --benchmark_NAME.
bool has_benchmark_flag(const std::vector<std::string>& flags, const std::string& name);

}  // namespace layoutbench
