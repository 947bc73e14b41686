// From sm_90 on, the blocks of a cluster run at the same time and can write each other's shared memory.
// Code for older GPUs is never launched in clusters.
#pragma once

#include <layoutbench/tuned/tuning.hpp>

namespace layoutbench::tuned {

// The most that every GPU with clusters takes.
inline constexpr u32 max_cluster_blocks = 8;

// Every thread calls this as the kernel starts, and hand_to_first_block() later.
__device__ inline void join_cluster() {
#if __CUDA_ARCH__ >= 900
  __cluster_barrier_arrive_relaxed();
#endif
}

// The first thread of each block writes its value to its `slot` in the shared memory of the cluster's first.
template <class T>
__device__ void hand_to_first_block(T* slot, const T& value) {
#if __CUDA_ARCH__ >= 900
  __cluster_barrier_wait();  // That block may not have started yet.
  slot = static_cast<T*>(__cluster_map_shared_rank(slot, 0));
#endif
  if (threadIdx.x == 0) *slot = value;
#if __CUDA_ARCH__ >= 900
  __cluster_barrier_arrive();
  __cluster_barrier_wait();
#else
  __syncthreads();
#endif
}

}  // namespace layoutbench::tuned
