#pragma once

#include <string>
#include <vector>

#include "reports/results.hpp"

namespace layoutbench {

struct Part {
  std::string file;
  Results results;
};

// Joins the shards of one sweep. Throws InputError for a missing, repeated, unfinished or mismatched part.
Results merge(std::vector<Part> parts);

}  // namespace layoutbench
