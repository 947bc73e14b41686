// How `tuned` stands against the best stock method, and against the speed that the project promises.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reports/verdicts/contest.hpp"

namespace layoutbench {

struct Target {
  std::string what;
  double goal = 0;
  bool at_most = false;
  double measured = 0;
  std::size_t cells = 0;

  [[nodiscard]] bool met() const { return at_most ? measured <= goal : measured >= goal; }
};

struct SizeSummary {
  std::string workload;
  std::uint64_t n = 0;
  Estimate speedup;
  double worst = 0;
  std::size_t cells = 0;
};

// A cell is `tuned` against best stock on one input and storage.
std::vector<Duel> cells_of(const std::vector<Contest>& contests);

// Leaves out the targets that the run has no cases for.
std::vector<Target> targets_of(const std::vector<Contest>& contests, const std::vector<RecordInfo>& records);

std::vector<SizeSummary> by_size(const std::vector<Duel>& cells);

}  // namespace layoutbench
