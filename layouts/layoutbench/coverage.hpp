// Decides whether a list of fields is the whole of a struct. A forgotten field would be lost in columns.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace layoutbench::detail {

// Converts to anything but an aggregate, so that each one in a braced list initialises one leaf member.
template <std::size_t>
struct AnyLeaf {
  template <class T>
    requires(!std::is_aggregate_v<T>)
  operator T() const;  // NOLINT(google-explicit-constructor)
};

template <class T, class Leaves>
inline constexpr bool takes_leaves = false;
template <class T, std::size_t... I>
inline constexpr bool takes_leaves<T, std::index_sequence<I...>> = requires { T{AnyLeaf<I>{}...}; };

template <class T, std::size_t Least = 1, std::size_t Most = sizeof(T)>
struct LeafCount {
  static constexpr std::size_t middle = (Least + Most + 1) / 2;
  static constexpr std::size_t value = std::conditional_t < std::is_aggregate_v<T> &&
                                       takes_leaves<T, std::make_index_sequence<middle>>,
                               LeafCount<T, middle, Most>, LeafCount < T, Least, middle - 1 >> ::value;
};
template <class T, std::size_t Count>
struct LeafCount<T, Count, Count> : std::integral_constant<std::size_t, Count> {};

struct Extent {
  std::size_t begin;
  std::size_t end;
};

template <class... Fields>
constexpr auto extents_in_order() {
  std::array<Extent, sizeof...(Fields)> extents{Extent{Fields::offset, Fields::offset + Fields::size}...};
  std::sort(extents.begin(), extents.end(), [](Extent a, Extent b) { return a.begin < b.begin; });
  return extents;
}

template <class... Fields>
constexpr bool fields_overlap() {
  const auto extents = extents_in_order<Fields...>();
  return std::adjacent_find(extents.begin(), extents.end(),
                            [](Extent a, Extent b) { return a.end > b.begin; }) != extents.end();
}

template <class T, class... Fields>
constexpr bool gaps_can_be_padding() {
  std::size_t end = 0;
  for (const Extent extent : extents_in_order<Fields...>()) {
    const std::size_t bits = extent.begin | alignof(T);
    if (extent.begin >= end + (bits & -bits)) return false;
    end = extent.end;
  }
  return sizeof(T) < end + alignof(T);
}

template <class T, class... Fields>
constexpr bool fields_are_complete() {
  if constexpr ((Fields::size + ...) >= sizeof(T)) {
    return true;
  } else if constexpr (std::is_aggregate_v<T>) {
    // A small member can hide where padding could be, but it would take one more initialiser.
    constexpr std::size_t listed = (LeafCount<typename Fields::Type>::value + ...);
    return gaps_can_be_padding<T, Fields...>() && !takes_leaves<T, std::make_index_sequence<listed + 1>>;
  } else {
    return gaps_can_be_padding<T, Fields...>();
  }
}

}  // namespace layoutbench::detail
