// The file that --answers writes.
#pragma once

#include <filesystem>

#include "benchmarks/plan/plan.hpp"

namespace layoutbench {

// Call before measuring. Throws InputError unless the plan has one input and the path can be written.
void require_answerable(const Plan& plan, const std::filesystem::path& path);

void write_answers(const Answers& answers, const Subject& subject, const std::filesystem::path& path);

}  // namespace layoutbench
