// The greatest or least value of several fields, with its first index, in one pass over the records.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cuda/std/tuple>
#include <type_traits>
#include <utility>

#include <layoutbench/extremum.hpp>
#include <layoutbench/pointers.hpp>
#include <layoutbench/tuned/batch.cuh>
#include <layoutbench/tuned/job.cuh>

namespace layoutbench::tuned {

// The greater rank wins, and then the lower index.
template <class Rank, class Index>
struct alignas(2 * sizeof(Index)) Candidate {
  Rank rank = 0;
  Index index = ~Index{0};

  __device__ Candidate best_of_warp() const {
    const Rank best = warp_max(rank);
    return {best, warp_min(rank == best ? index : ~Index{0})};
  }
};

template <bool Greatest, class V, class... Fields>
struct ExtremaSearch {
  static constexpr u32 fields = sizeof...(Fields);
  static_assert(fields <= ExtremaShape::warps, "each warp concludes one field");
  using Rank = Unsigned<std::max({std::size_t{4}, Fields::size...})>;
  using Partial = Candidate<Rank, u64>;
  using Records = Batch<V, Fields...>;
  // Indices within a segment take one register.
  static constexpr std::size_t segment_size = std::size_t{1} << 31;

  V view;
  cuda::std::tuple<Extremum<typename Fields::Type>*...> results;
  Partial* partials;
  u32 blocks_per_segment;
  bool in_batches;

  template <class Visit>
  __device__ static void for_each_field(Visit visit) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      (visit(Fields{}, Column<I>{}), ...);
    }(std::index_sequence_for<Fields...>{});
  }

  // A thread meets its records in rising order, so the first of equal values stays.
  __device__ void search(std::size_t first, u32 size, Candidate<Rank, u32> (&best)[fields]) const {
    const auto consider = [&](auto column, auto value, u32 index) {
      const auto bits = ordered_bits(value);
      const Rank rank = Greatest ? bits : static_cast<decltype(bits)>(~bits);
      if (rank > best[column.index].rank) best[column.index] = {rank, index};
    };
    const u32 thread = blockIdx.x % blocks_per_segment * ExtremaShape::threads + threadIdx.x;
    const u32 stride = blocks_per_segment * ExtremaShape::threads;
    const u32 batches = in_batches ? size / Records::size : 0;
#pragma unroll 1
    for (u32 batch = thread; batch < batches; batch += Records::in_flight * stride) {
      Records loaded[Records::in_flight];
#pragma unroll
      for (u32 k = 0; k < Records::in_flight; ++k) {
        if (batch + k * stride < batches)
          loaded[k].load(view, first + std::size_t{batch + k * stride} * Records::size);
      }
#pragma unroll
      for (u32 k = 0; k < Records::in_flight; ++k) {
        if (batch + k * stride >= batches) break;
        for_each_field([&](auto field, auto column) {
#pragma unroll
          for (u32 i = 0; i < Records::size; ++i) {
            consider(column, loaded[k].get(field, column, i), (batch + k * stride) * Records::size + i);
          }
        });
      }
    }
#pragma unroll(fields <= 4 ? 4 : 1)
    for (u32 i = batches * Records::size + thread; i < size; i += stride) {
      for_each_field([&](auto field, auto column) { consider(column, view.get(field, first + i), i); });
    }
  }

  // Called by one lane of the field's warp. If nothing beat the lowest rank, the first record has it.
  __device__ void conclude(Partial best) const {
    for_each_field([&](auto field, auto column) {
      if (column.index != warp_id()) return;
      using Result = Extremum<typename decltype(field)::Type>;
      const u64 index = best.rank > 0 ? best.index : 0;
      *cuda::std::get<column.index>(results) =
          view.size > 0 ? Result{view.get(field, index), index} : Result{};
    });
  }
};

template <class Search>
__global__ __launch_bounds__(ExtremaShape::threads, ExtremaShape::blocks) void search_extrema(
    const __grid_constant__ Search search) {
  using Local = Candidate<typename Search::Rank, u32>;
  __shared__ Uninitialized<Local> of_warps[Search::fields][ExtremaShape::warps];
  admit_next_kernel();
  const std::size_t first = blockIdx.x / search.blocks_per_segment * Search::segment_size;
  const std::size_t left = search.view.size - first;
  Local best[Search::fields];
  search.search(first, static_cast<u32>(left < Search::segment_size ? left : Search::segment_size), best);
#pragma unroll
  for (u32 field = 0; field < Search::fields; ++field) {
    const Local of_warp = best[field].best_of_warp();
    if (lane_id() == 0) of_warps[field][warp_id()].value = of_warp;
  }
  __syncthreads();
  if (warp_id() >= Search::fields) return;
  const Local of_block = of_warps[warp_id()][lane_id() % ExtremaShape::warps].value.best_of_warp();
  if (lane_id() != 0) return;
  search.partials[warp_id() * gridDim.x + blockIdx.x] = {of_block.rank, first + of_block.index};
}

template <class Search>
__global__ void conclude_extrema(const __grid_constant__ Search search, u32 blocks) {
  await_previous_kernel();
  typename Search::Partial best;
#pragma unroll 9
  for (u32 block = lane_id(); block < blocks; block += 32) {
    const auto other = search.partials[warp_id() * blocks + block];
    if (other.rank > best.rank || (other.rank == best.rank && other.index < best.index)) best = other;
  }
  best = best.best_of_warp();
  if (lane_id() == 0) search.conclude(best);
}

template <bool Greatest, class V, class... Fields>
void find_extrema(Job& job, const V& view, Extremum<typename Fields::Type>*... results) {
  using Search = ExtremaSearch<Greatest, V, Fields...>;
  const std::size_t wave = std::size_t{job.queue.device.multiprocessors} * ExtremaShape::blocks;
  const std::size_t wanted = divide_up(view.size, std::size_t{ExtremaShape::threads});
  const auto per_segment = static_cast<u32>(std::min(wanted, wave));
  const auto blocks = static_cast<u32>(per_segment * divide_up(view.size, Search::segment_size));
  const Search search{view,
                      {results...},
                      job.take<typename Search::Partial>(blocks * Search::fields),
                      per_segment,
                      wanted > wave && Search::Records::suits(view)};
  job.launch<search_extrema<Search>>(Start::in_order, {blocks, ExtremaShape::threads}, search);
  job.launch<conclude_extrema<Search>>(blocks > 0 ? Start::early : Start::in_order, {1, 32 * Search::fields},
                                       search, blocks);
}

}  // namespace layoutbench::tuned
