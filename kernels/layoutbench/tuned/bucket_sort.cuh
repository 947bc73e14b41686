// The sample sort as a whole: how many partitions a size needs, their scratch, and their launches.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>

#include <layoutbench/tuned/finish.cuh>
#include <layoutbench/tuned/job.cuh>
#include <layoutbench/tuned/partition.cuh>
#include <layoutbench/tuned/quick_plan.cuh>

namespace layoutbench::tuned {

// The largest count up to `most` whose shared memory is within the budget.
template <class Bytes>
u32 most_that_fit(u32 most, std::size_t budget, Bytes bytes) {
  while (most > 128 && bytes(most) > budget) most -= 128;
  return most;
}

template <class Item, class KeyOf>
struct Schedule {
  using Key = typename KeyOf::Key;
  using TileShape = PartitionShape<sizeof(Item)>;
  using BucketShape = FinishShape<sizeof(Item)>;

  u32 capacity;
  u32 max_samples;
  u32 levels = 1;
  u32 first_bins;
  // The buckets that each later partition makes of one, on average.
  u32 fan_out = 1;
  u32 bucket_size;
  u32 samples_per_bucket;
  u32 tile_size = TileShape::capacity;

  Schedule(const Device& device, const SortTuning& tuning, u32 size) {
    // Where shared memory is scarce, one large bucket at a time beats several tiny ones.
    const u32 share =
        device.shared_bytes_per_multiprocessor / BucketShape::blocks - device.reserved_shared_bytes;
    const u32 budget =
        device.shared_bytes_per_multiprocessor > 128 << 10 ? share : device.shared_bytes_per_block;
    capacity = most_that_fit(BucketShape::capacity, budget, Finisher<Item, KeyOf>::shared_bytes);
    max_samples =
        most_that_fit(PlanShape::capacity, device.shared_bytes_per_block, Planner<Key>::shared_bytes);

    const auto fitting = [&](float headroom) {
      return static_cast<u32>(static_cast<float>(capacity) / headroom);
    };
    if (const u32 needed = divide_up(size, fitting(tuning.single_level_headroom));
        needed <= 2 * tuning.widest_level) {
      const u32 wave = device.multiprocessors * BucketShape::blocks;
      const u32 whole_waves = std::max(divide_up(needed, wave), tuning.single_level_waves) * wave;
      first_bins = std::max(
          needed, std::min({divide_up(size, tuning.smallest_bucket), whole_waves, 2 * tuning.widest_level}));
      bucket_size = divide_up(size, first_bins);
      const u32 rows = divide_up(size, device.multiprocessors * TileShape::blocks * TileShape::threads);
      tile_size = std::min(rows, TileShape::items) * TileShape::threads;
    } else {
      bucket_size = fitting(tuning.headroom);
      spread_over_levels(divide_up(size, bucket_size), tuning.widest_level);
    }

    // Chernoff's bound on a bucket that spans this many random samples.
    const float headroom = std::max(static_cast<float>(capacity) / static_cast<float>(bucket_size), 1.1F);
    const auto enough = static_cast<u32>(tuning.overflow_exponent / (headroom - 1 - std::log(headroom)));
    samples_per_bucket = std::max(enough, tuning.least_samples_per_bucket);
  }

 private:
  void spread_over_levels(u32 buckets, u32 widest) {
    levels = 2;
    while (std::pow(widest, levels) < buckets) ++levels;
    first_bins = static_cast<u32>(std::ceil(std::pow(buckets, 1.0 / levels)));
    // Up to 128 bins take two votes fewer a record, and their plans run side by side.
    if (levels == 2 && buckets <= 128 * widest) first_bins = std::min(first_bins, 128U);
    fan_out =
        static_cast<u32>(std::ceil(std::pow(static_cast<double>(buckets) / first_bins, 1.0 / (levels - 1))));
  }
};

template <class Keys, class Item, class Key>
void plan_first_level(const Job& job, const Keys& keys, u32 size, u32 bins, const Level<Item, Key>& level,
                      u32* oversized_buckets) {
  const u32 samples = bins * level.samples_per_bucket;
  if (level.is_last && size <= job.tuning.quick_plan_limit && samples <= SmallSortShape::capacity) {
    const auto sampler =
        Sampler::over(size, samples, std::chrono::steady_clock::now().time_since_epoch().count());
    job.launch<plan_input_quickly<Keys, Item, Key>>(Start::in_order, SmallRanking<Key>::grid(samples), keys,
                                                    size, bins, level, sampler, oversized_buckets);
  } else {
    job.launch<plan_input<Keys, Item, Key>>(Start::in_order, Planner<Key>::grid(1, level.max_samples), keys,
                                            size, bins, level, oversized_buckets);
  }
}

template <class KeyOf, class Keys, class Source, class Sink>
void bucket_sort(Job& job, const Keys& keys, const Source& source, const Sink& sink, u32 size,
                 u32* oversized_buckets) {
  using Item = typename Source::Item;
  using Key = typename KeyOf::Key;
  using Plan = Schedule<Item, KeyOf>;
  const Plan schedule(job.queue.device, job.tuning, size);

  const auto tile_grid = [](std::size_t blocks) {
    return Grid{blocks, Plan::TileShape::threads, sizeof(typename TilePartition<Item, KeyOf>::Storage)};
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
    const u32 samples =
        depth == 0 ? std::min(size, schedule.first_bins * samples_per_bucket) : schedule.max_samples;
    const Level<Item, Key> level{.tile_size = schedule.tile_size,
                                 .bucket_size = bucket_size_at(depth),
                                 .samples_per_bucket = samples_per_bucket,
                                 .max_samples = std::min(samples, schedule.max_samples),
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
  job.launch<finish<Sink, KeyOf, Item>>(Start::early, grid, sink, buckets, schedule.tile_size,
                                        schedule.capacity, oversized_buckets);
}

}  // namespace layoutbench::tuned
