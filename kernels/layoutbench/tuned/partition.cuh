// Sorts each tile by bucket, stably, and writes it back in one piece with the buckets' starts.
#pragma once

#include <layoutbench/tuned/items.cuh>
#include <layoutbench/tuned/plan.cuh>

namespace layoutbench::tuned {

// Each warp holds `rows` consecutive rows of 32 items, in whole groups.
template <class Item, class KeyOf>
struct TilePartition {
  using Key = typename KeyOf::Key;
  using Shape = PartitionShape<sizeof(Item)>;
  static_assert(2 * Shape::threads >= max_bins, "each thread adds up two bins");

  struct Ranking {
    alignas(16) u16 counts[Shape::warps][max_bins];
    SharedSplitters<Key> splitters;
    u32 jumps[Shape::capacity];
    BlockSum<Shape::warps> sum;
    Surveyor<Shape> surveyor;
    RunMap<Shape> map;
  };

  union Storage {
    Ranking ranking;
    Item staged[Shape::capacity];
  };
  static_assert(sizeof(Storage) <= 64 << 10);

  Storage& shared;
  u32 rows;
  u32 size;
  u32 bins;
  Item items[Shape::items]{};
  u32 places[Shape::items]{};

  __device__ u32 row(u32 k) const { return warp_id() * rows + k; }
  __device__ u32 index(u32 k) const { return row(k) * 32 + lane_id(); }

  template <class Visit>
  __device__ void for_each_row(Visit visit) const {
    for_each_in_groups<Shape::items>(rows, visit);
  }

  // await_copies() and a barrier must follow before arrange().
  __device__ void prepare(const Splitters<Key>& splitters) {
    shared.ranking.splitters.template load<Shape::threads>(splitters, bins);
    auto* counts = reinterpret_cast<uint4*>(shared.ranking.counts[warp_id()]);
#pragma unroll 1
    for (u32 i = lane_id(); i * 8 < bins; i += 32) counts[i] = {};
  }

  // `position` is the tile's in its segment. Bucket b's start goes to starts[b * stride].
  __device__ void arrange(u32 position, u16* starts, u32 stride) {
    classify(position, places);
    rank_within_warp(places);
    __syncthreads();
    accumulate_counts(starts, stride);
    __syncthreads();
    const u16* counts = shared.ranking.counts[warp_id()];
    for_each_row([&](u32 k) { places[k] = counts[places[k] & 0xffff] + (places[k] >> 16); });
  }

  __device__ void write(Item* tile) {
    __syncthreads();
    for_each_row([&](u32 k) { shared.staged[places[k]] = items[k]; });
    __syncthreads();
    copy_items<Shape::threads>(tile, shared.staged, size);
  }

  // Every item's place, by its index. Overwrites the staged items.
  __device__ const u16* share_places() {
    auto* shared_places = reinterpret_cast<u16*>(shared.staged);
    __syncthreads();
    for_each_row([&](u32 k) { shared_places[index(k)] = static_cast<u16>(places[k]); });
    __syncthreads();
    return shared_places;
  }

 private:
  __device__ void classify(u32 position, u32 (&bin)[Shape::items]) const {
    const auto& splitters = shared.ranking.splitters;
    const CellGrid<Key> grid = splitters.grid;
    for_each_row([&](u32 k) { bin[k] = splitters.before_cell[grid.cell(KeyOf{}(items[k]))]; });
#pragma unroll 1
    for (u32 step = grid.first_step; step > 0; step /= 2) {
      for_each_row([&](u32 k) {
        const Splitter<Key> splitter = splitters.sorted[bin[k] + step - 1];
        if (splitter.precedes_or_is(KeyOf{}(items[k]), position + index(k))) bin[k] += step;
      });
    }
    // What lies past the end of a short tile stays last.
    if (size < rows * Shape::threads) {
      for_each_row([&](u32 k) { bin[k] = index(k) < size ? bin[k] : bins - 1; });
    }
  }

  // Adds, in the upper half, how many earlier items of the warp have the same bin.
  __device__ void rank_within_warp(u32 (&bin)[Shape::items]) {
    u16* counts = shared.ranking.counts[warp_id()];
    static_assert(few_bins == 1 << 7 && max_bins == 1 << 9);
    const u32 earlier_lanes = (1U << lane_id()) - 1;
    for_each_row([&](u32 k) {
      u32 peers = lanes_agreeing<0, 7>(bin[k]);
      if (bins > few_bins) peers &= lanes_agreeing<7, 9>(bin[k]);
      const u32 rank = counts[bin[k]] + __popc(peers & earlier_lanes);
      __syncwarp();
      if (peers >> lane_id() == 1) counts[bin[k]] = static_cast<u16>(rank + 1);
      __syncwarp();
      bin[k] |= rank << 16;
    });
  }

