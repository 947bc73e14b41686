// The greatest or least value that a thread has met. It meets its records in rising order, so the first of
// equal values stays. A greater rank is better, and zero is that of the worst value there is.
#pragma once

#include <algorithm>
#include <cmath>

#include <layoutbench/order.hpp>
#include <layoutbench/tuned/words.cuh>

namespace layoutbench::tuned {

inline constexpr u32 nobody = ~0U;

template <bool Greatest, class T>
__device__ Unsigned<sizeof(T)> rank_of(T value) {
  return static_cast<Unsigned<sizeof(T)>>(Greatest ? ordered_bits(value) : ~ordered_bits(value));
}

// The reverse of rank_of(). Zeros share a rank, as do NaNs, so only those cost a `read`.
template <bool Greatest, class T, class Read>
__device__ T value_of(Unsigned<sizeof(T)> rank, Read read) {
  using Bits = Unsigned<sizeof(T)>;
  const auto ordered = static_cast<Bits>(Greatest ? rank : ~rank);
  const Bits zero = ordered_bits(T{});
  if constexpr (detail::infinity_bits<T> == 0) {
    return same_bytes<T>(static_cast<Bits>(ordered ^ zero));
  } else {
    const auto magnitude = static_cast<Bits>(ordered < zero ? zero - ordered : ordered - zero);
    if (magnitude == 0 || magnitude > Bits{detail::infinity_bits<T>}) return read();
    return same_bytes<T>(static_cast<Bits>(ordered < zero ? zero | magnitude : magnitude));
  }
}

template <bool Greatest, class T>
struct Leader {
  Unsigned<std::max(sizeof(T), sizeof(u32))> best = 0;
  u32 index = nobody;

  __device__ void consider(T value, u32 its_index) {
    const auto offered = rank_of<Greatest>(value);
    if (offered > best) *this = {offered, its_index};
  }

  __device__ auto rank() const { return best; }
};

// Whether a comes before b in the order of ordered_bits().
__device__ inline bool precedes(float a, float b) {
#ifdef __CUDA_ARCH__
  // From C++, a build with --use_fast_math would take subnormal numbers for zeros.
  u32 before = 0;
  asm(R"({ .reg .pred p;
           setp.num.f32 p, %1, %1;
           setp.ltu.and.f32 p, %1, %2, p;
           selp.u32 %0, 1, 0, p; })"
      : "=r"(before)
      : "f"(a), "f"(b));
  return before != 0;
#else
  return ordered_bits(a) < ordered_bits(b);
#endif
}

// Ranking every float would take twice the instructions, which shows even beside the time to read them.
template <bool Greatest>
struct Leader<Greatest, float> {
  float best = Greatest ? -INFINITY : NAN;
  u32 index = nobody;

  __device__ void consider(float value, u32 its_index) {
    if (Greatest ? precedes(best, value) : precedes(value, best)) *this = {value, its_index};
  }

  __device__ u32 rank() const { return index == nobody ? 0 : rank_of<Greatest>(best); }
};

}  // namespace layoutbench::tuned
