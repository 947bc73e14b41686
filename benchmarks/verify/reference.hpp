// The right answers for an input. Up to host_reference_limit records they come from the standard library on
// the CPU. Above it they are found on the back end and then proved in one linear pass, so that whatever found
// them need not be trusted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "benchmarks/subject.hpp"
#include "benchmarks/verify/numbers.hpp"
#include "layouts/storage/backend.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

inline constexpr std::size_t host_reference_limit = std::size_t{1} << 16U;

// Writes the input positions in stable key order. The key's most significant part comes first.
void find_right_order(Context& context, const std::vector<Numbers>& key, std::size_t n, std::uint32_t* order);

// True if `order` is exactly that.
bool is_right_order(Context& context, const std::vector<Numbers>& key, std::size_t n,
                    const std::uint32_t* order);

struct RightMaximum {
  FieldMaximum answer;
  std::uint64_t bits = 0;
  std::size_t bytes = 0;
};

// For n above 0.
RightMaximum find_right_maximum(Context& context, const Numbers& values, std::size_t n);

// True if `index` is the first that holds the greatest value.
bool is_right_maximum(Context& context, const Numbers& values, std::size_t n, std::uint64_t index);

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
