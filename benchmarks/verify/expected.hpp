// The fields of records that an output is compared with.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "layouts/storage/aos.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// All ones, but for padding.
template <class T>
std::array<std::byte, sizeof(T)> value_bits() {
  Uninitialized<T> ones;
  std::memset(static_cast<void*>(&ones), 0xff, sizeof(T));
#if !defined(__CUDA_ARCH__) && !defined(__clang__)
  __builtin_clear_padding(&ones.value);
#endif
  return read_bytes<std::array<std::byte, sizeof(T)>>(&ones);
}

// A field that is itself a struct may have padding, which no copy has to keep.
template <class T>
std::vector<Strip> expected_strips(Context& context, Aos<T> records) {
  std::vector<Strip> strips = AosStorage<T>::strips(records);
  const std::byte* bits = upload(context, std::span<const std::byte>(value_bits<T>()));
  for (Strip& strip : strips) strip.value_bits = bits + (strip.first - bytes_at(records.data));
  return strips;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
