#pragma once

#include <functional>
#include <string>

#include "reports/case_name.hpp"

namespace layoutbench {

// Google Benchmark's --benchmark_filter: a regular expression that is searched for in a case's name, with or
// without "/manual_time", and inverted by a leading '-'. Nothing, or "all", accepts every case.
std::function<bool(const CaseName&)> name_filter(const std::string& pattern);

}  // namespace layoutbench
