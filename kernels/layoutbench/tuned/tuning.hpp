// The numbers that affect speed alone. They are chosen for Hopper.
#pragma once

#include <cstddef>
#include <cstdint>

namespace layoutbench::tuned {

using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

// A block's threads, the most items that each of them holds, and the blocks that share a multiprocessor.
template <u32 Threads, u32 Items, u32 Blocks>
struct Shape {
  static constexpr u32 threads = Threads;
  static constexpr u32 warps = Threads / 32;
  static constexpr u32 items = Items;
  static constexpr u32 blocks = Blocks;
  static constexpr u32 capacity = Threads * Items;
};

using SmallSortShape = Shape<1024, 8, 1>;
using PlanShape = Shape<1024, 8, 1>;
// A tile fits the 64 KiB of shared memory that every supported GPU has.
template <std::size_t ItemBytes>
using PartitionShape = Shape<512,
                             ItemBytes <= 8    ? 12
                             : ItemBytes == 12 ? 10
                                               : 8,
                             2>;
template <std::size_t ItemBytes>
using FinishShape = Shape<512,
                          ItemBytes <= 8    ? 16
                          : ItemBytes == 12 ? 12
                                            : 10,
                          2>;
using ExtremaShape = Shape<512, 1, 2>;
using SmallExtremaShape = Shape<512, 8, 1>;
// For the inputs that a whole cluster of those is too small for.
using MediumExtremaShape = Shape<1024, 8, 1>;
using MoveShape = Shape<256, 4, 4>;
using DealShape = Shape<512, 2, 2>;

// One partition makes at most this many buckets.
inline constexpr u32 max_bins = 512;
// Up to this many take two votes fewer a record.
inline constexpr u32 few_bins = 128;
// The key range of a partition is cut into this many cells, each of which knows its first splitter.
inline constexpr u32 splitter_cells = 2048;
// A block sort turns to sampling when interpolation leaves the mean item in a bin of more than this many.
inline constexpr u32 crowded_bin = 64;
// A key's run of equal codes is short if it ends within this many places on both sides.
inline constexpr u32 short_run = 4;
// Keys are nearly in order if at most one in this many is out of it.
inline constexpr u32 presorted_one_in = 16;
// Columns are dealt if a sample has at most this many values, in pieces of this many records.
inline constexpr u32 most_dealt_values = 64;
inline constexpr u32 dealt_piece = 16;
// A thread holds a record of up to this size in registers.
inline constexpr std::size_t max_held_bytes = 256;
// Memory is slow to take less than this at a time. A field of this size is long.
inline constexpr std::size_t sector_bytes = 32;
// Keys this far apart, or further, each take a request of their own.
inline constexpr std::size_t line_bytes = 128;
// Items up to this size go through the passes whole. Larger records are gathered once, at the end.
inline constexpr std::size_t max_item_bytes = 16;

// The bytes that each thread of a reduction asks for before it looks at any.
inline constexpr std::size_t bytes_in_flight = 64;
inline constexpr std::size_t max_batch_bytes = 128;
// A block of a cluster reads one field out of at most this many bytes of structs.
inline constexpr std::size_t max_clustered_block_bytes = 128 << 10;

struct SortTuning {
  // Up to here one launch ranks every record against all others.
  u32 small_sort_limit = SmallSortShape::capacity;
  // Up to here a partition searches all splitters, which is quicker than waiting for cells.
  u32 without_cells_limit = 135'000;
  // Keys that are spread over more bytes than this are collected before every block reads them.
  u32 most_reread_bytes = 400'000;
  // From this many bytes on, a sample of the keys chooses the route of wide columns.
  std::size_t least_routed_bytes = 100 << 20;
  // A mean bucket has at least this many items: half as many while each can have a multiprocessor to itself.
  u32 smallest_bucket = 512;
  // Shared memory left to L1 when records are gathered: each one under way takes a whole line of it.
  u32 cache_for_gathers = 64 << 10;
  // A block takes no more shared memory than this many mean buckets need.
  u32 most_headroom = 6;
  // The bins that each of several partitions may aim at. A single partition may use twice as many.
  u32 widest_level = max_bins / 2;
  // A finishing block's capacity over the mean bucket, when there are several partitions and when one.
  float headroom = 1.8F;
  float single_level_headroom = 2.2F;
  // There are enough samples for fewer than one bucket in exp(this) to outgrow its block.
  float overflow_exponent = 8;
  u32 least_samples_per_bucket = 8;
  // For each bucket that is going to be partitioned again.
  u32 samples_per_segment = 32;
};

}  // namespace layoutbench::tuned
