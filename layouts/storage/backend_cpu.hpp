// The OpenMP back end. Include backend.hpp instead.
#pragma once

#include <thrust/system/omp/execution_policy.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "layouts/storage/context.hpp"

#define LAYOUTBENCH_BACKEND on_cpu
#define LAYOUTBENCH_KERNEL

namespace layoutbench::inline on_cpu {

inline constexpr Backend this_backend = Backend::cpu;

// Thrust's threads allocate concurrently here, so their temporaries come from the heap and not the arena.
inline auto policy(Context& /*context*/) { return thrust::omp::par; }

inline void copy_memory(Context& /*context*/, void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(to, from, bytes);
}

inline void fill_memory(Context& /*context*/, void* to, int byte, std::size_t bytes) {
  std::memset(to, byte, bytes);
}

inline void wait_for(Context& /*context*/) {}

inline void lower_atomically(std::uint64_t* target, std::uint64_t value) {
  const std::atomic_ref<std::uint64_t> shared(*target);
  std::uint64_t seen = shared.load(std::memory_order_relaxed);
  while (value < seen && !shared.compare_exchange_weak(seen, value)) {
  }
}

}  // namespace layoutbench::inline on_cpu
