// Sorts a few thousand records in one launch, with no scratch and no word between blocks.
// Each block owns 32 records, reads every key, and counts how many come before each of its own.
#pragma once

#include <layoutbench/tuned/collective.cuh>
#include <layoutbench/tuned/move.cuh>

namespace layoutbench::tuned {

template <class Keys, class In, class Out>
__global__ __launch_bounds__(SmallSortShape::threads) void small_sort(const __grid_constant__ Keys keys,
                                                                      const __grid_constant__ In in,
                                                                      const __grid_constant__ Out out,
                                                                      u32 size, u32* oversized_buckets) {
  using Key = typename Keys::Key;
  using Record = typename Out::Record;
  constexpr u32 threads = SmallSortShape::threads;
  static_assert(SmallSortShape::warps == 32, "each warp ranks one of the block's records");
  __shared__ Key sorted[32];
  __shared__ u32 ranks[32];
  // Entry r counts the other blocks' records that come after exactly r of this block's.
  __shared__ u32 others[33];

  const u32 first = blockIdx.x * 32;
  const u32 owned = min(32U, size - first);
  const u32 mine = first + min(lane_id(), owned - 1);
  const Key my_key = lane_id() < owned ? keys(mine) : ~Key{0};
  Key all[SmallSortShape::items];
  const auto for_each_half = [&](auto visit) {
    constexpr u32 half = SmallSortShape::items / 2;
#pragma unroll
    for (u32 k = 0; k < half; ++k) visit(k, k * threads + threadIdx.x);
    if (size <= half * threads) return;
#pragma unroll
    for (u32 k = half; k < 2 * half; ++k) visit(k, k * threads + threadIdx.x);
  };
  for_each_half([&](u32 k, u32 i) { all[k] = keys(min(i, size - 1)); });
  Uninitialized<Record> record;
  if (warp_id() == 0) record.value = load_together(in, mine);

  const Key ranked = __shfl_sync(all_lanes, my_key, static_cast<int>(warp_id()));
  const u32 rank =
      __popc(__ballot_sync(all_lanes, my_key < ranked || (my_key == ranked && lane_id() < warp_id())));
  if (lane_id() == 0) {
    sorted[rank] = ranked;
    ranks[warp_id()] = rank;
  }
  if (threadIdx.x <= 32) others[threadIdx.x] = 0;
  __syncthreads();

  for_each_half([&](u32 k, u32 i) {
    // A later record follows equal keys, and an earlier one precedes them.
    const bool is_later = i > first;
    const Key bound = is_later ? all[k] : all[k] - 1;
    u32 after = 0;
#pragma unroll
    for (u32 step = 16; step > 0; step /= 2) after += sorted[after + step - 1] <= bound ? step : 0;
    after += sorted[after] <= bound ? 1 : 0;
    if (!is_later && all[k] == 0) after = 0;
    if (i < size && i - first >= owned) atomicAdd(others + after, 1);
  });
  __syncthreads();

  if (warp_id() != 0) return;
  const u32 my_rank = ranks[lane_id()];
  const u32 position =
      my_rank + __shfl_sync(all_lanes, warp_running_sum(others[lane_id()]), static_cast<int>(my_rank));
  store_together(out, position, lane_id() < owned, record.value);
  if (first + threadIdx.x == 0) *oversized_buckets = 0;
}

}  // namespace layoutbench::tuned
