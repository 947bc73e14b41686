// Makes views of what a caller already has: containers, iterators, zip iterators and separate vectors.
#pragma once

#include <thrust/type_traits/is_contiguous_iterator.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstddef>
#include <cuda/std/tuple>
#include <string>
#include <type_traits>

#include <layoutbench/aos.hpp>
#include <layoutbench/error.cuh>
#include <layoutbench/pointers.hpp>
#include <layoutbench/soa.hpp>

namespace layoutbench {

namespace detail {

template <class Iterator>
auto* address_of(Iterator iterator) {
  static_assert(thrust::is_contiguous_iterator_v<Iterator>,
                "layoutbench: the iterator must run through contiguous memory, or zip iterators that do");
  return thrust::unwrap_contiguous_iterator(iterator);
}

inline void require_same_size(std::size_t a, std::size_t b, const char* what) {
  if (a == b) return;
  throw Error(std::string(what) + " differ in size: " + std::to_string(a) + " and " + std::to_string(b));
}

}  // namespace detail

// Structs give Aos, pointers to objects give Pointers, and a zip iterator gives Soa.
template <class Iterator>
auto view(Iterator first, Iterator last) {
  if (last < first) throw Error("the range ends before it begins");
  const auto size = static_cast<std::size_t>(last - first);
  if constexpr (requires { first.get_iterator_tuple(); }) {
    return cuda::std::apply([size](auto... each) { return columns(size, detail::address_of(each)...); },
                            first.get_iterator_tuple());
  } else if constexpr (std::is_pointer_v<std::remove_pointer_t<decltype(detail::address_of(first))>>) {
    return Pointers{detail::address_of(first), size};
  } else {
    return Aos{detail::address_of(first), size};
  }
}

// Every call of the library does this to its arguments, so they may be views or containers.
template <class Data>
auto view(Data& data) {
  if constexpr (View<std::remove_const_t<Data>>) {
    return data;
  } else {
    static_assert(
        requires { data.data() + data.size(); },
        "layoutbench: pass a contiguous container, or a view such as Aos{pointer, size}");
    return view(data.data(), data.data() + data.size());
  }
}

// Separate containers of one size as the columns of one view.
template <class First, class... Rest>
auto zip(First& first, Rest&... rest) {
  (detail::require_same_size(first.size(), rest.size(), "the columns"), ...);
  return columns(first.size(), detail::address_of(first.data()), detail::address_of(rest.data())...);
}

}  // namespace layoutbench
