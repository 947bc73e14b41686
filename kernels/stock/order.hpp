// The two halves of most stock sorts: find the order with a radix sort of (key, index), then gather.
#pragma once

#include <cstddef>
#include <cstdint>

#include <layoutbench/soa.hpp>

#include "kernels/stock/keys.hpp"
#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class V>
inline constexpr bool is_columns = false;
template <class T>
inline constexpr bool is_columns<Soa<T>> = true;

// The column that sorted_order() itself puts in order, so that nobody need gather it.
template <class Job>
inline constexpr std::size_t sorted_column = no_column;
template <class T, class Key>
inline constexpr std::size_t sorted_column<SortJob<Soa<T>, Key>> = integer_column<Key, T>;

struct NothingElse {
  LAYOUTBENCH_HOST_DEVICE void operator()(std::size_t /*i*/) const {}
};

template <class Also>
std::uint32_t* number_records(Context& context, std::size_t n, Also also) {
  auto* positions = context.arena.take<std::uint32_t>(n);
  for_each_index(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    also(i);
    positions[i] = static_cast<std::uint32_t>(i);
  });
  return positions;
}

template <class Key, class V, class Also>
struct ExtractKey {
  V in;
  RadixKey<Key, typename V::Record>* keys;
  Also also;

  LAYOUTBENCH_HOST_DEVICE void operator()(std::size_t i) const {
    const auto key = radix_key<Key>(in, i);
    also(i);
    keys[i] = key;
  }
};

// The input positions in sorted order. One kernel prepares the sort, and calls also(i) for every record.
template <class V, class Key, class Also = NothingElse>
const std::uint32_t* sorted_order(const SortJob<V, Key>& job, Also also = {}) {
  using T = typename V::Record;
  Context& context = job.context;
  const std::size_t n = job.in.size;
  constexpr std::size_t key_column = sorted_column<SortJob<V, Key>>;
  if constexpr (key_column != no_column) {
    auto* order = context.arena.take<std::uint32_t>(n);
    sort_pairs<Native<Key, T>::descending>(context, job.in.address(column<key_column>, 0),
                                           job.out.address(column<key_column>, 0),
                                           number_records(context, n, also), order, n, job.facts.bits);
    return order;
  } else {
    auto* keys = context.arena.take<RadixKey<Key, T>>(n);
    auto* positions = number_records(context, n, ExtractKey<Key, V, Also>{job.in, keys, also});
    return sort_indices(context, keys, positions, n, job.facts.bits);
  }
}

// out.store(i, record), but for one column.
template <std::size_t Skipped, class V>
LAYOUTBENCH_HOST_DEVICE void store_except(const V& out, std::size_t i, const typename V::Record& record) {
  if constexpr (Skipped == no_column) {
    out.store(i, record);
  } else {
    for_each_field<typename V::Record>([&](auto field, auto at) {
      if constexpr (decltype(at)::index != Skipped) *out.address(at, i) = read_field(field, &record);
    });
  }
}

template <std::size_t Skipped = no_column, class In, class Out>
void gather_records(Context& context, In in, const std::uint32_t* order, Out out) {
  for_each_index(context, in.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    // A copy, so that every load is issued before the first store.
    const typename In::Record record = in.load(order[i]);
    store_except<Skipped>(out, i, record);
  });
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
