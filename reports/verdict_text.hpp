// What the terminal shows at the end of a run.
#pragma once

#include <string>

#include "reports/results.hpp"

namespace layoutbench {

// The machine, the winners, the everyday questions, and the cases that failed or were skipped.
std::string verdict_text(const Results& results);

// Each speed target that the run has cases for beside its measured figure, the ratios by size, and the
// worst cells. Empty if the run has no tuned case with a stock competitor.
std::string targets_text(const Results& results);

}  // namespace layoutbench
