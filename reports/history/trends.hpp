// The changes in a whole history, for the terminal and for scripts/plot.py.
#pragma once

#include <string>
#include <vector>

#include "reports/history/changes.hpp"
#include "reports/history/store.hpp"

namespace layoutbench {

struct CaseTrend {
  std::string name;
  std::size_t series = 0;  // its position in MachineHistory::series
  SeriesChange change;
};

struct Trends {
  MachineHistory history;
  std::vector<CaseTrend> changes;  // worst first
};

Trends find_trends(MachineHistory history, double threshold);

// Without `all`, long lists are cut short.
std::string trends_text(const std::vector<Trends>& machines, double threshold, bool all);
std::string trends_json(const std::vector<Trends>& machines, double threshold);

}  // namespace layoutbench
