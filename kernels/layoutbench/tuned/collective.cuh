// Small warp and block collectives. Unlike CUB's they hand the result to every thread, and they use the
// one-instruction warp reduction between warps too: a sorting block is bound by instructions.
#pragma once

#include <cuda_pipeline_primitives.h>

#include <layoutbench/tuned/tuning.hpp>

namespace layoutbench::tuned {

// CUDA's, which the library's own max and min would hide.
using ::max;
using ::min;

inline constexpr u32 all_lanes = 0xffff'ffff;

__device__ inline u32 lane_id() { return threadIdx.x % 32; }
__device__ inline u32 warp_id() { return threadIdx.x / 32; }

// threadIdx.x, but what follows from it is not computed ahead of a loop and kept in registers throughout.
__device__ inline u32 unhoisted_thread_id() {
  u32 thread = threadIdx.x;
#ifdef __CUDA_ARCH__
  asm volatile("mov.u32 %0, %%tid.x;" : "=r"(thread));
#endif
  return thread;
}

__device__ inline u32 bit_width(u32 x) { return 32 - __clz(static_cast<int>(x)); }
__device__ inline u32 bit_width(u64 x) { return 64 - __clzll(static_cast<long long>(x)); }

template <class T>
__host__ __device__ constexpr T divide_up(T dividend, T divisor) {
  return dividend / divisor + (dividend % divisor != 0 ? 1 : 0);
}

// A branch between two rows keeps their loads from overlapping, so all but the first four go in pairs.
__host__ __device__ constexpr u32 in_whole_groups(u32 rows) { return rows <= 4 ? rows : rows + rows % 2; }

// Visits the first `rows` of `Most` rows, and the rest of the last one's group.
template <u32 Most, class Visit>
__device__ void for_each_in_groups(u32 rows, Visit visit) {
#pragma unroll
  for (u32 row = 0; row < Most; ++row) {
    if (row > 0 && row == in_whole_groups(row) && row >= rows) break;
    visit(row);
  }
}

// Visits the place of each set bit. The lanes of a warp take their turns together, wherever their bits are.
template <class Visit>
__device__ void for_each_set_bit(u32 bits, Visit visit) {
#pragma unroll 1
  while (bits != 0) {
    const u32 place = bit_width(bits) - 1;
    bits ^= 1U << place;
    visit(place);
  }
}

__device__ inline u32 warp_sum(u32 x) {
#if __CUDA_ARCH__ >= 800
  return __reduce_add_sync(all_lanes, x);
#else
  for (int distance = 16; distance > 0; distance /= 2) x += __shfl_xor_sync(all_lanes, x, distance);
  return x;
#endif
}

__device__ inline u32 warp_max(u32 x) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(all_lanes, x);
#else
  for (int distance = 16; distance > 0; distance /= 2) x = max(x, __shfl_xor_sync(all_lanes, x, distance));
  return x;
#endif
}

__device__ inline u64 warp_max(u64 x) {
  const u32 high = warp_max(static_cast<u32>(x >> 32));
  return u64{high} << 32 | warp_max(x >> 32 == high ? static_cast<u32>(x) : 0U);
}

template <class T>
__device__ T warp_min(T x) {
  return ~warp_max(~x);
}

// The lanes whose value agrees with this lane's in bits First to Last - 1.
template <u32 First, u32 Last>
__device__ u32 lanes_agreeing(u32 value) {
  u32 agreeing = all_lanes;
#pragma unroll
  for (u32 bit = First; bit < Last; ++bit) {
    u32 lanes = value & (1U << bit);
#ifdef __CUDA_ARCH__
    // One predicate must serve both the vote and the flip. From C++ the compiler makes two, at twice the
    // cost.
    asm volatile(R"({ .reg .pred clear;
                      setp.eq.u32 clear, %0, 0;
                      vote.sync.ballot.b32 %0, !clear, 0xffffffff;
                      @clear not.b32 %0, %0; })"
                 : "+r"(lanes));
#else
    lanes = __ballot_sync(all_lanes, lanes != 0) ^ (lanes != 0 ? 0 : all_lanes);
#endif
    agreeing &= lanes;
  }
  return agreeing;
}

// The sum over this lane and the earlier ones.
__device__ inline u32 warp_running_sum(u32 x) {
#pragma unroll
  for (u32 distance = 1; distance < 32; distance *= 2) {
    const u32 earlier = __shfl_up_sync(all_lanes, x, distance);
    if (lane_id() >= distance) x += earlier;
  }
  return x;
}

struct Scanned {
  u32 before;
  u32 total;
};

// An exclusive sum over the block, with one barrier. Another must pass before the next use.
template <u32 Warps>
struct BlockSum {
  u32 totals[Warps];

  __device__ Scanned scan(u32 x) {
    const u32 running = warp_running_sum(x);
    if (lane_id() == 31) totals[warp_id()] = running;
    __syncthreads();
    const u32 total = lane_id() < Warps ? totals[lane_id()] : 0;
    return {running - x + warp_sum(lane_id() < warp_id() ? total : 0), warp_sum(total)};
  }
};

// A copy that needs no register and, from sm_80 on, does not hold the thread up.
template <class T>
__device__ void copy_to_shared(T* to, const T* from) {
#pragma unroll
  for (u32 byte = 0; byte < sizeof(T); byte += alignof(T)) {
    __pipeline_memcpy_async(reinterpret_cast<char*>(to) + byte, reinterpret_cast<const char*>(from) + byte,
                            alignof(T));
  }
}

__device__ inline void await_copies() {
  __pipeline_commit();
  __pipeline_wait_prior(0);
}

// How many of the first `size` numbers satisfy a predicate that holds up to some point and then no more.
template <class Holds>
__device__ u32 count_while(u32 size, Holds holds) {
  u32 count = 0;
  for (u32 step = (1U << bit_width(size)) / 2; step > 0; step /= 2) {
    if (count + step <= size && holds(count + step - 1)) count += step;
  }
  return count;
}

}  // namespace layoutbench::tuned
