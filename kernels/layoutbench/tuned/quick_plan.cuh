// Plans the only partition of a mid-sized input, where one block's sort of the sample would be a fifth of
// the whole time. Many blocks rank the sample at once. None of them sees all splitters, so there are no
// cells, and each of the few items that a thread has searches all splitters.
#pragma once

#include <layoutbench/tuned/plan.cuh>
#include <layoutbench/tuned/small_sort.cuh>

namespace layoutbench::tuned {

template <class Keys, class Item, class Key>
__global__ __launch_bounds__(SmallSortShape::threads, SmallSortShape::blocks) void plan_input_quickly(
    const __grid_constant__ Keys keys, u32 size, u32 bins, Level<Item, Key> level, Sampler sampler,
    u32* oversized_buckets) {
  admit_next_kernel();
  const u32 samples = bins * level.samples_per_bucket;
  const SmallRanking<Key> ranking([&](u32 sample) { return keys(sampler.position(sample)); }, samples);
  Splitters<Key>& splitters = *level.splitters;
  if (blockIdx.x == 0) {
    static_assert(splitter_cells == 2 * SmallSortShape::threads && max_bins <= SmallSortShape::threads);
    reinterpret_cast<u32*>(splitters.before_cell)[threadIdx.x] = 0;
    if (threadIdx.x < bins) {
      const u32 tiles = divide_up(size, level.tile_size);
      level.buckets[threadIdx.x] = Runs<Item>::bucket(threadIdx.x, level.tiles, level.starts, tiles, 0);
    }
    if (threadIdx.x == 0) {
      splitters.grid = {0, 0, (1U << bit_width(bins - 1)) / 2};
      *oversized_buckets = 0;
    }
  }
  const u32 rank = ranking.rank();
  if (warp_id() == 0 && ranking.has_key() && rank > 0 && rank % level.samples_per_bucket == 0) {
    splitters.sorted[rank / level.samples_per_bucket - 1] = {sampler.position(ranking.index()),
                                                             ranking.key()};
  }
}

}  // namespace layoutbench::tuned
