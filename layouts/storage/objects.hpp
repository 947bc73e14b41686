// Polymorphic objects that hold a record and give its sort key through a virtual call.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <type_traits>
#include <utility>

#include <layoutbench/key.hpp>

#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// A key's image as the words that a virtual function can return: one, unless it has more than 64 bits.
template <class T, class Key>
struct KeyWords {
  static constexpr int count = (key_bits<Key, T> + 63) / 64;
  using Word = Unsigned<key_bits<Key, T> / 8>;

  LAYOUTBENCH_HOST_DEVICE static Word of(const T& record, [[maybe_unused]] int word) {
    if constexpr (count == 1) {
      return static_cast<Word>(encode(Key{}, record));
    } else {
      return encode(Key{}, record).words[word];
    }
  }
};

template <class T>
struct KeyWords<T, NoKey> {
  using Word = std::uint32_t;
  LAYOUTBENCH_HOST_DEVICE static Word of(const T& /*record*/, int /*word*/) { return 0; }
};

template <class T, class Key>
struct Object {
  using Word = typename KeyWords<T, Key>::Word;
  static constexpr std::size_t record_offset =
      std::max(sizeof(void*), alignof(T));  // after the vtable pointer

  T record;

  LAYOUTBENCH_HOST_DEVICE explicit Object(const T& contents) : record(contents) {}
  LAYOUTBENCH_HOST_DEVICE virtual ~Object() {}
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE virtual Word key(int word) const = 0;

  // Device code has no exceptions. With these, `new` gives a null pointer when the heap is full.
  LAYOUTBENCH_HOST_DEVICE static void* operator new(std::size_t bytes) noexcept { return malloc(bytes); }
  LAYOUTBENCH_HOST_DEVICE static void operator delete(void* object) { free(object); }
};

template <class T, class Key>
struct SmallObject final : Object<T, Key> {
  LAYOUTBENCH_HOST_DEVICE explicit SmallObject(const T& contents) : Object<T, Key>(contents) {}
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE typename Object<T, Key>::Word key(int word) const override {
    return KeyWords<T, Key>::of(this->record, word);
  }
};

template <class T, class Key>
struct LargeObject final : Object<T, Key> {
  std::uint8_t more[alignof(T) > 16 ? alignof(T) : 16] = {};

  LAYOUTBENCH_HOST_DEVICE explicit LargeObject(const T& contents) : Object<T, Key>(contents) {}
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE typename Object<T, Key>::Word key(int word) const override {
    return KeyWords<T, Key>::of(this->record, word);
  }
};

template <class T, class Key, int Word>
struct VirtualKeyWord {
  LAYOUTBENCH_HOST_DEVICE typename Object<T, Key>::Word operator()(const Object<T, Key>& object) const {
    return object.key(Word);
  }
};

template <class T, class Key, int... Word>
auto virtual_key(std::integer_sequence<int, Word...> /*words*/) {
  return by(VirtualKeyWord<T, Key, Word>{}...);
}

template <class T, class Key>
using VirtualKey = decltype(virtual_key<T, Key>(std::make_integer_sequence<int, KeyWords<T, Key>::count>{}));

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
