// Array of structs of arrays: blocks of Lanes records, each block split into columns.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <layoutbench/split.hpp>

namespace layoutbench {

// The bytes of one record's first Count fields, without padding.
template <class T, std::size_t Count = field_count<T>, class = std::make_index_sequence<Count>>
inline constexpr std::size_t field_bytes = 0;
template <class T, std::size_t Count, std::size_t... I>
inline constexpr std::size_t field_bytes<T, Count, std::index_sequence<I...>> =
    (0 + ... + FieldAt<T, I>::size);

template <Described T, std::size_t Lanes = 32>
struct Aosoa {
  static_assert(Lanes % alignof(T) == 0, "layoutbench: Lanes must be a multiple of the record's alignment");

  using Record = std::remove_const_t<T>;
  using Writable = Aosoa<Record, Lanes>;
  static constexpr bool writable = !std::is_const_v<T>;
  static constexpr std::size_t lanes = Lanes;
  static constexpr std::size_t block_bytes = Lanes * field_bytes<Record>;

  std::conditional_t<writable, void*, const void*> data;
  std::size_t size;

  static constexpr std::size_t bytes_for(std::size_t size) {
    return (size + Lanes - 1) / Lanes * block_bytes;
  }

  template <std::size_t I>
  LAYOUTBENCH_HOST_DEVICE auto* address(Column<I> /*column*/, std::size_t i) const {
    using Type =
        std::conditional_t<writable, typename FieldAt<T, I>::Type, const typename FieldAt<T, I>::Type>;
    auto* block =
        static_cast<std::conditional_t<writable, char, const char>*>(data) + i / Lanes * block_bytes;
    return reinterpret_cast<Type*>(block + Lanes * field_bytes<Record, I>) + i % Lanes;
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

  std::array<Region, 1> regions() const { return {Region{data, bytes_for(size), alignof(Record)}}; }
};

}  // namespace layoutbench
