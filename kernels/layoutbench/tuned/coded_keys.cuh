// A block's keys in shared memory, each as a 31-bit word: a code that never decreases with the key, above
// the key's position. The words fall into bins of equal width.
#pragma once

#include <layoutbench/tuned/collective.cuh>

namespace layoutbench::tuned {

template <class Shape>
struct CodedKeys {
  // One bit is spare, so that the sign of a difference compares two words.
  static constexpr u32 word_bits = 31;

  u32* words;
  // Once the words are in their bins, each bin's end. ends[-1] is a zero.
  u32* ends;
  u32 size;
  u32 position_bits = bit_width(size - 1);
  u32 thread = unhoisted_thread_id();
  u32 bin_scale = 0;
  u32 binned_bits = 0;

  __device__ u32 code_bits() const { return word_bits - position_bits; }
  __device__ u32 position_mask() const { return (1U << position_bits) - 1; }
  __device__ u32 position_of(u32 word) const { return word & position_mask(); }
  __device__ u32 word(u32 code, u32 position) const { return code << position_bits | position; }
  __device__ u32 bin(u32 word) const { return __umulhi(word & binned_bits, bin_scale); }

  // Where codes tell all keys apart, the position may spread equal keys over several bins.
  __device__ void scale_bins(u32 bins, u32 greatest_code, bool exact) {
    const float span = static_cast<float>(word(greatest_code, position_mask())) + 1;
    bin_scale = __float2uint_rz(__fdividef(static_cast<float>(bins) * 0x1.fffp31F, span));
    binned_bits = exact ? ~0U : ~position_mask();
  }

  __device__ bool is_exact() const { return binned_bits == ~0U; }

  // A thread has one word in each row.
  __device__ u32 index(u32 row) const { return row * Shape::threads + thread; }

  template <class Visit>
  __device__ void for_each_held(Visit visit) const {
#pragma unroll
    for (u32 row = 0; row < Shape::items; ++row) {
      if (index(row) >= size) break;
      visit(row, index(row));
    }
  }
};

}  // namespace layoutbench::tuned
