#pragma once

#include <cstddef>

#include <layoutbench/portability.hpp>

namespace layoutbench {

// Where one field of every record lies, as plain numbers. The checks read outputs through strips, and so
// rely on none of the views that the methods use.
struct Strip {
  const std::byte* first = nullptr;
  std::size_t bytes = 0;
  std::size_t stride = 0;                 // from one block to the next
  unsigned lane_bits = 0;                 // a block holds 2^lane_bits values side by side
  const std::byte* value_bits = nullptr;  // the bits of a value that are not padding; null for all

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE const std::byte* at(std::size_t i) const {
    const std::size_t block = i >> lane_bits;
    return first + block * stride + (i - (block << lane_bits)) * bytes;
  }

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE bool holds(std::size_t i, const std::byte* value) const {
    for (std::size_t byte = 0; byte < bytes; ++byte) {
      const auto changed = static_cast<unsigned>(at(i)[byte]) ^ static_cast<unsigned>(value[byte]);
      if ((changed & (value_bits != nullptr ? static_cast<unsigned>(value_bits[byte]) : 0xffU)) != 0)
        return false;
    }
    return true;
  }
};

}  // namespace layoutbench
