// A second measurement of the cases that look slower.
#pragma once

#include <string>
#include <vector>

#include "reports/gate/comparison.hpp"

namespace layoutbench {

// The arguments of the `run` that repeats the suspects' inputs, each with all its competitors, so that
// they are interleaved as they were at first. A flag in `extra` replaces ours of the same name.
// Empty if there is no suspect that `run` can measure.
std::vector<std::string> remeasure_arguments(const Comparison& comparison,
                                             const std::vector<std::string>& extra);

// Runs this program with those arguments.
Timings remeasure(std::vector<std::string> arguments);

}  // namespace layoutbench
