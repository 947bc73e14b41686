// Facts about the computer that the program runs on.
#pragma once

#include <cstdint>
#include <string>

#include "reports/results.hpp"

namespace layoutbench {

// Fills in the host's name and its processors.
Machine describe_host();

std::string processor_model();

// What this process could use without swapping or passing a limit set on it.
std::uint64_t available_host_memory();

// Whether NVIDIA's driver has a GPU that CUDA_VISIBLE_DEVICES does not hide. Does not start CUDA.
bool has_gpu();

}  // namespace layoutbench
