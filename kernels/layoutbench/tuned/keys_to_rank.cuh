// Every block of a small ranking reads every key. Where they lie far apart, a kernel collects them first.
#pragma once

#include <layoutbench/tuned/collect_keys.cuh>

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
KeysToRank<Keys> keys_to_rank(Job& job, const Keys& keys, u32 size) {
  // Few threads a block, to spread the requests over all multiprocessors.
  constexpr u32 threads = 64;
  if (size * Keys::bytes_apart <= job.tuning.most_reread_bytes) return {keys, size};
  return {keys, size, collect_keys(job, keys, size, threads)};
}

}  // namespace layoutbench::tuned
