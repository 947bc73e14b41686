// Random positions in a sequence, one in each of its equal parts and so in rising order.
#pragma once

#include <layoutbench/tuned/tuning.hpp>

namespace layoutbench::tuned {

struct Sampler {
  // The length of a part, in 65536ths.
  u64 stride;
  u32 seed;

  // Seeds come from a clock, so no input can be built to defeat a sample. A stable sort has one answer
  // whatever is drawn.
  __host__ __device__ static Sampler over(u32 size, u32 samples, u64 time) {
    return {(u64{size} << 16) / samples, static_cast<u32>(time)};
  }

  __device__ u32 noise(u32 x) const {
    x = (seed + x) * 0x9e37'79b1U;
    x = (x ^ (x >> 15)) * 0x85eb'ca6bU;
    return (x ^ (x >> 13)) * 0xc2b2'ae35U;
  }

  __device__ u32 position(u32 sample) const {
    return static_cast<u32>((sample * stride + __umul64hi(u64{noise(sample)} << 32, stride)) >> 16);
  }
};

}  // namespace layoutbench::tuned