  // Turns each warp's counts into its first place in each bin. A thread works on two bins in one word.
  __device__ void accumulate_counts(u16* starts, u32 stride) {
    const u32 bin = 2 * threadIdx.x;
    const auto pair = [&](u32 warp) -> u32& {
      return reinterpret_cast<u32*>(shared.ranking.counts[warp])[threadIdx.x];
    };
    u32 totals = 0;
    if (bin < bins) {
#pragma unroll
      for (u32 warp = 0; warp < Shape::warps; ++warp) totals += pair(warp);
    }
    const u32 first = shared.ranking.sum.scan((totals & 0xffff) + (totals >> 16)).before;
    if (bin >= bins) return;
    const u32 second = first + (totals & 0xffff);
    starts[std::size_t{bin} * stride] = static_cast<u16>(first);
    if (bin + 1 < bins) starts[std::size_t{bin + 1} * stride] = static_cast<u16>(second);
    if (bin == 0) starts[std::size_t{bins} * stride] = static_cast<u16>(size);
    u32 places = second << 16 | first;
#pragma unroll
    for (u32 warp = 0; warp < Shape::warps; ++warp) {
      const u32 counts = pair(warp);
      pair(warp) = places;
      places += counts;
    }
  }

  // Tiles are aligned and have room to spare, so whole vectors can be copied whatever the item's size.
  template <u32 Threads>
  __device__ static void copy_items(Item* to, const Item* from, u32 count) {
    const u32 vectors = (count * sizeof(Item) + 15) / 16;
#pragma unroll 2
    for (u32 i = threadIdx.x; i < vectors; i += Threads) {
      reinterpret_cast<uint4*>(to)[i] = reinterpret_cast<const uint4*>(from)[i];
    }
  }
};

template <class Source, class KeyOf, class Item, class Shape = PartitionShape<sizeof(Item)>>
__global__ __launch_bounds__(Shape::threads,
                             Shape::blocks) void partition_input(const __grid_constant__ Source source,
                                                                 u32 size, u32 bins,
                                                                 Level<Item, typename KeyOf::Key> level) {
  using Partition = TilePartition<Item, KeyOf>;
  const u32 first = blockIdx.x * level.tile_size;
  Partition tile{*dynamic_shared<typename Partition::Storage>(), level.tile_size / Shape::threads,
                 min(level.tile_size, size - first), bins};
  // The input is read while the plan is still being made. With no branch, all loads are under way at once.
  source.template prepare<Shape::threads>(first, tile.size);
#pragma unroll
  for (u32 k = 0; k < Shape::items; ++k) {
    tile.items[k] = source(first + (k < tile.rows ? min(tile.index(k), tile.size - 1) : 0));
  }
  await_previous_kernel();
  admit_next_kernel();
  tile.prepare(*level.splitters);
  await_copies();
  __syncthreads();
  tile.arrange(first, level.starts + blockIdx.x, gridDim.x);
  source.write(tile, first, level.tiles);
}

template <class KeyOf, class Item, class Shape = PartitionShape<sizeof(Item)>>
__global__ __launch_bounds__(Shape::threads,
                             Shape::blocks) void partition_segments(Level<Item, typename KeyOf::Key> level) {
  using Partition = TilePartition<Item, KeyOf>;
  auto& shared = *dynamic_shared<typename Partition::Storage>();
  await_previous_kernel();
  admit_next_kernel();
  const Tile<Item> work = level.work[blockIdx.x];
  const Runs<Item> runs = work.items.in_global_memory();
  if (runs.limit == 0) return;

  Partition tile{shared, Shape::items, runs.limit, work.bins};
  shared.ranking.map.clear();
  tile.prepare(level.splitters[work.segment]);
  const Survey survey = shared.ranking.surveyor.survey(runs);
  await_copies();
  shared.ranking.map.mark(runs, survey, Shape::capacity, 0, tile.size, Shape::items * 32,
                          shared.ranking.jumps);
  u32 jump = 0;
#pragma unroll
  for (u32 k = 0; k < Shape::items; ++k) {
    const u32 at = shared.ranking.map.step(tile.row(k), shared.ranking.jumps, jump);
    tile.items[k] = runs.tiles[tile.index(k) < tile.size ? at : 0];
  }
  tile.arrange(work.position, work.starts, work.stride);
  tile.write(level.tiles + std::size_t{blockIdx.x} * Shape::capacity);
}

}  // namespace layoutbench::tuned
