#pragma once

#include <cstdint>
#include <vector>

#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// The input already is an array of structs, so nothing is copied.
template <class T>
struct AosStorage {
  Aos<T> view;

  AosStorage(Context& /*context*/, Aos<T> records, std::uint64_t /*seed*/) : view(records) {}

  static Aos<T> allocate(Arena& arena, std::size_t n) { return {arena.take<T>(n), n}; }

  static std::vector<Strip> strips(Aos<T> of) {
    std::vector<Strip> result;
    for_each_field<T>([&](auto field, auto /*column*/) {
      result.push_back({bytes_at(of.data, field.offset), field.size, sizeof(T)});
    });
    return result;
  }

  template <class F>
  auto reader(F /*field*/) const {
    return StridedReader<typename F::Type, sizeof(T), F::alignment>{bytes_at(view.data, F::offset)};
  }
};

struct AosLayout : Layout {
  static constexpr const char* name = "aos";
  template <class T, class Key>
  using Storage = AosStorage<T>;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
