// Ranks a few thousand keys in one launch, with no word between blocks.
// Each block owns one or two rows of 32, reads every key, and counts how many come before each of its own.
#pragma once

#include <layoutbench/tuned/collective.cuh>
#include <layoutbench/tuned/keys_to_rank.cuh>
#include <layoutbench/tuned/move.cuh>

namespace layoutbench::tuned {

template <class Key>
class SmallRanking {
  using Shape = SmallSortShape;
  static constexpr u32 most_rows = 2;
  static_assert(Shape::warps == 32, "each warp ranks one key of each of the block's rows");

 public:
  // A second row costs less than a second wave of blocks.
  static Grid grid(const Device& device, u32 size) {
    const u32 rows = size > device.multiprocessors * 32 ? most_rows : 1;
    return {divide_up(size, rows * 32), Shape::threads};
  }

  // Only asks for the keys, so that the caller can ask for more before rank() waits for them.
  template <class Keys>
  __device__ static SmallRanking of(const KeysToRank<Keys>& input) {
    if (input.collected == nullptr) return {input.keys, input.size};
    await_previous_kernel();
    return {[&](u32 i) { return input.collected[i]; }, input.size};
  }

  // The first warps' threads stand for the block's own keys. The last block's spare ones repeat its last key.
  __device__ bool is_owning_warp() const { return threadIdx.x < owned_; }
  __device__ bool has_key() const { return is_owning_warp() && first_ + threadIdx.x < size_; }
  __device__ u32 index() const { return min(first_ + threadIdx.x, size_ - 1); }
  __device__ Key key() const { return warp_id() == 0 ? own_[0] : own_[1]; }

  // The stable rank of this thread's key.
  __device__ u32 rank() const {
    __shared__ Key sorted[most_rows * 32];
    __shared__ u32 ranks[most_rows * 32];
    // Entry r counts the other blocks' keys that come after exactly r of this block's. The last is spare.
    __shared__ u32 others[most_rows * 32 + 1];

    sort_own_keys(sorted, ranks);
    if (is_owning_warp()) others[threadIdx.x] = 0;
    __syncthreads();
    count_others(sorted, others);
    __syncthreads();

    if (!is_owning_warp()) return 0;
    const u32 own_rank = ranks[threadIdx.x];
    u32 rank = own_rank;
    for_each_row([&](u32 row) {
      const u32 running = warp_running_sum(others[row * 32 + lane_id()]);
      const u32 before = __shfl_sync(all_lanes, running, static_cast<int>(min(own_rank - row * 32, 31U)));
      if (own_rank >= row * 32) rank += before;
    });
    return rank;
  }

 private:
  template <class Keys>
  __device__ SmallRanking(const Keys& keys, u32 size)
      : size_(size), owned_(size > gridDim.x * 32 ? most_rows * 32 : 32), first_(blockIdx.x * owned_) {
    for_each_row([&](u32 row) { own_[row] = keys(min(first_ + row * 32 + lane_id(), size - 1)); });
    const auto load = [&](u32 from, u32 to) {
#pragma unroll
      for (u32 k = from; k < to; ++k) all_[k] = keys(min(k * Shape::threads + threadIdx.x, size - 1));
    };
    load(0, 1);
    if (size > Shape::threads) load(1, Shape::items / 2);
    if (size > Shape::capacity / 2) load(Shape::items / 2, Shape::items);
  }

  template <class Visit>
  __device__ void for_each_row(Visit visit) const {
    visit(0);
    if (owned_ > 32) visit(1);
  }

  __device__ void sort_own_keys(Key* sorted, u32* ranks) const {
    const auto padded = [&](u32 row) { return first_ + row * 32 + lane_id() < size_ ? own_[row] : ~Key{0}; };
    for_each_row([&](u32 row) {
      const u32 place = row * 32 + warp_id();
      const Key ranked = __shfl_sync(all_lanes, padded(row), static_cast<int>(warp_id()));
      u32 rank = 0;
      for_each_row([&](u32 other) {
        const bool is_earlier = other * 32 + lane_id() < place;
        rank += __popc(
            __ballot_sync(all_lanes, padded(other) < ranked || (padded(other) == ranked && is_earlier)));
      });
      if (lane_id() != 0) return;
      sorted[rank] = ranked;
      ranks[place] = rank;
    });
  }

  // A later key follows those that equal it, and an earlier one precedes them. The search has no branch, and
  // counts in bytes to save an instruction a step. A key that precedes none goes to the spare counter.
  __device__ void count_others(const Key* sorted, u32* others) const {
    constexpr u32 spare = most_rows * 32 * sizeof(Key);
    const u32 second_row = (owned_ - 32) * sizeof(Key);
    const Key middle = sorted[31];
    const Key last = sorted[owned_ - 1];
    for_each_in_groups<Shape::items>(divide_up(size_, Shape::threads), [&](u32 k) {
      const u32 i = k * Shape::threads + threadIdx.x;
      const bool is_later = i > first_;
      const Key bound = is_later ? all_[k] : all_[k] - 1;
      u32 offset = middle <= bound ? second_row : 0;
#pragma unroll
      for (u32 step = 16; step > 0; step /= 2) {
        const Key pivot =
            *reinterpret_cast<const Key*>(reinterpret_cast<const char*>(sorted + step - 1) + offset);
        if (pivot <= bound) offset += step * sizeof(Key);
      }
      if (bound >= last) offset = spare;
      if (!is_later && all_[k] == 0) offset = 0;
      if (i >= size_ || i - first_ < owned_) offset = spare;
      atomicAdd(reinterpret_cast<u32*>(reinterpret_cast<char*>(others) + offset / (sizeof(Key) / 4)), 1);
    });
  }

  u32 size_;
  u32 owned_;
  u32 first_;
  Key own_[most_rows]{};
  Key all_[Shape::items];
};

template <class Keys, class In, class Out>
__global__ __launch_bounds__(SmallSortShape::threads, SmallSortShape::blocks) void small_sort(
    const __grid_constant__ KeysToRank<Keys> keys, const __grid_constant__ In in,
    const __grid_constant__ Out out, u32* oversized_buckets) {
  const auto ranking = SmallRanking<typename Keys::Key>::of(keys);
  Uninitialized<typename Out::Record> record;
  if (ranking.is_owning_warp()) record.value = load_together(in, ranking.index());
  const u32 rank = ranking.rank();
  if (!ranking.is_owning_warp()) return;
  store_together(out, rank, ranking.has_key(), record.value);
  if (ranking.index() == 0 && ranking.has_key()) *oversized_buckets = 0;
}

}  // namespace layoutbench::tuned
