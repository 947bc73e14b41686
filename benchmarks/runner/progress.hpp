#pragma once

#include <chrono>

#include "reports/results.hpp"

namespace layoutbench {

// For RunOptions::on_progress. Writes to standard error: one line that is redrawn on a terminal, and a new
// line every few seconds in a log.
class Progress {
 public:
  void operator()(const Results& results, double done);

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point began_;
  Clock::time_point next_;
};

}  // namespace layoutbench
