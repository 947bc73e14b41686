// Stable sort of one block's keys in shared memory.
//
// Each key becomes a word. One counting pass on the words leaves about one in each bin, and each is then
// ranked among its few neighbours. A word's code is the key scaled to the block's range or, if that crowds a
// bin, to a sample.
#pragma once

#include <cstddef>

#include <layoutbench/tuned/equal_codes.cuh>
#include <layoutbench/tuned/sampled_scale.cuh>

namespace layoutbench::tuned {

template <class Key, class Shape>
class BlockSort {
  static constexpr u32 threads = Shape::threads;

 public:
  static constexpr u32 max_bins = threads * 8;

  struct alignas(16) Storage {
    // counters[-1] is a zero.
    u32 padded_counters[4 + max_bins];
    Key lows[Shape::warps];
    Key highs[Shape::warps];
    BlockSum<Shape::warps> sum;

    __device__ u32* counters() { return padded_counters + 4; }
  };

  // Besides the storage, a sort needs this many words, aligned to 16 bytes.
  __host__ __device__ static constexpr u32 words_for(u32 capacity) { return divide_up(capacity + 4, 4U) * 4; }

  __device__ BlockSort(Storage& storage, u32* words, u32 size)
      : storage_(storage), coded_{words, storage.counters(), size}, vectors_(size > threads * 4 ? 2 : 1) {}

  // Starts after a barrier, and ends with one. key_at(position) must stay valid throughout.
  template <class KeyAt>
  __device__ void sort(KeyAt key_at) {
    u32 held[Shape::items];
    clear_counters();
    const auto [low, high] = key_range(key_at);
    if (low == high) {
#pragma unroll 1
      for (u32 i = threadIdx.x; i < coded_.size; i += threads) coded_.words[i] = i;
      __syncthreads();
      return;
    }

    const u32 shift = max(bit_width(high - low), coded_.code_bits()) - coded_.code_bits();
    coded_.for_each_held(
        [&](u32 k, u32 i) { held[k] = coded_.word(static_cast<u32>((key_at(i) - low) >> shift), i); });
    coded_.scale_bins(bins(), static_cast<u32>((high - low) >> shift), shift == 0);
    for (bool sampled = false;; sampled = true) {
      coded_.for_each_held([&](u32 k, u32) { atomicAdd(counters() + coded_.bin(held[k]), 1); });
      __syncthreads();
      if (!accumulate_counters() || sampled) break;
      code_by_sample(key_at, low, high, held);
    }
    order_words(held);
    if (!coded_.is_exact()) EqualCodes(coded_, key_at).order();
  }

  // The position of the item that has this rank.
  __device__ u32 operator[](u32 rank) const { return coded_.position_of(coded_.words[rank]); }

 private:
  // For each bin, these hold in turn its count, its beginning and its end.
  __device__ u32* counters() const { return coded_.ends; }
  __device__ u32 bins() const { return vectors_ * 4 * threads; }

  __device__ void clear_counters() {
    auto* vectors = reinterpret_cast<uint4*>(counters());
    vectors[threadIdx.x] = {};
    if (vectors_ > 1) vectors[threads + threadIdx.x] = {};
    if (threadIdx.x == 0) counters()[-1] = 0;
  }

  struct Range {
    Key low;
    Key high;
  };

  template <class KeyAt>
  __device__ Range key_range(KeyAt key_at) {
    Key low = ~Key{0};
    Key high = 0;
    coded_.for_each_held([&](u32, u32 i) {
      const Key key = key_at(i);
      low = min(low, key);
      high = max(high, key);
    });
    low = warp_min(low);
    high = warp_max(high);
    if (lane_id() == 0) {
      storage_.lows[warp_id()] = low;
      storage_.highs[warp_id()] = high;
    }
    __syncthreads();
    return {warp_min(storage_.lows[lane_id() % Shape::warps]),
            warp_max(storage_.highs[lane_id() % Shape::warps])};
  }

