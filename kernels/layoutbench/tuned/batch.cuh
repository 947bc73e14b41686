// Chosen fields of a few consecutive records: as many records as make every load 16 bytes wide.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cuda/std/tuple>
#include <utility>

#include <layoutbench/pointers.hpp>
#include <layoutbench/split.hpp>
#include <layoutbench/tuned/words.cuh>

namespace layoutbench::tuned {

constexpr u32 batches_in_flight(std::size_t bytes) {
  return std::max(u32{1}, static_cast<u32>(bytes_in_flight / bytes));
}

template <class V>
bool is_aligned_for_batches(const V& view) {
  const auto regions = view.regions();
  return std::all_of(regions.begin(), regions.end(), [](const Region& region) {
    return reinterpret_cast<std::uintptr_t>(region.begin) % 16 == 0;
  });
}

// For what no wide load helps: pointers, large records, misaligned buffers and the last few records.
template <class V, class... Fields>
struct SingleRecord {
  static constexpr u32 size = 1;
  static constexpr u32 in_flight = std::min(4U, batches_in_flight(2 * (Fields::size + ...)));

  cuda::std::tuple<typename Fields::Type...> values;

  static bool suits(const V& /*view*/) { return true; }
  __device__ void load(const V& view, std::size_t first) { values = {view.get(Fields{}, first)...}; }

  template <class F, class C>
  __device__ auto get(F /*field*/, C /*column*/, u32 /*i*/) const {
    return cuda::std::get<C::index>(values);
  }
};

template <class V, class... Fields>
struct Batch : SingleRecord<V, Fields...> {};

// The compiler drops the loads of vectors that hold no chosen field.
template <class T, class... Fields>
  requires(sizeof(T) * 16 / widest_access(sizeof(T)) <= max_batch_bytes)
struct Batch<Aos<T>, Fields...> {
  static constexpr u32 size = 16 / widest_access(sizeof(T));
  static constexpr u32 in_flight = batches_in_flight(size * sizeof(T));
  using Vectors = Words<size * sizeof(T) / 4>;

  Vectors vectors;

  static bool suits(const Aos<T>& view) { return is_aligned_for_batches(view); }
  __device__ void load(const Aos<T>& view, std::size_t first) {
    vectors = *reinterpret_cast<const Vectors*>(view.data + first);
  }

  template <class F, class C>
  __device__ auto get(F /*field*/, C /*column*/, u32 i) const {
    return same_bytes<typename F::Type>(vectors, i * sizeof(T) + F::offset);
  }
};

template <class V, class F>
using ColumnOf = Column<split::column_holding<typename V::Record, F::offset>>;

template <class V, class F>
concept WholeColumn = requires(V view) {
  { *view.address(ColumnOf<V, F>{}, 0) } -> std::same_as<typename F::Type&>;
};

// Four records: wider batches of narrow columns would take too many registers.
template <class V, class... Fields>
  requires(!is_aos<V> && !is_pointers<V> && (WholeColumn<V, Fields> && ...) &&
           4 * (Fields::size + ...) <= max_batch_bytes)
struct Batch<V, Fields...> {
  static constexpr u32 size = 4;
  static constexpr u32 in_flight = std::min(4U, batches_in_flight(size*(Fields::size + ...)));

  cuda::std::tuple<Words<Fields::size>...> vectors;

  static bool suits(const V& view) {
    if constexpr (requires { V::lanes; }) {
      if (V::lanes % 16 != 0) return false;
    }
    return is_aligned_for_batches(view);
  }

  __device__ void load(const V& view, std::size_t first) {
    vectors = {*reinterpret_cast<const Words<Fields::size>*>(view.address(ColumnOf<V, Fields>{}, first))...};
  }

  template <class F, class C>
  __device__ auto get(F /*field*/, C /*column*/, u32 i) const {
    return same_bytes<typename F::Type>(cuda::std::get<C::index>(vectors), i * F::size);
  }
};

}  // namespace layoutbench::tuned
