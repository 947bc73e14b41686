// How many partitions a size needs on this GPU, into how many buckets, from how many samples.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <layoutbench/tuned/finish.cuh>
#include <layoutbench/tuned/plan.cuh>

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
      const u32 whole_waves = divide_up(needed, wave) * wave;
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

}  // namespace layoutbench::tuned
