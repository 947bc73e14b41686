// A comparison for the terminal, a pull request, a CI server and scripts/plot.py.
#pragma once

#include <string>

#include "reports/gate/comparison.hpp"

namespace layoutbench {

// Without `all`, a long list is cut short.
std::string comparison_text(const Comparison& comparison, bool all);
std::string comparison_markdown(const Comparison& comparison);
std::string comparison_junit(const Comparison& comparison);
std::string comparison_json(const Comparison& comparison);

}  // namespace layoutbench
