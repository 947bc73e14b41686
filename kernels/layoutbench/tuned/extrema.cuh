// The greatest or least value of several fields, with its first index, in one pass over the records.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cuda/std/tuple>
#include <tuple>
#include <type_traits>
#include <utility>

#include <layoutbench/extremum.hpp>
#include <layoutbench/pointers.hpp>
#include <layoutbench/tuned/batch.cuh>
#include <layoutbench/tuned/cluster.cuh>
#include <layoutbench/tuned/job.cuh>
#include <layoutbench/tuned/leader.cuh>

namespace layoutbench::tuned {

// The greater rank wins, and then the lower index.
template <class Rank, class Index>
struct Candidate {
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
  using Local = Candidate<Rank, u32>;
  struct alignas(sizeof(Rank) == 4 ? 16 : 8) Partial {
    u64 index;
    Rank rank;
    Rank bits;
  };
  template <class T>
  using LeaderOf = Leader<Greatest, T>;
  using Leaders = cuda::std::tuple<LeaderOf<typename Fields::Type>...>;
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

  __device__ void search(std::size_t first, u32 size, Local (&best)[fields]) const {
    const u32 batches = in_batches ? size / Records::size : 0;
    Leaders leaders;
    search_batches<Records>(first, 0, batches, leaders);
    search_batches<SingleRecord<V, Fields...>>(first, batches * Records::size, size, leaders);
    for_each_field([&](auto /*field*/, auto column) {
      const auto& leader = cuda::std::get<column.index>(leaders);
      best[column.index] = {leader.rank(), leader.index};
    });
  }

  // A block's loads in flight lie side by side, in a tile. Tiles are short where there would be too few.
  template <class B>
  __device__ void search_batches(std::size_t first, u32 begin, u32 end, Leaders& leaders) const {
    constexpr u32 stride = ExtremaShape::threads;
    const u32 tile = min(divide_up(end - begin, blocks_per_segment * stride), B::in_flight) * stride;
    begin += blockIdx.x % blocks_per_segment * tile;
#pragma unroll 1
    for (u32 batch = begin + threadIdx.x; batch < end; batch += blocks_per_segment * tile) {
      const u32 stop = min(end, batch + tile);
      B loaded[B::in_flight];
#pragma unroll
      for (u32 k = 0; k < B::in_flight; ++k) {
        if (batch + k * stride < stop)
          loaded[k].load(view, first + std::size_t{batch + k * stride} * B::size);
      }
#pragma unroll
      for (u32 k = 0; k < B::in_flight; ++k) {
        if (batch + k * stride >= stop) break;
        for_each_field([&](auto field, auto column) {
          auto& leader = cuda::std::get<column.index>(leaders);
#pragma unroll
          for (u32 i = 0; i < B::size; ++i) {
            leader.consider(loaded[k].get(field, column, i), (batch + k * stride) * B::size + i);
          }
        });
      }
    }
  }

  // The segment's first record stands for all if none beat the lowest rank.
  __device__ Partial with_value(u32 wanted, std::size_t first, Local best) const {
    Partial partial{first + (best.rank > 0 ? best.index : 0), best.rank, 0};
    for_each_field([&](auto field, auto column) {
      if (column.index != wanted) return;
      const auto read = [&] { return view.get(field, partial.index); };
      partial.bits = same_bytes<Unsigned<field.size>>(value_of<Greatest, decltype(read())>(best.rank, read));
    });
    return partial;
  }

  __device__ void report(u32 wanted, const Partial& best) const {
    for_each_field([&](auto field, auto column) {
      if (column.index != wanted) return;
      *cuda::std::get<column.index>(results) = {same_bytes<typename decltype(field)::Type>(best.bits),
                                                best.index};
    });
  }

