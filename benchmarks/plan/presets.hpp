#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "benchmarks/plan/plan.hpp"

namespace layoutbench {

// Every combination of these. An empty list of records, keys or sizes means all subjects and their defaults.
struct Sweep {
  std::vector<std::string> workloads{};
  std::vector<std::string> records{};
  std::vector<std::string> keys{};
  std::vector<std::uint64_t> sizes{};
  std::function<bool(const PlannedCase&)> wants = [](const PlannedCase& /*planned*/) { return true; };
};

// "quick", "full", "speed", or nothing.
std::vector<Sweep> sweeps_of(const std::string& preset, Backend backend);

}  // namespace layoutbench
