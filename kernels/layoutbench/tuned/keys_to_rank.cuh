// Every block of a small ranking reads every key. Where they lie far apart, a kernel collects them first.
#pragma once

#include <layoutbench/tuned/collective.cuh>
#include <layoutbench/tuned/job.cuh>

namespace layoutbench::tuned {

template <class Keys>
struct KeysToRank {
  Keys keys;
  u32 size;
  // Null if they are read where they lie.
  const typename Keys::Key* collected = nullptr;

  // How to launch the kernel that ranks them.
  Start start() const { return collected != nullptr ? Start::early : Start::in_order; }
};

template <class Keys>
__global__ void collect_keys(const __grid_constant__ Keys keys, u32 size, typename Keys::Key* collected) {
  admit_next_kernel();
  const u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < size) collected[i] = keys(i);
}

template <class Keys>
KeysToRank<Keys> keys_to_rank(Job& job, const Keys& keys, u32 size) {
  // Few threads a block, to spread the requests over all multiprocessors.
  constexpr u32 threads = 64;
  if (size * Keys::bytes_apart <= job.tuning.most_reread_bytes) return {keys, size};
  auto* collected = job.take<typename Keys::Key>(size);
  job.launch<collect_keys<Keys>>(Start::in_order, {divide_up(size, threads), threads}, keys, size, collected);
  return {keys, size, collected};
}

}  // namespace layoutbench::tuned
