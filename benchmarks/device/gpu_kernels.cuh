// The kernels that timing itself needs.
#pragma once

#include <cstddef>
#include <cstdint>

#include "benchmarks/device/backend_device.hpp"

namespace layoutbench::inline on_gpu {

inline constexpr unsigned read_threads = 512;
inline constexpr unsigned reads_in_flight = 4;  // for each thread, to cover the memory's latency
inline constexpr std::size_t read_tile = std::size_t{read_threads} * reads_in_flight;

// Reads and does as little else as can be checked: each warp writes the exclusive or of what it read.
static __global__ void __launch_bounds__(read_threads)
    read_kernel(const uint4* __restrict__ data, std::size_t n, std::uint32_t* __restrict__ sums) {
  std::uint32_t sum = 0;
  for (std::size_t first = blockIdx.x * read_tile + threadIdx.x; first < n; first += gridDim.x * read_tile) {
    uint4 loaded[reads_in_flight];
#pragma unroll
    for (unsigned k = 0; k < reads_in_flight; ++k) {
      const std::size_t i = first + std::size_t{k} * read_threads;
      loaded[k] = i < n ? data[i] : uint4{};
    }
    for (const uint4& words : loaded) sum ^= words.x ^ words.y ^ words.z ^ words.w;
  }
  for (int distance = 16; distance > 0; distance /= 2) sum ^= __shfl_xor_sync(~0U, sum, distance);
  if (threadIdx.x % 32 == 0) sums[(blockIdx.x * read_threads + threadIdx.x) / 32] = sum;
}

static __global__ void work_kernel(std::uint64_t steps, std::uint32_t* sink) {
  *sink = static_cast<std::uint32_t>(chain_of_hashes(steps));
}

}  // namespace layoutbench::inline on_gpu
