// Ranks a few thousand keys in one launch, with no scratch and no word between blocks.
// Each block owns 32 of them, reads every key, and counts how many come before each of its own.
#pragma once

#include <layoutbench/tuned/collective.cuh>
#include <layoutbench/tuned/move.cuh>

namespace layoutbench::tuned {

template <class Key>
class SmallRanking {
  using Shape = SmallSortShape;
  static_assert(Shape::warps == 32, "each warp ranks one of the block's keys");

 public:
  static Grid grid(u32 size) { return {divide_up(size, 32U), Shape::threads}; }

  // Only asks for the keys, so that the caller can ask for more before rank() waits for them.
  template <class Keys>
  __device__ SmallRanking(const Keys& keys, u32 size)
      : size_(size), first_(blockIdx.x * 32), owned_(min(32U, size - first_)), key_(keys(index())) {
    const auto load = [&](u32 from, u32 to) {
#pragma unroll
      for (u32 k = from; k < to; ++k) all_[k] = keys(min(k * Shape::threads + threadIdx.x, size - 1));
    };
    load(0, 1);
    if (size > Shape::threads) load(1, Shape::items / 2);
    if (size > Shape::capacity / 2) load(Shape::items / 2, Shape::items);
  }

  // Each warp's lanes stand for the block's own keys. The last block's spare lanes repeat its last key.
  __device__ bool has_key() const { return lane_id() < owned_; }
  __device__ u32 index() const { return first_ + min(lane_id(), owned_ - 1); }
  __device__ Key key() const { return key_; }

  // The stable rank of this lane's key, in the first warp.
  __device__ u32 rank() const {
    __shared__ Key sorted[32];
    __shared__ u32 ranks[32];
    // Entry r counts the other blocks' keys that come after exactly r of this block's.
    __shared__ u32 others[33];

    const Key mine = has_key() ? key_ : ~Key{0};
    const Key ranked = __shfl_sync(all_lanes, mine, static_cast<int>(warp_id()));
    const u32 rank =
        __popc(__ballot_sync(all_lanes, mine < ranked || (mine == ranked && lane_id() < warp_id())));
    if (lane_id() == 0) {
      sorted[rank] = ranked;
      ranks[warp_id()] = rank;
    }
    if (threadIdx.x <= 32) others[threadIdx.x] = 0;
    __syncthreads();

#pragma unroll
    for (u32 k = 0; k < Shape::items; ++k) {
      const u32 i = k * Shape::threads + threadIdx.x;
      if (i >= size_) break;
      if (i - first_ >= owned_) atomicAdd(others + count_before(sorted, all_[k], i > first_), 1);
    }
    __syncthreads();

    if (warp_id() != 0) return 0;
    const u32 own_rank = ranks[lane_id()];
    return own_rank + __shfl_sync(all_lanes, warp_running_sum(others[lane_id()]), static_cast<int>(own_rank));
  }

 private:
  // A later key follows those that equal it, and an earlier one precedes them.
  __device__ static u32 count_before(const Key* sorted, Key key, bool is_later) {
    const Key bound = is_later ? key : key - 1;
    u32 count = 0;
#pragma unroll
    for (u32 step = 16; step > 0; step /= 2) count += sorted[count + step - 1] <= bound ? step : 0;
    count += sorted[count] <= bound ? 1 : 0;
    return is_later || key > 0 ? count : 0;
  }

  u32 size_;
  u32 first_;
  u32 owned_;
  Key key_;
  Key all_[Shape::items];
};

template <class Keys, class In, class Out>
__global__ __launch_bounds__(SmallSortShape::threads,
                             SmallSortShape::blocks) void small_sort(const __grid_constant__ Keys keys,
                                                                     const __grid_constant__ In in,
                                                                     const __grid_constant__ Out out,
                                                                     u32 size, u32* oversized_buckets) {
  const SmallRanking<typename Keys::Key> ranking(keys, size);
  Uninitialized<typename Out::Record> record;
  if (warp_id() == 0) record.value = load_together(in, ranking.index());
  const u32 rank = ranking.rank();
  if (warp_id() != 0) return;
  store_together(out, rank, ranking.has_key(), record.value);
  if (ranking.index() == 0 && ranking.has_key()) *oversized_buckets = 0;
}

}  // namespace layoutbench::tuned
