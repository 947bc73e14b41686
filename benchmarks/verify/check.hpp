// Compares a method's output with the right answer. Each check returns what is wrong, or nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "benchmarks/verify/reference.hpp"
#include "kernels/method.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// Output record i must have, in every field, the bytes of input record order[i]; without an order, of record
// i.
std::string check_records(Context& context, const std::vector<Strip>& input, const std::vector<Strip>& output,
                          std::size_t n, const std::uint32_t* order = nullptr);

std::string check_maxima(const std::vector<RightMaximum>& right, const std::vector<Maximum>& found);

// The exclusive or of all 32-bit words.
std::uint32_t word_checksum(Context& context, const std::byte* memory, std::size_t bytes);

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
