// The code to paste: one self-contained function for each part of the step.
#pragma once

#include <string>

#include "benchmarks/advise/record/definition.hpp"
#include "benchmarks/advise/verdict/advice.hpp"

namespace layoutbench::advise {

std::string code_for(const Advice& advice, const Definition& record);

}  // namespace layoutbench::advise
