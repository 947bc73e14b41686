// The built-in records. Each is a file in this folder, compiled once for each back end.
#pragma once

#include <vector>

#include "benchmarks/subject.hpp"

namespace layoutbench {

// Adds a record to the catalog as the program starts.
struct Registration {
  Registration(Backend backend, Subject (*make)()) noexcept;
};

// In the natural order of their names. The CPU's subjects also list the methods that need a GPU.
std::vector<Subject> built_in_subjects(Backend backend);

}  // namespace layoutbench
