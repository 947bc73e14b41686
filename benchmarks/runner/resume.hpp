#pragma once

#include "benchmarks/runner/runner.hpp"

namespace layoutbench {

// As measure(), but keeps the cases that an earlier run of the plan finished, and gives its failed ones
// another try. Throws InputError if that run's times would not be comparable with this one's.
void resume(const Plan& plan, Device& device, const RunOptions& options, const Results& earlier,
            Results& results);

}  // namespace layoutbench
