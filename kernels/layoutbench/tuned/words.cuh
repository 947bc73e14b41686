// Records as plain words, in the widest loads and stores that their size and address allow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <layoutbench/aos.hpp>
#include <layoutbench/order.hpp>
#include <layoutbench/tuned/collective.cuh>

namespace layoutbench::tuned {

// The widest access that divides this many bytes.
__host__ __device__ constexpr std::size_t widest_access(std::size_t bytes) {
  return (bytes | 16) & -(bytes | 16);
}

template <std::size_t Count>
struct alignas(widest_access(4 * Count)) Words {
  u32 words[Count];
};

template <class T>
using WordsFor = Words<(sizeof(T) + 3) / 4>;

// What one load or store of this many bytes moves.
template <std::size_t Bytes>
using Access = std::conditional_t < Bytes<4, Unsigned<Bytes>, Words<(Bytes + 3) / 4>>;

// For values in registers, which the compiler merely renames.
template <class To, class From>
__device__ To same_bytes(const From& from, std::size_t offset = 0) {
  Uninitialized<To> to;
  memcpy(static_cast<void*>(&to), reinterpret_cast<const char*>(&from) + offset,
         sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to.value;
}

// Records that lie whole, Stride bytes apart: a caller's array of structs, or padded copies in the scratch.
template <class T, std::size_t Stride, std::size_t Alignment>
struct Rows {
  using Record = T;
  static constexpr std::size_t stride = Stride;
  static constexpr std::size_t widest = widest_access(Stride);
  static constexpr std::size_t surest = Alignment < widest ? Alignment : widest;

  char* data;

  __device__ bool allows_widest() const {
    return surest == widest || reinterpret_cast<std::uintptr_t>(data) % widest == 0;
  }

  template <class Word>
  __device__ Word* words(std::size_t i) const {
    return reinterpret_cast<Word*>(data + i * Stride);
  }

  template <class F>
  __device__ auto get(F field, std::size_t i) const {
    return read_field(field, data + i * Stride);
  }
};

template <class V>
inline constexpr bool is_rows = false;
template <class T, std::size_t Stride, std::size_t Alignment>
inline constexpr bool is_rows<Rows<T, Stride, Alignment>> = true;

// Rows move fastest in 16-byte words. The items of a 64-bit key leave the scratch only 7 bytes for padding.
template <class T, class Key>
inline constexpr std::size_t row_word = sizeof(Key) == 8 && -sizeof(T) % 16 > 7 ? 8 : 16;

template <class T, class Key, std::size_t Word = row_word<T, Key>>
using PaddedRows = Rows<T, divide_up(sizeof(T), Word) * Word, Word>;

// Views that differ in const alone share their kernels.
template <class V>
auto without_const(const V& view) {
  return read_bytes<typename V::Writable>(&view);
}

// The form in which kernels move a view's records.
template <class V>
auto for_kernels(const V& view) {
  if constexpr (is_aos<V>) {
    using T = typename V::Record;
    return Rows<T, sizeof(T), alignof(T)>{reinterpret_cast<char*>(without_const(view).data)};
  } else {
    return without_const(view);
  }
}

}  // namespace layoutbench::tuned
