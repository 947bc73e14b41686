#pragma once

#include <map>
#include <string>

#include "benchmarks/commands/request.hpp"

namespace layoutbench {

struct RunRequest : Request {
  RunOptions options;
  std::string out = "out/results.json";
  std::string answers;
  std::map<std::string, std::string> facts;
  bool resume = false;
  bool quiet = false;
};

// Measures, writes the files, prints the verdict, and returns the exit code.
int run_sweep(RunRequest request);

}  // namespace layoutbench
