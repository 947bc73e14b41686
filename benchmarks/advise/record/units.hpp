// Turns a user's record into cases, through the same templates as the built-in records.
#pragma once

#include "benchmarks/advise/record/definition.hpp"
#include "benchmarks/plan/selection.hpp"
#include "benchmarks/subject.hpp"

namespace layoutbench::advise {

// Compiles what the selection can use, in parts that are built side by side and cached apart.
Subject compile_subject(const Definition& record, const Selection& selection, const Target& target);

}  // namespace layoutbench::advise
