// Plans the partition of the input. The whole GPU would wait for one block that sorted the sample, so many
// blocks rank it, each a few of its keys.
#pragma once

#include <algorithm>
#include <chrono>

#include <layoutbench/tuned/job.cuh>
#include <layoutbench/tuned/plan.cuh>
#include <layoutbench/tuned/small_sort.cuh>

namespace layoutbench::tuned {

inline Sampler fresh_sampler(u32 size, u32 samples) {
  return Sampler::over(size, samples, std::chrono::steady_clock::now().time_since_epoch().count());
}

template <class Keys>
struct SampledKeys {
  using Key = typename Keys::Key;
  static constexpr std::size_t bytes_apart = line_bytes;
  Keys keys;
  Sampler sampler;
  __device__ Key operator()(u32 sample) const { return keys(sampler.position(sample)); }
};

// No block sees all splitters, so this leaves a plan without cells, in which every item searches them all.
template <class Keys, class Item, class Key>
__global__ __launch_bounds__(SmallSortShape::threads, SmallSortShape::blocks) void choose_splitters(
    const __grid_constant__ KeysToRank<SampledKeys<Keys>> sample, u32 bins, u32 tiles, Level<Item, Key> level,
    u32* oversized_buckets) {
  admit_next_kernel();
  const auto ranking = SmallRanking<Key>::of(sample);
  Splitters<Key>& splitters = *level.splitters;
  if (blockIdx.x == 0) {
    static_assert(splitter_cells == 2 * SmallSortShape::threads && max_bins <= SmallSortShape::threads);
    reinterpret_cast<u32*>(splitters.before_cell)[threadIdx.x] = 0;
    if (threadIdx.x == 0) {
      splitters.grid = {0, 0, (1U << bit_width(bins - 1)) / 2};
      *oversized_buckets = 0;
    }
  }
  // One block would take a microsecond over all of these.
  if (level.is_last && ranking.has_key() && ranking.index() < bins)
    level.buckets[ranking.index()] = Runs<Item>::bucket(ranking.index(), level.tiles, level.starts, tiles, 0);
  const u32 rank = ranking.rank();
  if (ranking.has_key() && rank > 0 && rank % level.samples_per_bucket == 0) {
    splitters.sorted[rank / level.samples_per_bucket - 1] = {sample.keys.sampler.position(ranking.index()),
                                                             ranking.key()};
  }
}

template <class Item, class Key>
__global__ __launch_bounds__(PlanShape::threads,
                             PlanShape::blocks) void index_splitters(u32 bins, u32 tiles,
                                                                     Level<Item, Key> level) {
  auto& cells = *dynamic_shared<CellIndexer<Key>>();
  admit_next_kernel();
  await_previous_kernel();
  cells.index(*level.splitters, bins - 1,
              threadIdx.x + 1 < bins ? level.splitters->sorted[threadIdx.x].key : 0);
  // Only a later partition asks which buckets have one key.
  if (!level.is_last) cells.describe(level.buckets, bins, level.tiles, level.starts, tiles, 0);
}

template <class Keys, class Item, class Key>
void plan_first_level(Job& job, const Keys& keys, u32 size, u32 bins, Level<Item, Key> level,
                      u32* oversized_buckets) {
  level.samples_per_bucket = std::min(level.samples_per_bucket, SmallSortShape::capacity / bins);
  const u32 samples = bins * level.samples_per_bucket;
  const u32 tiles = divide_up(size, level.tile_size);
  const auto sample = keys_to_rank(job, SampledKeys<Keys>{keys, fresh_sampler(size, samples)}, samples);
  job.launch<choose_splitters<Keys, Item, Key>>(sample.start(),
                                                SmallRanking<Key>::grid(job.queue.device, samples), sample,
                                                bins, tiles, level, oversized_buckets);
  if (level.is_last && size <= job.tuning.without_cells_limit) return;
  job.launch<index_splitters<Item, Key>>(Start::early, {1, PlanShape::threads, sizeof(CellIndexer<Key>)},
                                         bins, tiles, level);
}

}  // namespace layoutbench::tuned
