// Rough models of what cases need. They depend on the plan alone, so every shard divides a sweep alike.
#pragma once

#include <span>
#include <vector>

#include "benchmarks/device/device.hpp"
#include "benchmarks/plan/plan.hpp"

namespace layoutbench {

// In proportion to the time that measuring the cases takes.
double cost_of(std::span<const PlannedCase> cases);

// The shard's part of the cases. An input's cases stay together.
std::vector<PlannedCase> share_of(const std::vector<PlannedCase>& cases, Shard shard);

// Enough to hold all layouts of any one input at once.
MemoryNeeds memory_needs(const Plan& plan);

}  // namespace layoutbench
