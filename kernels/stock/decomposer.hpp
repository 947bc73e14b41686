// CUB's radix sort of whole records, of up to 16 bytes. Every pass moves all of a record.
#pragma once

#include <cuda/std/tuple>

#include <concepts>
#include <type_traits>

#include "kernels/stock/keys.hpp"
#include "kernels/stock/primitives.hpp"
#include "layouts/storage/aos.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// CUB takes no decomposer for a record that is itself a number.
template <class T>
struct Boxed {
  T record;
};

template <class T, class Key>
struct Decomposer;
template <class T, bool Reversed, class... Fields>
struct Decomposer<T, NativeKey<Reversed, Fields...>> {
  LAYOUTBENCH_HOST_DEVICE cuda::std::tuple<typename Fields::Type&...> operator()(Boxed<T>& box) const {
    return {*reinterpret_cast<typename Fields::Type*>(reinterpret_cast<char*>(&box) + Fields::offset)...};
  }
};

struct RadixSortRecords : Method {
  static constexpr const char* name = "stock_decomposer";
  static constexpr bool gpu_only = true;
  template <class L, class T, class Key>
  static constexpr bool serves = std::same_as<L, AosLayout> && sizeof(T) <= 16 && Native<Key, T>::exists &&
                                 std::is_trivially_default_constructible_v<T>;

  template <class T, class Key>
  static void run(const SortJob<Aos<T>, Key>& job) {
    sort_decomposed<Native<Key, T>::descending>(job.context, reinterpret_cast<const Boxed<T>*>(job.in.data),
                                                reinterpret_cast<Boxed<T>*>(job.out.data), job.in.size,
                                                Decomposer<T, Native<Key, T>>{},
                                                native_bits<Key, T>(job.facts));
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
