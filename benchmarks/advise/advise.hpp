#pragma once

#include <string>

#include "benchmarks/commands/run.hpp"

namespace layoutbench::advise {

struct AdviseRequest : RunRequest {
  std::string mix;
  std::string current = "aos:idiom";
};

// Measures one record's step on every layout, writes the results, prints the advice, and returns the exit
// code.
int run_advise(AdviseRequest request);

}  // namespace layoutbench::advise
