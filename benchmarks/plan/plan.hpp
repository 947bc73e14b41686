// From a selection to the list of cases.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "benchmarks/plan/selection.hpp"
#include "benchmarks/subject.hpp"

namespace layoutbench {

struct PlannedCase {
  CaseName name;
  const Subject* subject = nullptr;
  const Competitor* competitor = nullptr;
};

struct Plan {
  std::vector<PlannedCase> cases;  // those of one input are adjacent
  std::string preset{};
  Shard shard{};
  std::string sweep{};
};

// The plan points into `subjects`. Throws InputError for an unknown name, a size past the limits, or a
// selection that matches nothing.
Plan make_plan(const std::vector<Subject>& subjects, const Selection& selection, Backend backend);

// The plan that an earlier run was following.
Plan plan_of(const std::vector<Subject>& subjects, const Results& results);

// Splits cases into runs that share a record, a kind of keys and a size, and so compete with each other.
std::vector<std::span<const PlannedCase>> by_input(std::span<const PlannedCase> cases);

}  // namespace layoutbench