  __device__ void report_best_of_warp(u32 wanted, const Partial& mine) const {
    const auto [rank, index] = Candidate<Rank, u64>{mine.rank, mine.index}.best_of_warp();
    const u32 holders = __ballot_sync(all_lanes, mine.rank == rank && mine.index == index);
    if (lane_id() + 1 == bit_width(holders)) report(wanted, mine);
  }
};

// Returns, in warp w, the block's best of the w-th of each thread's candidates.
template <u32 Warps, class Local, u32 Count>
__device__ Local best_of_block(const Local (&candidates)[Count]) {
  __shared__ Uninitialized<Local> of_warps[Count][Warps];
#pragma unroll
  for (u32 i = 0; i < Count; ++i) {
    const Local of_warp = candidates[i].best_of_warp();
    if (lane_id() == 0) of_warps[i][warp_id()].value = of_warp;
  }
  __syncthreads();
  return warp_id() < Count ? of_warps[warp_id()][lane_id() % Warps].value.best_of_warp() : Local{};
}

template <class Search>
__global__ __launch_bounds__(ExtremaShape::threads, ExtremaShape::blocks) void search_extrema(
    const __grid_constant__ Search search) {
  admit_next_kernel();
  const std::size_t first = blockIdx.x / search.blocks_per_segment * Search::segment_size;
  const std::size_t left = search.view.size - first;
  typename Search::Local best[Search::fields];
  search.search(first, static_cast<u32>(left < Search::segment_size ? left : Search::segment_size), best);
  const auto of_block = best_of_block<ExtremaShape::warps>(best);
  if (warp_id() >= Search::fields || lane_id() != 0) return;
  search.partials[warp_id() * gridDim.x + blockIdx.x] = search.with_value(warp_id(), first, of_block);
}

// A warp for each field joins the blocks' answers.
template <class Search>
__global__ __launch_bounds__(32 * Search::fields,
                             1) void conclude_extrema(const __grid_constant__ Search search, u32 blocks) {
  constexpr u32 in_flight = 9;
  await_previous_kernel();
  typename Search::Partial best{~u64{0}, 0, 0};
#pragma unroll 1
  for (u32 first = 0; first < blocks; first += 32 * in_flight) {
    typename Search::Partial loaded[in_flight];
#pragma unroll
    for (u32 k = 0; k < in_flight; ++k) {
      loaded[k] = search.partials[warp_id() * blocks + min(first + 32 * k + lane_id(), blocks - 1)];
    }
#pragma unroll
    for (const auto& other : loaded) {
      if (other.rank > best.rank || (other.rank == best.rank && other.index < best.index)) best = other;
    }
  }
  search.report_best_of_warp(warp_id(), best);
}

// A small input takes one launch, with a cluster of blocks for each field. Only the addresses depend on the
// field: loads under a condition are issued a few at a time, and each wait would be a tenth of the whole
// time.
template <class Search, class Place, class Shape>
__global__ __launch_bounds__(Shape::threads,
                             Shape::blocks) void search_small(const __grid_constant__ Search search,
                                                              u32 cluster_bits) {
  if (cluster_bits > 0) join_cluster();
  const u32 wanted = blockIdx.x >> cluster_bits;
  const u32 last_part = (1U << cluster_bits) - 1;
  const u32 part = blockIdx.x & last_part;
  const auto last = static_cast<u32>(search.view.size - 1);
  const auto index = [&](u32 k) {
    return min((part * Shape::items + k) * Shape::threads + threadIdx.x, last);
  };
  Place places[Shape::items];
  Search::for_each_field([&](auto field, auto column) {
    if (column.index != 0 && column.index != wanted) return;
#pragma unroll
    for (u32 k = 0; k < Shape::items; ++k) places[k] = search.view.locate(field, index(k));
  });
  typename Search::template LeaderOf<decltype(places[0].read())> leader;
#pragma unroll
  for (u32 k = 0; k < Shape::items; ++k) leader.consider(places[k].read(), index(k));
  const typename Search::Local best[1]{{leader.rank(), leader.index}};
  const auto of_block = best_of_block<Shape::warps>(best);
  typename Search::Partial partial{};
  if (threadIdx.x == 0) partial = search.with_value(wanted, 0, of_block);
  if (cluster_bits == 0) {
    if (threadIdx.x == 0) search.report(wanted, partial);
    return;
  }
  __shared__ typename Search::Partial of_blocks[max_cluster_blocks];
  hand_to_first_block(of_blocks + part, partial);
  if (part == 0 && warp_id() == 0) search.report_best_of_warp(wanted, of_blocks[lane_id() & last_part]);
}

// A few multiprocessors can read a field quickly only if its values lie close together.
template <class V, class Shape>
inline constexpr bool suits_cluster =
    !is_pointers<V> &&
    (!is_aos<V> || sizeof(typename V::Record) * Shape::capacity <= max_clustered_block_bytes);

// Says whether the input was small enough for blocks of this shape.
template <class Place, class Shape, class Search>
bool search_in_one_launch(const Job& job, const Search& search) {
  constexpr auto kernel = search_small<Search, Place, Shape>;
  const std::size_t size = search.view.size;
  if (size == 0 ||
      size > Shape::capacity * (suits_cluster<decltype(search.view), Shape> ? max_cluster_blocks : 1))
    return false;
  const u32 bits = std::bit_width((size - 1) / Shape::capacity);
  if (bits > 0 && !job.queue.runs_sm90_code<kernel>()) return false;
  job.launch<kernel>(Start::in_order, {Search::fields << bits, Shape::threads, 0, 1U << bits}, search, bits);
  return true;
}

template <bool Greatest, class V, class... Fields>
void find_extrema(Job& job, const V& view, Extremum<typename Fields::Type>*... results) {
  using Search = ExtremaSearch<Greatest, V, Fields...>;
  using Place = std::tuple_element_t<0, std::tuple<decltype(view.locate(Fields{}, 0))...>>;
  if constexpr ((std::is_same_v<decltype(view.locate(Fields{}, 0)), Place> && ...)) {
    const Search search{view, {results...}, nullptr, 0, false};
    if (search_in_one_launch<Place, SmallExtremaShape>(job, search)) return;
    if constexpr (suits_cluster<V, MediumExtremaShape>) {
      if (search_in_one_launch<Place, MediumExtremaShape>(job, search)) return;
    }
  }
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
