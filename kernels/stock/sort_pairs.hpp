// Radix sorts in which the payload rides along, with no gather.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "kernels/stock/keys.hpp"
#include "kernels/stock/primitives.hpp"
#include "kernels/stock/word.hpp"
#include "layouts/storage/soa.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <bool Reversed, class Key, class Value>
void sort_values(Context& context, const Key* keys, Key* sorted_keys, const Value* values,
                 Value* sorted_values, std::size_t n, BitRange bits) {
  sort_pairs<Reversed>(context, keys, sorted_keys, reinterpret_cast<const AsWord<Value>*>(values),
                       reinterpret_cast<AsWord<Value>*>(sorted_values), n, bits);
}

// Reads each object's key once, then sorts the pointers with the keys.
struct SortPointersByKey : Method {
  static constexpr const char* name = "stock_extract_keys";
  template <class L, class T, class Key>
  static constexpr bool serves = L::of_pointers;

  template <class V, class Key>
  static void run(const SortJob<V, Key>& job) {
    auto* keys = extract_keys<Key>(job.context, job.in);
    auto* sorted_keys = job.context.arena.template take<RadixKey<Key, typename V::Record>>(job.in.size);
    sort_values<false>(job.context, keys, sorted_keys, job.in.data, job.out.data, job.in.size,
                       job.facts.bits);
  }
};

template <class T, class = std::make_index_sequence<field_count<T>>>
inline constexpr bool has_narrow_columns = false;
template <class T, std::size_t... I>
inline constexpr bool has_narrow_columns<T, std::index_sequence<I...>> = ((FieldAt<T, I>::size <= 32) && ...);

// SortPairs once for each column.
struct SortColumns : Method {
  static constexpr const char* name = "stock_sort_columns";
  template <class L, class T, class Key>
  static constexpr bool serves = std::same_as<L, SoaLayout> && has_narrow_columns<T>;

  template <class T, class Key>
  static void run(const SortJob<Soa<T>, Key>& job) {
    constexpr std::size_t key_column = field_count<T> > 1 ? native_column<Key, T> : no_column;
    if constexpr (key_column != no_column) {
      sort_others<Native<Key, T>::descending, key_column>(job, job.in.address(column<key_column>, 0),
                                                          job.out.address(column<key_column>, 0),
                                                          native_bits<Key, T>(job.facts));
    } else {
      sort_others<false, no_column>(job, extract_keys<Key>(job.context, job.in),
                                    job.context.arena.template take<RadixKey<Key, T>>(job.in.size),
                                    job.facts.bits);
    }
  }

  template <bool Reversed, std::size_t KeyColumn, class Job, class Key>
  static void sort_others(const Job& job, const Key* keys, Key* sorted_keys, BitRange bits) {
    for_each_field<typename Job::Record>([&](auto /*field*/, auto at) {
      if constexpr (decltype(at)::index != KeyColumn) {
        sort_values<Reversed>(job.context, keys, sorted_keys, job.in.address(at, 0), job.out.address(at, 0),
                              job.in.size, bits);
      }
    });
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
