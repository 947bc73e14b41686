// The boundaries between the buckets of one partition.
#pragma once

#include <cstddef>

#include <layoutbench/tuned/collective.cuh>

namespace layoutbench::tuned {

// With the position no two items are equal, so duplicate keys spread over buckets like any others.
template <class Key>
struct alignas(2 * sizeof(Key)) Splitter {
  Key position;
  Key key;

  __device__ static Splitter past_all() { return {~0U, ~Key{0}}; }

  __device__ bool precedes_or_is(Key other_key, u32 other_position) const {
    if constexpr (sizeof(Key) == 4) {
      return (u64{key} << 32 | position) <= (u64{other_key} << 32 | other_position);
    } else {
      return (key < other_key) | ((key == other_key) & (static_cast<u32>(position) <= other_position));
    }
  }
};

// Equal cells over the splitters' range. A key's cell leaves it few splitters to search: one, if keys are
// even.
template <class Key>
struct alignas(16) CellGrid {
  u64 low;
  u32 shift;
  // The first step of a binary search that covers the fullest cell.
  u32 first_step;

  __device__ u32 cell(Key key) const {
    const auto least = static_cast<Key>(low);
    return static_cast<u32>(min((max(key, least) - least) >> shift, Key{splitter_cells - 1}));
  }
};

template <class Key, u32 Room = max_bins>
struct Splitters {
  CellGrid<Key> grid;
  // How many splitters lie in earlier cells.
  alignas(16) u16 before_cell[splitter_cells];
  Splitter<Key> sorted[Room];
};

// A block's copy, with enough room past the last splitter for a search to need no bounds check.
template <class Key>
struct SharedSplitters : Splitters<Key, 2 * max_bins> {
  // Only starts the copy: await_copies() and a barrier complete it.
  template <u32 Threads>
  __device__ void load(const Splitters<Key>& source, u32 bins) {
    const auto* from = reinterpret_cast<const uint4*>(&source);
#pragma unroll 1
    for (u32 i = threadIdx.x; i < offsetof(Splitters<Key>, sorted) / 16; i += Threads) {
      copy_to_shared(reinterpret_cast<uint4*>(this) + i, from + i);
    }
#pragma unroll 1
    for (u32 i = threadIdx.x; i < bins; i += Threads) {
      if (i + 1 < bins) copy_to_shared(this->sorted + i, source.sorted + i);
      this->sorted[bins - 1 + i] = Splitter<Key>::past_all();
    }
  }
};

}  // namespace layoutbench::tuned
