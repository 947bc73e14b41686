// An array of pointers to objects, which may be polymorphic. Sorting it moves the pointers and no object.
#pragma once

#include <cstddef>
#include <type_traits>

#include <layoutbench/aos.hpp>

namespace layoutbench {

// Pointer is T* const where the array itself is read-only.
template <class T, class Pointer = T*>
struct Pointers {
  using Record = std::remove_const_t<T>;
  using Writable = Pointers<T>;
  static constexpr bool writable = !std::is_const_v<Pointer>;

  Pointer* data;
  std::size_t size;

  LAYOUTBENCH_HOST_DEVICE T& load(std::size_t i) const { return *data[i]; }
  LAYOUTBENCH_HOST_DEVICE void store(std::size_t i, const Record& record) const { *data[i] = record; }

  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto locate(F /*field*/, std::size_t i) const {
    return locate_field(FieldOf<Record, F>{}, data[i]);
  }
  template <class F>
  LAYOUTBENCH_HOST_DEVICE auto get(F field, std::size_t i) const {
    return locate(field, i).read();
  }

  // The pointers themselves, as records.
  LAYOUTBENCH_HOST_DEVICE Aos<Pointer> addresses() const { return {data, size}; }

  auto regions() const { return addresses().regions(); }
};

template <class T>
Pointers(T**, std::size_t) -> Pointers<T>;
template <class T>
Pointers(T* const*, std::size_t) -> Pointers<T, T* const>;

template <class V>
inline constexpr bool is_pointers = false;
template <class T, class Pointer>
inline constexpr bool is_pointers<Pointers<T, Pointer>> = true;

}  // namespace layoutbench
