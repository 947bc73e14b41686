// The facts of the current GPU, and kernel launches that overlap where it can do so.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <cstddef>

#include <layoutbench/error.cuh>
#include <layoutbench/tuned/tuning.hpp>

namespace layoutbench::tuned {

struct Device {
  int ordinal;
  u32 multiprocessors;
  u32 shared_bytes_per_block;
  u32 shared_bytes_per_multiprocessor;
  u32 reserved_shared_bytes;
  // Programmatic dependent launch and clusters of blocks.
  bool has_sm90_features;

  static Device current() {
    int ordinal = 0;
    detail::require_success(cudaGetDevice(&ordinal), "find a GPU");
    const auto attribute = [ordinal](cudaDeviceAttr name) {
      int value = 0;
      detail::require_success(cudaDeviceGetAttribute(&value, name, ordinal), "query the GPU");
      return static_cast<u32>(value);
    };
    return {ordinal,
            attribute(cudaDevAttrMultiProcessorCount),
            attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin),
            attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor),
            attribute(cudaDevAttrReservedSharedMemoryPerBlock),
            attribute(cudaDevAttrComputeCapabilityMajor) >= 9};
  }
};

struct Grid {
  std::size_t blocks;
  u32 threads;
  std::size_t shared_bytes = 0;
  u32 cluster_blocks = 1;
};

// Blocks that start early would crowd onto the multiprocessors that are free then. Where there are enough
// for one block each, asking for over half of the shared memory keeps the blocks apart.
inline Grid kept_apart(const Device& device, Grid grid) {
  if (grid.blocks <= device.multiprocessors)
    grid.shared_bytes =
        std::max<std::size_t>(grid.shared_bytes, device.shared_bytes_per_multiprocessor / 2 + 1);
  return grid;
}

// A kernel that is launched `early` may start while the one before it still runs.
// It calls await_previous_kernel() before it touches what that one writes.
enum class Start : bool { in_order, early };

__device__ inline void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

__device__ inline void admit_next_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;" ::: "memory");
#endif
}

extern __shared__ uint4 layoutbench_shared[];

template <class T>
__device__ T* dynamic_shared() {
  return reinterpret_cast<T*>(layoutbench_shared);
}

struct Queue {
  Device device;
  cudaStream_t stream;

  template <auto Kernel, class... Arguments>
  void launch(Start start, Grid grid, const Arguments&... arguments) const {
    if (grid.shared_bytes > default_shared_limit) {
      detail::require_success(cudaFuncSetAttribute(Kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                                   static_cast<int>(device.shared_bytes_per_block)),
                              "give a kernel its shared memory");
    }
    cudaLaunchAttribute options[2]{};
    cudaLaunchConfig_t config{
        dim3(static_cast<u32>(grid.blocks)), dim3(grid.threads), grid.shared_bytes, stream, options, 0};
    if (start == Start::early && runs_sm90_code<Kernel>()) {
      cudaLaunchAttribute& overlap = options[config.numAttrs++];
      overlap.id = cudaLaunchAttributeProgrammaticStreamSerialization;
      overlap.val.programmaticStreamSerializationAllowed = 1;
    }
    if (grid.cluster_blocks > 1) {
      cudaLaunchAttribute& cluster = options[config.numAttrs++];
      cluster.id = cudaLaunchAttributeClusterDimension;
      cluster.val.clusterDim = {grid.cluster_blocks, 1, 1};
    }
    detail::require_success(cudaLaunchKernelEx(&config, Kernel, arguments...), "launch a kernel");
  }

  // Code built for an older GPU runs on a newer one too, but without the newer instructions.
  template <auto Kernel>
  bool runs_sm90_code() const {
    if (!device.has_sm90_features) return false;
    thread_local int known_for = -1;
    thread_local cudaFuncAttributes kernel{};
    if (known_for != device.ordinal) {
      detail::require_success(cudaFuncGetAttributes(&kernel, Kernel), "load a kernel");
      known_for = device.ordinal;
    }
    return kernel.ptxVersion >= 90;
  }

 private:
  static constexpr std::size_t default_shared_limit = std::size_t{48} << 10;
};

}  // namespace layoutbench::tuned
