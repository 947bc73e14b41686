// What every layout offers: a cheap view of memory that somebody else owns.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include <layoutbench/record.hpp>

namespace layoutbench {

// One contiguous part of a view's memory.
struct Region {
  const void* begin;
  std::size_t bytes;
  std::size_t alignment;
};

// Besides these, a view has store(i, record), get(field, i) and, for where that lies, locate(field, i).
// One over const records cannot be an output.
template <class V>
concept View = requires(const V view, std::size_t i) {
  typename V::Record;
  { view.size } -> std::convertible_to<std::size_t>;
  { V::writable } -> std::convertible_to<bool>;
  view.load(i);
  view.regions();
};

}  // namespace layoutbench
