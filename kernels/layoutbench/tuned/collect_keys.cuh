// Writes the images of keys to scratch. One of more than 64 bits takes a column for each word.
#pragma once

#include <cstddef>
#include <type_traits>

#include <layoutbench/tuned/collective.cuh>
#include <layoutbench/tuned/job.cuh>

namespace layoutbench::tuned {

template <class Keys, class Word>
__global__ void store_keys(const __grid_constant__ Keys keys, u32 size, Word* stored) {
  admit_next_kernel();
  const u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= size) return;
  const auto key = keys(i);
  if constexpr (std::is_integral_v<decltype(key)>) {
    stored[i] = key;
  } else {
    for (std::size_t w = 0; w < sizeof key / sizeof(Word); ++w) stored[w * size + i] = key.words[w];
  }
}

template <class Keys>
const auto* collect_keys(Job& job, const Keys& keys, u32 size, u32 threads) {
  using Key = typename Keys::Key;
  using Word = std::conditional_t<std::is_integral_v<Key>, Key, u64>;
  Word* stored = job.take<Word>(size * sizeof(Key) / sizeof(Word));
  job.launch<store_keys<Keys, Word>>(Start::in_order, {divide_up(size, threads), threads}, keys, size,
                                     stored);
  return stored;
}

}  // namespace layoutbench::tuned
