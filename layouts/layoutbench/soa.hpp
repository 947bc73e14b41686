// Struct of arrays: one array for each listed field, anywhere in memory.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <layoutbench/row.hpp>
#include <layoutbench/split.hpp>

namespace layoutbench {

template <Described T>
struct Soa {
  using Record = std::remove_const_t<T>;
  using Writable = Soa<Record>;
  static constexpr bool writable = !std::is_const_v<T>;

  std::conditional_t<writable, void*, const void*> columns[field_count<T>];
  std::size_t size;

  template <std::size_t I>
  LAYOUTBENCH_HOST_DEVICE auto* address(Column<I> /*column*/, std::size_t i) const {
    using Type = typename FieldAt<T, I>::Type;
    return static_cast<std::conditional_t<writable, Type, const Type>*>(columns[I]) + i;
  }

  LAYOUTBENCH_HOST_DEVICE Record load(std::size_t i) const { return split::load(*this, i); }
  LAYOUTBENCH_HOST_DEVICE void store(std::size_t i, const Record& record) const {
    split::store(*this, i, record);
  }

  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto locate(F field, std::size_t i) const {
    return split::locate(*this, field, i);
  }
  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto get(F field, std::size_t i) const {
    return locate(field, i).read();
  }

  auto regions() const {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return std::array{
          Region{columns[I], size * FieldAt<T, I>::size, alignof(typename FieldAt<T, I>::Type)}...};
    }(std::make_index_sequence<field_count<T>>{});
  }
};

// Separate arrays as one view, with no struct to describe: columns(n, keys, xs, ys).
template <class... Types>
auto columns(std::size_t size, Types*... arrays) {
  using Record = Row<std::remove_const_t<Types>...>;
  return Soa<std::conditional_t<(std::is_const_v<Types> || ...), const Record, Record>>{{arrays...}, size};
}

}  // namespace layoutbench
