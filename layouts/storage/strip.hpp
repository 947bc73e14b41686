#pragma once

#include <cstddef>

#include <layoutbench/portability.hpp>

namespace layoutbench {

// Where one field of every record lies, as plain numbers. The checks read outputs through strips, and so
// rely on none of the views that the methods use.
struct Strip {
  const std::byte* first = nullptr;
  std::size_t bytes = 0;
  std::size_t stride = 0;  // from one block to the next
  unsigned lane_bits = 0;  // a block holds 2^lane_bits values side by side

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE const std::byte* at(std::size_t i) const {
    const std::size_t block = i >> lane_bits;
    return first + block * stride + (i - (block << lane_bits)) * bytes;
  }
};

}  // namespace layoutbench
