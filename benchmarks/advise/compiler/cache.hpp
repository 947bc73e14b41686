// Keeps compiled units between runs, and loads them.
#pragma once

#include <vector>

#include "benchmarks/advise/compiler/compiler.hpp"

namespace layoutbench::advise {

// The address of each unit's `layoutbench_entry`. Units that are new, or of which any included file has
// changed, are compiled side by side. They stay loaded until the program ends.
std::vector<void*> load_units(const std::vector<Unit>& units);

}  // namespace layoutbench::advise
