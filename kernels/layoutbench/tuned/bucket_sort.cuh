// The sample sort as a whole: the scratch and the launches of each plan and partition, and of the finish.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <layoutbench/tuned/finish.cuh>
#include <layoutbench/tuned/first_plan.cuh>
#include <layoutbench/tuned/job.cuh>
#include <layoutbench/tuned/partition.cuh>
#include <layoutbench/tuned/schedule.cuh>

namespace layoutbench::tuned {

template <class KeyOf, class Keys, class Source, class Sink>
void bucket_sort(Job& job, const Keys& keys, const Source& source, const Sink& sink, u32 size,
                 u32* oversized_buckets) {
  using Item = typename Source::Item;
  using Key = typename KeyOf::Key;
  using Plan = Schedule<Item, KeyOf>;
  const Plan schedule(job.queue.device, job.tuning, size, Sink::gathers);

  const auto tile_grid = [&](std::size_t blocks) {
    return kept_apart(job.queue.device, {blocks, Plan::TileShape::threads,
                                         sizeof(typename TilePartition<Item, KeyOf>::Storage)});
  };

  // A partition's tiles are dead once the next has read them, so two buffers serve in turn.
  const auto bucket_size_at = [&](u32 depth) {
    return static_cast<u32>(schedule.bucket_size * std::pow(schedule.fan_out, schedule.levels - 1 - depth));
  };
  std::size_t most_segments = schedule.levels > 1 ? schedule.first_bins : 0;
  for (u32 depth = 1; depth + 1 < schedule.levels; ++depth) most_segments += size / bucket_size_at(depth);
  const std::size_t buffer_items = (size / schedule.tile_size + 1 + most_segments) * schedule.tile_size;
  Item* const buffers[2] = {job.take<Item>(buffer_items),
                            job.take<Item>(schedule.levels > 1 ? buffer_items : 0)};

  std::size_t segments = 1;
  const Runs<Item>* buckets = nullptr;
  for (u32 depth = 0; depth < schedule.levels; ++depth) {
    const bool is_last = depth + 1 == schedule.levels;
    const std::size_t tiles =
        depth == 0 ? divide_up(size, schedule.tile_size) : size / schedule.tile_size + segments;
    const std::size_t bucket_count =
        depth == 0 ? schedule.first_bins : size / bucket_size_at(depth) + segments;
    const u32 samples_per_bucket = is_last ? schedule.samples_per_bucket : job.tuning.samples_per_segment;
    const Level<Item, Key> level{.tile_size = schedule.tile_size,
                                 .bucket_size = bucket_size_at(depth),
                                 .samples_per_bucket = samples_per_bucket,
                                 .max_samples = schedule.max_samples,
                                 .is_last = is_last,
                                 .tiles = buffers[depth % 2],
                                 .starts = job.take<u16>(tiles * (max_bins + 1)),
                                 .splitters = job.take<Splitters<Key>>(segments),
                                 .work = job.take<Tile<Item>>(depth == 0 ? 0 : tiles),
                                 .buckets = job.take<Runs<Item>>(bucket_count)};
    if (depth == 0) {
      plan_first_level(job, keys, size, schedule.first_bins, level, oversized_buckets);
      job.launch<partition_input<Source, KeyOf, Item>>(Start::early, tile_grid(tiles), source, size,
                                                       schedule.first_bins, level);
    } else {
      job.launch<plan_segments<KeyOf, Item, Key>>(
          Start::early, Planner<Key>::grid(segments, level.max_samples), buckets, level);
      job.launch<partition_segments<KeyOf, Item>>(Start::early, tile_grid(tiles), level);
    }
    segments = bucket_count;
    buckets = level.buckets;
  }
  const Grid grid{segments, Plan::BucketShape::threads,
                  Finisher<Item, KeyOf>::shared_bytes(schedule.capacity)};
  job.launch<finish<Sink, KeyOf, Item>>(Start::early, kept_apart(job.queue.device, grid), sink, buckets,
                                        schedule.tile_size, schedule.capacity, oversized_buckets);
}

}  // namespace layoutbench::tuned
