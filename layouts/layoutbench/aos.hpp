// Array of structs: whole records, one after another. The struct needs no description.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include <layoutbench/view.hpp>

namespace layoutbench {

template <class T>
struct Aos {
  using Record = std::remove_const_t<T>;
  using Writable = Aos<Record>;
  static constexpr bool writable = !std::is_const_v<T>;

  T* data;
  std::size_t size;

  LAYOUTBENCH_HOST_DEVICE const Record& load(std::size_t i) const { return data[i]; }
  LAYOUTBENCH_HOST_DEVICE void store(std::size_t i, const Record& record) const { data[i] = record; }

  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto locate(F /*field*/, std::size_t i) const {
    return locate_field(FieldOf<Record, F>{}, data + i);
  }
  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto get(F field, std::size_t i) const {
    return locate(field, i).read();
  }

  std::array<Region, 1> regions() const {
    return {Region{static_cast<const void*>(data), size * sizeof(Record), alignof(Record)}};
  }
};

template <class T>
Aos(T*, std::size_t) -> Aos<T>;

template <class V>
inline constexpr bool is_aos = false;
template <class T>
inline constexpr bool is_aos<Aos<T>> = true;

}  // namespace layoutbench
