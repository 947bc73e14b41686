// Access to records whose fields lie apart. Such a layout is one function: view.address(column, i).
#pragma once

#include <cstddef>
#include <utility>

#include <layoutbench/view.hpp>

namespace layoutbench::split {

// The column that holds the byte at this offset of the record.
template <class T, std::size_t Offset, class = std::make_index_sequence<field_count<T>>>
inline constexpr std::size_t column_holding = 0;
template <class T, std::size_t Offset, std::size_t... I>
inline constexpr std::size_t column_holding<T, Offset, std::index_sequence<I...>> =
    ((Offset - FieldAt<T, I>::offset < FieldAt<T, I>::size ? I : 0) + ...);

// The field may be a part of a column, such as one element of an array.
template <class V, class F>
LAYOUTBENCH_HOST_DEVICE auto locate(const V& view, F /*field*/, std::size_t i) {
  using Wanted = FieldOf<typename V::Record, F>;
  constexpr std::size_t index = column_holding<typename V::Record, Wanted::offset>;
  using Whole = FieldAt<typename V::Record, index>;
  using Part = Field<typename Whole::Type, typename Wanted::Type, Wanted::offset - Whole::offset>;
  static_assert(Part::offset + Part::size <= Whole::size, "layoutbench: this field spans several columns");
  return locate_field(Part{}, view.address(Column<index>{}, i));
}

template <class V>
LAYOUTBENCH_HOST_DEVICE typename V::Record load(const V& view, std::size_t i) {
  Uninitialized<typename V::Record> record;
  for_each_field<typename V::Record>(
      [&](auto field, auto index) { write_field(field, &record.value, *view.address(index, i)); });
  return record.value;
}

template <class V>
LAYOUTBENCH_HOST_DEVICE void store(const V& view, std::size_t i, const typename V::Record& record) {
  for_each_field<typename V::Record>(
      [&](auto field, auto index) { *view.address(index, i) = read_field(field, &record); });
}

}  // namespace layoutbench::split
