// Advice as sentences, and as the "advice" key of a results file.
#pragma once

#include <string>
#include <vector>

#include "benchmarks/advise/verdict/advice.hpp"

namespace layoutbench::advise {

// What was measured: the record, the size, the machine and the step.
std::string heading(const Advice& advice, const Results& results);

// The first is the verdict.
std::vector<std::string> sentences(const Advice& advice);

// The last of `advice`, which has the largest size, with the others inside it.
std::string advice_json(const std::vector<Advice>& advice, const Results& results, const std::string& code);

}  // namespace layoutbench::advise
