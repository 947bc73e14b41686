// The record that bare columns make together. A key functor reads it with get<I>(row).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include <layoutbench/record.hpp>

namespace layoutbench {

namespace detail {

// The most aligned columns come first, which leaves no gap between them.
template <class... Types>
constexpr std::size_t offset_in_row(std::size_t index) {
  const std::array sizes{sizeof(Types)...};
  const std::array alignments{alignof(Types)...};
  std::size_t offset = 0;
  for (std::size_t other = 0; other < sizes.size(); ++other) {
    if (alignments[other] > alignments[index] || (alignments[other] == alignments[index] && other < index)) {
      offset += sizes[other];
    }
  }
  return offset;
}

}  // namespace detail

template <class... Types>
struct Row {
  static constexpr std::size_t alignment = std::max({alignof(Types)...});
  alignas(alignment) unsigned char bytes[(sizeof(Types) + ...)];

  // Not an aggregate, so that its bytes are not taken for fields that the description forgot.
  Row() = default;
};

template <class... Types>
constexpr auto layoutbench_describe(LayoutbenchTag<Row<Types...>> /*tag*/) {
  return []<std::size_t... I>(std::index_sequence<I...>) {
    return Description<Row<Types...>, Field<Row<Types...>, Types, detail::offset_in_row<Types...>(I)>...>{
        "Row", {}};
  }(std::index_sequence_for<Types...>{});
}

template <std::size_t I, class... Types>
LAYOUTBENCH_HOST_DEVICE auto get(const Row<Types...>& row) {
  return read_field(FieldOf<Row<Types...>, Column<I>>{}, &row);
}

}  // namespace layoutbench
