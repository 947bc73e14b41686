// The work of one call is enqueued twice: once only to add up its scratch, and once to launch its kernels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <layoutbench/tuned/launch.cuh>

namespace layoutbench::tuned {

inline constexpr std::size_t scratch_alignment = 256;

constexpr std::size_t aligned_for_scratch(std::size_t bytes) {
  return (bytes + scratch_alignment - 1) / scratch_alignment * scratch_alignment;
}

inline char* first_aligned(void* scratch) {
  const auto address = reinterpret_cast<std::uintptr_t>(scratch);
  return static_cast<char*>(scratch) + (aligned_for_scratch(address) - address);
}

struct Job {
  Queue queue;
  SortTuning tuning{};
  bool started = false;
  char* scratch = nullptr;
  std::size_t used = 0;
  std::size_t peak = 0;

  static Job on_current_device() { return {{Device::current(), nullptr}}; }

  void start(void* memory, cudaStream_t stream) {
    started = true;
    scratch = first_aligned(memory);
    queue.stream = stream;
  }

  template <class T>
  T* take(std::size_t count) {
    T* taken = started ? reinterpret_cast<T*>(scratch + used) : nullptr;
    used += aligned_for_scratch(count * sizeof(T));
    peak = std::max(peak, used);
    return taken;
  }

  template <auto Kernel, class... Arguments>
  void launch(Start start, Grid grid, const Arguments&... arguments) const {
    if (started && grid.blocks > 0) queue.launch<Kernel>(start, grid, arguments...);
  }
};

}  // namespace layoutbench::tuned
