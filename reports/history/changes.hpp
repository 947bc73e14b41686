// Finds where one case's time changed over many runs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "reports/statistics.hpp"

namespace layoutbench {

struct SeriesChange {
  enum class Kind : std::uint8_t { step, creep };

  Kind kind = Kind::step;
  std::size_t from = 0;  // the last run at the old level
  std::size_t to = 0;    // the first run at the new one
  double before = 0;
  Estimate ratio;
};

struct ChangeCriteria {
  double threshold = 0;  // smaller changes are not reported
  double drift = 0;      // between two runs, at the least
  double level = 0;      // of the interval that must exclude "no change"
};

// `seconds` has 0 for a run without the case. One stray run is no change, unless it is the latest.
std::vector<SeriesChange> find_changes(std::span<const double> seconds, const ChangeCriteria& criteria);

}  // namespace layoutbench
