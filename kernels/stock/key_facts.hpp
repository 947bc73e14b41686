// Looks at the keys, outside any timing, for what a user would know about them.
#pragma once

#include <cuda/std/bit>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "kernels/stock/keys.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// Counts from the least significant word.
LAYOUTBENCH_HOST_DEVICE inline std::uint64_t word_of(std::uint64_t image, int /*word*/) { return image; }
template <int Words>
LAYOUTBENCH_HOST_DEVICE std::uint64_t word_of(const WideImage<Words>& image, int word) {
  return image.words[Words - 1 - word];
}

// How many bits at one end of a word are the same in every key: 64 if all are.
template <class Key, class T>
int constant_bits(Context& context, Aos<T> records, int word, bool leading) {
  return static_cast<int>(least(context, records.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    const std::uint64_t changed =
        word_of(encode(Key{}, records, i), word) ^ word_of(encode(Key{}, records, 0), word);
    return static_cast<std::uint64_t>(leading ? cuda::std::countl_zero(changed)
                                              : cuda::std::countr_zero(changed));
  }));
}

template <class F, class T>
bool has_nan(Context& context, Aos<T> records) {
  return no_index != least(context, records.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
           const auto value = records.get(F{}, i);
           return value == value ? no_index : i;  // NOLINT(misc-redundant-expression)
         });
}

template <class T, bool Reversed, class... Fields>
bool any_nan(Context& context, Aos<T> records, NativeKey<Reversed, Fields...> /*key*/) {
  return (has_nan<Fields>(context, records) || ...);
}

// Keys that are all equal get their whole width: nobody who knew that would sort them.
template <class Key, class T>
KeyFacts find_key_facts(Context& context, Aos<T> records) {
  KeyFacts facts{.bits = {0, key_bits<Key, T>}};
  bool varies = false;
  for (int word = 0; word * 64 < key_bits<Key, T> && records.size > 0; ++word) {
    const int trailing = constant_bits<Key>(context, records, word, false);
    if (trailing == 64) continue;
    if (!varies) facts.bits.begin = word * 64 + trailing;
    facts.bits.end = word * 64 + 64 - constant_bits<Key>(context, records, word, true);
    varies = true;
  }
  if constexpr (Native<Key, T>::has_floats) facts.has_nan = any_nan(context, records, Native<Key, T>{});
  return facts;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