  // Turns counts into the bins' beginnings, and says whether the bins are too crowded to rank within them.
  __device__ bool accumulate_counters() {
    auto* vectors = reinterpret_cast<uint4*>(counters()) + threadIdx.x * vectors_;
    const uint4 a = vectors[0];
    const uint4 b = vectors_ > 1 ? vectors[1] : uint4{};
    const u32 sum_of_a = a.x + a.y + a.z + a.w;
    // The pairs that share a bin, in units, ride above the counts through the same scan.
    constexpr u32 count_bits = 14;
    constexpr u32 pair_unit = 512;
    static_assert(Shape::capacity < 1 << count_bits);
    const auto squares = [](uint4 c) { return c.x * c.x + c.y * c.y + c.z * c.z + c.w * c.w; };
    const u32 pairs = (squares(a) + squares(b)) / pair_unit;
    const Scanned sums = storage_.sum.scan((pairs << count_bits) + sum_of_a + b.x + b.y + b.z + b.w);
    const u32 before = sums.before % (1 << count_bits);
    const auto beginnings = [](u32 at, uint4 c) {
      return uint4{at, at + c.x, at + c.x + c.y, at + c.x + c.y + c.z};
    };
    vectors[0] = beginnings(before, a);
    if (vectors_ > 1) vectors[1] = beginnings(before + sum_of_a, b);
    __syncthreads();
    return (sums.total >> count_bits) * pair_unit > coded_.size * crowded_bin;
  }

  // This runs in few blocks, which must fetch its code from memory. So its loop is not unrolled.
  template <class KeyAt>
  __device__ void code_by_sample(KeyAt key_at, Key low, Key high, u32 (&held)[Shape::items]) {
    static_assert(sizeof(SampledScale<Key>) <= max_bins * sizeof(u32));
    const u32 codes = 1U << coded_.code_bits();
    auto& scale = *reinterpret_cast<SampledScale<Key>*>(counters());
    scale.template fit<threads>(key_at, coded_.size, low, high, codes);
#pragma unroll 1
    for (u32 i = threadIdx.x; i < coded_.size; i += threads)
      coded_.words[i] = coded_.word(scale.code(key_at(i), i, coded_.size, codes), i);
    coded_.for_each_held([&](u32 k, u32 i) { held[k] = coded_.words[i]; });
    __syncthreads();
    clear_counters();
    coded_.scale_bins(bins(), codes - 1, false);
    __syncthreads();
  }

  __device__ void order_words(u32 (&held)[Shape::items]) {
    u32* words = coded_.words;
    u32* ends = counters();
    coded_.for_each_held([&](u32 k, u32) { words[atomicAdd(ends + coded_.bin(held[k]), 1)] = held[k]; });
    if (threadIdx.x < 3) words[coded_.size + threadIdx.x] = (1U << coded_.word_bits) - 1;
    __syncthreads();

    // Words of earlier bins are smaller and those of later bins greater, so whole vectors can be compared.
    u32 ranks[Shape::items];
    coded_.for_each_held([&](u32 k, u32 i) {
      const u32 mine = held[k] = words[i];
      const u32* end = ends + coded_.bin(mine);
      ranks[k] = end[-1] & ~3U;
      const u32* at = words + ranks[k];
      const u32* stop = words + *end;
#pragma unroll 1
      do {
        const uint4 others = *reinterpret_cast<const uint4*>(at);
        const auto count = [&](u32 other) { ranks[k] += (other - mine) >> coded_.word_bits; };
        count(others.x), count(others.y), count(others.z), count(others.w);
        at += 4;
      } while (at < stop);
    });
    __syncthreads();
    coded_.for_each_held([&](u32 k, u32) { words[ranks[k]] = held[k]; });
    __syncthreads();
  }

  Storage& storage_;
  CodedKeys<Shape> coded_;
  u32 vectors_;
};

}  // namespace layoutbench::tuned
