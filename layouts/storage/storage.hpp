// A layout is a tag with a `name` and a Storage<Record, Key>, which copies the input into the arena and has:
//
//   view                 the library's view of that copy
//   allocate(arena, n)   room for an output of the same type
//   strips(view)         where a view's bytes lie, for the checks
//   reader(field)        a functor from an index to that field's value. Its type does not depend on the
//                        field's offset, so a method that makes a pass for each field is compiled once.
#pragma once

#include <cstddef>
#include <cstdint>

#include <layoutbench/aos.hpp>

#include "layouts/storage/backend.hpp"
#include "layouts/storage/strip.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// The defaults of every layout.
struct Layout {
  static constexpr bool of_pointers = false;
  static constexpr std::uint64_t most_records = ~std::uint64_t{0};
  template <class T>
  static constexpr bool holds = true;

  // How a key or a field of the record T is reached in this layout's view.
  template <class T, class Key>
  using KeyFor = Key;
  template <class T, class F>
  using FieldFor = F;
};

// The key of storage that is not sorted.
struct NoKey {};

template <class In, class Out>
void copy_records(Context& context, In in, Out out) {
  for_each_index(context, in.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) { out.store(i, in.load(i)); });
}

template <class Value, std::size_t Stride = sizeof(Value), std::size_t Alignment = alignof(Value)>
struct StridedReader {
  const std::byte* first;

  LAYOUTBENCH_HOST_DEVICE Value operator()(std::size_t i) const {
    return read_bytes<Value, Alignment>(first + i * Stride);
  }
};

inline const std::byte* bytes_at(const void* memory, std::size_t offset = 0) {
  return static_cast<const std::byte*>(memory) + offset;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
