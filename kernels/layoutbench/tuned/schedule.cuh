// How many partitions a size needs on this GPU, into how many buckets, from how many samples.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <layoutbench/tuned/finish.cuh>
#include <layoutbench/tuned/plan.cuh>

namespace layoutbench::tuned {

// A warp reads the map of this many items at a time, also past the last one.
inline constexpr u32 capacity_step = 128;

// The largest count up to `most` whose shared memory is within the budget.
template <class Bytes>
u32 most_that_fit(u32 most, std::size_t budget, Bytes bytes) {
  while (most > capacity_step && bytes(most) > budget) most -= capacity_step;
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

  Schedule(const Device& device, const SortTuning& tuning, u32 size, bool gathers) {
    max_samples =
        most_that_fit(PlanShape::capacity, device.shared_bytes_per_block, Planner<Key>::shared_bytes);
    const u32 cache = gathers ? tuning.cache_for_gathers : 0;
    // Saving a partition is worth half of that cache.
    if (!fit_one_level(device, tuning, size, cache) && !fit_one_level(device, tuning, size, cache / 2)) {
      capacity = capacity_beside(device, cache);
      bucket_size = mean_bucket(tuning.headroom);
      spread_over_levels(divide_up(size, bucket_size), tuning.widest_level);
    }

    // Chernoff's bound on a bucket that spans this many random samples.
    const float headroom = std::max(static_cast<float>(capacity) / static_cast<float>(bucket_size), 1.1F);
    const auto enough = static_cast<u32>(tuning.overflow_exponent / (headroom - 1 - std::log(headroom)));
    samples_per_bucket = std::max(enough, tuning.least_samples_per_bucket);
  }

 private:
  // Where shared memory is scarce, one large bucket at a time beats several tiny ones.
  static u32 capacity_beside(const Device& device, u32 cache) {
    const u32 all = device.shared_bytes_per_multiprocessor;
    const u32 budget = all > 128 << 10 ? (all - cache) / BucketShape::blocks - device.reserved_shared_bytes
                                       : device.shared_bytes_per_block;
    return most_that_fit(BucketShape::capacity, budget, Finisher<Item, KeyOf>::shared_bytes);
  }

  u32 mean_bucket(float headroom) const { return static_cast<u32>(static_cast<float>(capacity) / headroom); }

  bool fit_one_level(const Device& device, const SortTuning& tuning, u32 size, u32 cache) {
    capacity = capacity_beside(device, cache);
    const u32 needed = divide_up(size, mean_bucket(tuning.single_level_headroom));
    if (needed > 2 * tuning.widest_level) return false;

    const u32 wave = device.multiprocessors * BucketShape::blocks;
    const u32 whole_waves = divide_up(needed, wave) * wave;
    const u32 apart =
        std::min({divide_up(size, tuning.smallest_bucket / 2), device.multiprocessors, few_bins});
    const u32 wanted = std::max(divide_up(size, tuning.smallest_bucket), apart);
    first_bins = std::max(needed, std::min({wanted, whole_waves, 2 * tuning.widest_level}));
    bucket_size = divide_up(size, first_bins);
    capacity =
        std::min(capacity, divide_up(bucket_size * tuning.most_headroom, capacity_step) * capacity_step);
    const u32 rows = divide_up(size, device.multiprocessors * TileShape::blocks * TileShape::threads);
    tile_size = std::min(in_whole_groups(rows), TileShape::items) * TileShape::threads;
    return true;
  }

  void spread_over_levels(u32 buckets, u32 widest) {
    levels = 2;
    while (std::pow(widest, levels) < buckets) ++levels;
    first_bins = static_cast<u32>(std::ceil(std::pow(buckets, 1.0 / levels)));
    // The plans of few bins run side by side. With under half as many, they leave most of the GPU idle.
    if (levels == 2 && buckets <= few_bins * widest)
      first_bins = std::clamp(first_bins, std::min(few_bins / 2, widest), few_bins);
    fan_out =
        static_cast<u32>(std::ceil(std::pow(static_cast<double>(buckets) / first_bins, 1.0 / (levels - 1))));
  }
};

}  // namespace layoutbench::tuned
