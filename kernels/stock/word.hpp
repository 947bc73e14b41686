// Types that move bytes in the widest loads and stores that their size allows.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <layoutbench/order.hpp>

namespace layoutbench {

struct alignas(16) Word16 {
  std::uint32_t parts[4];
};

template <std::size_t Bytes>
using WordOfSize = std::conditional_t<Bytes == 16, Word16, Unsigned<Bytes>>;

// Tiles an array of T that starts on a 16-byte boundary.
template <class T>
using WidestWord = WordOfSize<std::min<std::size_t>(16, sizeof(T) & -sizeof(T))>;

// T's bytes as a single word where there is one, which lets types of one size share compiled code.
template <class T>
using AsWord = std::conditional_t<sizeof(WidestWord<T>) == sizeof(T), WidestWord<T>, T>;

}  // namespace layoutbench
