// The last step of a block's sort. The words are in order, so keys that share a code lie in a run, in order
// of position. That is right for duplicates: only where two neighbours are out of order is there more to do.
//
// The whole block waits for the few threads that have such work, so the commonest case has the shortest way.
// And they must fetch their code from memory, so its loops are hardly unrolled.
#pragma once

#include <layoutbench/tuned/coded_keys.cuh>

namespace layoutbench::tuned {

template <class Shape, class KeyAt>
class EqualCodes {
 public:
  __device__ EqualCodes(const CodedKeys<Shape>& coded, KeyAt key_at) : coded_(coded), key_at_(key_at) {}

  // Starts after a barrier, and ends with one.
  __device__ void order() const {
    u32* words = coded_.words;
    u32 tied = 0;
    u32 descents = 0;
    coded_.for_each_held([&](u32 row, u32 i) {
      const u32 mine = words[i];
      const u32 next = words[i + 1];
      if (min(mine ^ words[row == 0 && i == 0 ? 1 : i - 1], mine ^ next) > coded_.position_mask()) return;
      tied |= 1U << row;
      if (i + 1 < coded_.size && key_of(next) < key_of(mine)) descents |= 1U << row;
    });

    u32 pairs = 0;
    for_each_set_bit(descents, [&](u32 row) {
      const u32 i = coded_.index(row);
      if (shares_code(i - 1, words[i]) | shares_code(i + 2, words[i])) {
        atomicOr(coded_.ends + coded_.bin(words[i]), disordered);
      } else {
        pairs |= 1U << row;
      }
    });
    if (__syncthreads_count(descents != 0) == 0) return;
    for_each_set_bit(pairs, [&](u32 row) {
      const u32 i = coded_.index(row);
      const u32 mine = words[i];
      words[i] = words[i + 1];
      words[i + 1] = mine;
    });
    if (__syncthreads_count(descents != pairs) != 0) rank_disordered_bins(tied);
  }

 private:
  // Marks the end of a bin.
  static constexpr u32 disordered = 1U << 31;

  __device__ auto key_of(u32 word) const { return key_at_(coded_.position_of(word)); }

  __device__ bool shares_code(u32 i, u32 word) const {
    return i < coded_.size && (coded_.words[i] ^ word) <= coded_.position_mask();
  }

  __device__ void rank_disordered_bins(u32 tied) const {
    u32 moved = 0;
    u32 moves[Shape::items]{};
    const auto move = [&](u32 row, u32 rank) {
      const u32 ranked = coded_.word(rank, coded_.position_of(coded_.words[coded_.index(row)]));
#pragma unroll
      for (u32 k = 0; k < Shape::items; ++k) moves[k] = k == row ? ranked : moves[k];
      moved |= 1U << row;
    };

    u32 in_long_runs = 0;
    for_each_set_bit(tied, [&](u32 row) {
      const u32 i = coded_.index(row);
      const u32 mine = coded_.words[i];
      if (coded_.ends[coded_.bin(mine)] < disordered) return;
      if (shares_code(i - short_run, mine) || shares_code(i + short_run, mine)) {
        in_long_runs |= 1U << row;
      } else {
        move(row, rank_in_short_run(i));
      }
    });
    // Row by row, so that the lanes of one run go through it together.
#pragma unroll 1
    for (u32 row = 0; in_long_runs >> row != 0; ++row) {
      if ((in_long_runs >> row & 1) != 0) move(row, rank_in_long_run(coded_.index(row)));
    }

    __syncthreads();
#pragma unroll
    for (u32 k = 0; k < Shape::items; ++k) {
      if ((moved >> k & 1) != 0) coded_.words[moves[k] >> coded_.position_bits] = moves[k];
    }
    __syncthreads();
  }

  __device__ u32 rank_in_short_run(u32 i) const {
    const u32* words = coded_.words;
    const u32 mine = words[i];
    const auto key = key_of(mine);
    u32 rank = i;
#pragma unroll 1
    for (u32 other = i - 1; shares_code(other, mine); --other) rank -= key_of(words[other]) > key;
#pragma unroll 1
    for (u32 other = i + 1; shares_code(other, mine); ++other) rank += key_of(words[other]) < key;
    return rank;
  }

  __device__ u32 rank_in_long_run(u32 i) const {
    const u32* words = coded_.words;
    const u32 least = words[i] & ~coded_.position_mask();
    const u32* bin_end = coded_.ends + coded_.bin(least);
    u32 begin = bin_end[-1] & ~disordered;
    begin += count_while(i - begin, [&](u32 j) { return words[begin + j] < least; });
    const u32 end = i + count_while((*bin_end & ~disordered) - i,
                                    [&](u32 j) { return words[i + j] - least <= coded_.position_mask(); });
    const auto key = key_of(words[i]);
    u32 rank = begin;
#pragma unroll 4
    for (u32 other = begin; other < end; ++other) {
      const auto other_key = key_of(words[other]);
      rank += (other_key < key) | ((other_key == key) & (other < i));
    }
    return rank;
  }

  const CodedKeys<Shape>& coded_;
  KeyAt key_at_;
};

}  // namespace layoutbench::tuned
