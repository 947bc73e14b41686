// The CUDA back end. Include backend.hpp instead.
#pragma once

#include <thrust/system/cuda/execution_policy.h>

#include <cstddef>
#include <cstdint>

#include "layouts/storage/context.hpp"
#include "layouts/storage/cuda_check.cuh"

#define LAYOUTBENCH_BACKEND on_gpu
#define LAYOUTBENCH_KERNEL __device__

namespace layoutbench::inline on_gpu {

inline constexpr Backend this_backend = Backend::gpu;

inline cudaStream_t stream_of(const Context& context) { return static_cast<cudaStream_t>(context.stream); }

// Spares Thrust's algorithms a cudaMalloc and a cudaFree in every call.
struct ArenaAllocator {
  using value_type = char;
  Arena* arena;

  char* allocate(std::ptrdiff_t bytes) const { return arena->take<char>(bytes); }
  void deallocate(char* /*block*/, std::size_t /*bytes*/) const {}
};

inline auto policy(Context& context) {
  return thrust::cuda::par_nosync(ArenaAllocator{&context.arena}).on(stream_of(context));
}

inline void copy_memory(Context& context, void* to, const void* from, std::size_t bytes) {
  if (bytes > 0)
    check_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream_of(context)), "to copy");
}

inline void fill_memory(Context& context, void* to, int byte, std::size_t bytes) {
  if (bytes > 0) check_cuda(cudaMemsetAsync(to, byte, bytes, stream_of(context)), "to fill memory");
}

inline void wait_for(Context& context) {
  check_cuda(cudaStreamSynchronize(stream_of(context)), "while running");
}

__device__ inline void lower_atomically(std::uint64_t* target, std::uint64_t value) {
  // Nearly every thread stops at one of the two tests, so few queue for the one address.
  auto* shared = reinterpret_cast<unsigned long long*>(target);
  if (value != ~std::uint64_t{0} && value < __ldcg(shared)) atomicMin(shared, value);
}

}  // namespace layoutbench::inline on_gpu
