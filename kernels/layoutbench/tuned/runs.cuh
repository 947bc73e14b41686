// How a bucket is stored and read.
//
// A partition sorts each tile by bucket, writes it back in one piece, and notes where each bucket starts
// in it. A bucket is therefore one run in every tile. Nothing has to be counted in advance, no block waits
// for another, and no bucket can overflow its storage.
#pragma once

#include <layoutbench/tuned/collective.cuh>

namespace layoutbench::tuned {

// A bucket, or a slice of one. Like all that kernels hand each other, it has no padding to read unwritten.
template <class Item>
struct Runs {
  static constexpr u32 unlimited = ~0U;

  const Item* tiles;
  // Where the run starts in each tile. The next bucket's starts, `stride` further on, are its ends.
  const u16* starts;
  u32 stride;
  u32 count;
  // A slice leaves out `skip` items and has `limit`.
  u32 skip;
  u32 limit;
  // A slice's place in the sorted output. A bucket lies past it by the sum of its starts.
  u32 offset;
  u32 has_one_key;

  __device__ static Runs bucket(u32 bin, const Item* tiles, const u16* starts, u32 tile_count, u32 offset) {
    return {tiles, starts + std::size_t{bin} * tile_count, tile_count, tile_count, 0, unlimited, offset, 0};
  }

  __device__ static Runs empty(u32 offset) { return {nullptr, nullptr, 0, 0, 0, 0, offset, 0}; }

  // The compiler cannot tell this of pointers that were themselves loaded.
  __device__ Runs in_global_memory() const {
    const Runs runs = *this;
    __builtin_assume(__isGlobal(runs.tiles));
    __builtin_assume(__isGlobal(runs.starts));
    return runs;
  }

  __device__ u32 length(u32 run) const { return starts[stride + run] - starts[run]; }
};

// A block's survey of a bucket, in which each thread has a few consecutive runs.
struct Survey {
  u32 first_run;
  u32 end_run;
  u32 items_before;
  u32 size;
  u32 offset;
};

template <class Shape>
struct Surveyor {
  BlockSum<Shape::warps> lengths;
  u32 starts[Shape::warps];

  __device__ static u32 runs_per_thread(u32 runs) { return (runs + Shape::threads - 1) / Shape::threads; }

  // Has one barrier.
  template <class Item>
  __device__ Survey survey(const Runs<Item>& runs) {
    const u32 share = runs_per_thread(runs.count);
    const u32 first = min(threadIdx.x * share, runs.count);
    const u32 end = min(first + share, runs.count);
    u32 my_starts = 0;
    u32 my_length = 0;
#pragma unroll 4
    for (u32 run = first; run < end; ++run) {
      my_starts += runs.starts[run];
      my_length += runs.length(run);
    }
    my_starts = warp_sum(my_starts);
    if (lane_id() == 0) starts[warp_id()] = my_starts;
    const auto [before, total] = lengths.scan(my_length);
    if (runs.limit != runs.unlimited) return {first, end, before, runs.limit, runs.offset};
    return {first, end, before, total,
            runs.offset + warp_sum(lane_id() < Shape::warps ? starts[lane_id()] : 0)};
  }
};

// Lets the lanes of a warp read consecutive items of a bucket, however long or short its runs are.
// A bit marks each position where a run begins, and `jumps` has the distance from there to the item.
template <class Shape>
struct RunMap {
  u32 heads[Shape::capacity / 32];

  // A barrier must pass before mark().
  __device__ void clear() {
    for (u32 i = threadIdx.x; i < Shape::capacity / 32; i += Shape::threads) heads[i] = 0;
  }

  // Maps `count` items from the given one on. A walk may start at each multiple of `span`. Ends with a
  // barrier.
  template <class Item>
  __device__ void mark(const Runs<Item>& runs, const Survey& survey, u32 tile_size, u32 from, u32 count,
                       u32 span, u32* jumps) {
    from += runs.skip;
    u32 begin = survey.items_before;
#pragma unroll 1
    for (u32 run = survey.first_run; run < survey.end_run; ++run) {
      const u32 end = begin + runs.length(run);
      if (end > from) {
        const u32 jump = run * tile_size + runs.starts[run] - (begin - from);
        const u32 stop = min(end - from, count);
#pragma unroll 1
        for (u32 head = max(begin, from) - from; head < stop; head = (head / span + 1) * span) {
          atomicOr(heads + head / 32, 1U << (head % 32));
          jumps[head] = jump;
        }
      }
      begin = end;
    }
    __syncthreads();
  }

  // Where this lane's item of the given row of 32 lies in the tiles. `jump` carries over from the row before.
  __device__ u32 step(u32 row, const u32* jumps, u32& jump) const {
    const u32 begun = heads[row] & (all_lanes >> (31 - lane_id()));
    const u32 marked = jumps[row * 32 + bit_width(begun | 1) - 1];
    const u32 mine = begun != 0 ? marked : jump;
    jump = __shfl_sync(all_lanes, mine, 31);
    return row * 32 + lane_id() + mine;
  }
};

}  // namespace layoutbench::tuned
