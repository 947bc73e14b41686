// Moves columns to their sorted places when the keys have few values, at nearly the speed of a copy.
//
// The output is cut into pieces of whole sectors. Each is moved when the input, taken in order, reaches its
// first record. So all keys read the same part of the input at the same time, and the caches serve all but
// one.
#pragma once

#include <layoutbench/tuned/move.cuh>
#include <layoutbench/tuned/route.cuh>

namespace layoutbench::tuned {

// What the sort leaves for deal_columns() in place of the records.
struct DealingList {
  static constexpr u32 no_piece = ~0U;

  // By rank.
  u32* positions;
  // By position: the rank of a record that begins a piece.
  u32* pieces;

  __device__ void clear(u32 position) const { pieces[position] = no_piece; }

  __device__ void note(u32 position, u32 rank) const {
    positions[rank] = position;
    if (rank % dealt_piece == 0) pieces[position] = rank;
  }
};

// Blocks take their windows from a counter, which keeps them close together in the input.
template <class Columns, class Out>
__global__ __launch_bounds__(DealShape::threads,
                             DealShape::blocks) void deal_columns(const __grid_constant__ Columns in,
                                                                  const __grid_constant__ Out out) {
  __shared__ u32 pieces[DealShape::capacity];
  __shared__ u32 count;
  __shared__ u32 window;
  await_previous_kernel();
  if (in.route() != Route::deal) return;
  const DealingList list = in.dealing_list();
  for (;; __syncthreads()) {
    if (threadIdx.x == 0) {
      count = 0;
      window = atomicAdd(&in.routing->windows_dealt, 1);
    }
    __syncthreads();
    if (window >= divide_up(in.size, DealShape::capacity)) return;

    u32 found[DealShape::items];
#pragma unroll
    for (u32 k = 0; k < DealShape::items; ++k) {
      const u32 position = window * DealShape::capacity + k * DealShape::threads + threadIdx.x;
      found[k] = position < in.size ? list.pieces[position] : DealingList::no_piece;
    }
#pragma unroll
    for (const u32 piece : found) {
      if (piece != DealingList::no_piece) pieces[atomicAdd(&count, 1)] = piece;
    }
    __syncthreads();

    // A short last piece repeats its last record.
    const auto rank = [&](u32 j) { return min(pieces[j / dealt_piece] + j % dealt_piece, in.size - 1); };
    move_records<DealShape::threads>(
        in.columns, out, count * dealt_piece, 0, [&](u32 j) { return list.positions[rank(j)]; }, rank);
  }
}

template <class Columns, class Out>
void deal(const Job& job, const Columns& in, const Out& out) {
  const Grid grid{std::size_t{job.queue.device.multiprocessors} * DealShape::blocks, DealShape::threads};
  job.launch<deal_columns<Columns, Out>>(Start::early, grid, in, out);
}

}  // namespace layoutbench::tuned
