// Sorts each bucket in shared memory and delivers its records to the output.
#pragma once

#include <layoutbench/tuned/block_sort.cuh>
#include <layoutbench/tuned/launch.cuh>
#include <layoutbench/tuned/runs.cuh>

namespace layoutbench::tuned {

template <class Item, class KeyOf>
struct alignas(16) Finisher {
  using Key = typename KeyOf::Key;
  using Shape = FinishShape<sizeof(Item)>;
  using Sort = BlockSort<Key, Shape>;
  // The items that a warp fetches in one go.
  static constexpr u32 span = 128;

  typename Sort::Storage sort_storage;
  Surveyor<Shape> surveyor;
  RunMap<Shape> map;

  static constexpr std::size_t shared_bytes(u32 capacity) {
    return sizeof(Finisher) + Sort::words_for(capacity) * sizeof(u32) + capacity * sizeof(Item);
  }

  // Copies the marked items to shared memory, and ends with a barrier.
  __device__ void fetch(Item* items, const Item* tiles, const u32* jumps, u32 count) const {
#pragma unroll 1
    for (u32 first = warp_id() * span; first < count; first += Shape::warps * span) {
      u32 jump = 0;
      u32 at[span / 32];
#pragma unroll
      for (u32 k = 0; k < span / 32; ++k) at[k] = map.step(first / 32 + k, jumps, jump);
#pragma unroll
      for (u32 k = 0; k < span / 32; ++k) {
        const u32 i = first + k * 32 + lane_id();
        if (i < count) copy_to_shared(items + i, tiles + at[k]);
      }
    }
    await_copies();
    __syncthreads();
  }

  // For each rank in a sorted part of a bucket, counts the items of its other parts that come before.
  template <class SortedKey>
  __device__ const u32* count_others(const Runs<Item>& bucket, u32 tile_size, u32 from, u32 count,
                                     SortedKey sorted_key) {
    u32* others = sort_storage.counters();
    constexpr u32 share = Sort::max_bins / Shape::threads;
    u32* mine = others + threadIdx.x * share;
    for (u32 i = 0; i < share; ++i) mine[i] = 0;
    __syncthreads();
    u32 begin = 0;
#pragma unroll 1
    for (u32 run = 0; run < bucket.count; begin += bucket.length(run++)) {
      if (run % Shape::warps != warp_id()) continue;
      const Item* items = bucket.tiles + std::size_t{run} * tile_size + bucket.starts[run];
#pragma unroll 1
      for (u32 i = lane_id(); i < bucket.length(run); i += 32) {
        if (begin + i - from < count) continue;
        const Key key = KeyOf{}(items[i]);
        const bool is_later = begin + i > from;
        const u32 rank =
            count_while(count, [&](u32 r) { return is_later ? sorted_key(r) <= key : sorted_key(r) < key; });
        if (rank < count) atomicAdd(others + rank, 1);
      }
    }
    __syncthreads();
    u32 total = 0;
    for (u32 i = 0; i < share; ++i) total += mine[i];
    u32 running = sort_storage.sum.scan(total).before;
    for (u32 i = 0; i < share; ++i) mine[i] = running += mine[i];
    __syncthreads();
    return others;
  }
};

// A bucket that chance made too large for the block is sorted in parts, each ranked against the rest.
template <class Sink, class KeyOf, class Item, class Shape = FinishShape<sizeof(Item)>>
__global__ __launch_bounds__(Shape::threads, Shape::blocks) void finish(const __grid_constant__ Sink sink,
                                                                        const Runs<Item>* buckets,
                                                                        u32 tile_size, u32 capacity,
                                                                        u32* oversized_buckets) {
  using Block = Finisher<Item, KeyOf>;
  using Sort = typename Block::Sort;
  auto& block = *dynamic_shared<Block>();
  auto* words = reinterpret_cast<u32*>(&block + 1);
  auto* items = reinterpret_cast<Item*>(words + Sort::words_for(capacity));

  // The plan is two kernels back, and complete: the partition waited for it before it admitted this one.
  const Runs<Item> bucket = buckets[blockIdx.x].in_global_memory();
  block.map.clear();
  await_previous_kernel();
  const Survey survey = block.surveyor.survey(bucket);
  const bool oversized = survey.size > capacity;
  const u32 part = oversized ? min(capacity, Sort::max_bins) : capacity;
  if (oversized && threadIdx.x == 0) atomicAdd(oversized_buckets, 1);

  for (u32 from = 0; from < survey.size; from += part) {
    const u32 count = min(part, survey.size - from);
    block.map.mark(bucket, survey, tile_size, from, count, Block::span, words);
    block.fetch(items, bucket.tiles, words, count);
    Sort order(block.sort_storage, words, count);
    order.sort([items](u32 i) { return KeyOf{}(items[i]); });
    const auto sorted = [&](u32 rank) -> const Item& { return items[order[rank]]; };

    const u32* others = nullptr;
    if (oversized) {
      others =
          block.count_others(bucket, tile_size, from, count, [&](u32 rank) { return KeyOf{}(sorted(rank)); });
    }
    sink.template deliver<Shape::threads>(count, survey.offset % 32, sorted, [&](u32 rank) {
      return survey.offset + rank + (oversized ? others[rank] : 0);
    });
    if (!oversized) return;
    block.map.clear();
    __syncthreads();
  }
}

}  // namespace layoutbench::tuned
