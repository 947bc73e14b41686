// The answer of max or min for one field.
#pragma once

#include <cstdint>

#include <layoutbench/portability.hpp>

namespace layoutbench {

template <class T>
struct Extremum {
  static constexpr std::uint64_t nowhere = ~std::uint64_t{0};

  // The element's own bits.
  T value{};
  // The first record that holds it.
  std::uint64_t index = nowhere;

  // False for empty input.
  LAYOUTBENCH_HOST_DEVICE bool found() const { return index != nowhere; }
};

}  // namespace layoutbench
