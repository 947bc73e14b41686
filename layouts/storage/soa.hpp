#pragma once

#include <cstdint>
#include <vector>

#include <layoutbench/soa.hpp>

#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class T>
struct SoaStorage {
  Soa<T> view;

  SoaStorage(Context& context, Aos<T> records, std::uint64_t /*seed*/)
      : view(allocate(context.arena, records.size)) {
    copy_records(context, records, view);
  }

  static Soa<T> allocate(Arena& arena, std::size_t n) {
    Soa<T> result{{}, n};
    for_each_field<T>(
        [&](auto field, auto at) { result.columns[at.index] = arena.take_bytes(n, field.size); });
    return result;
  }

  static std::vector<Strip> strips(const Soa<T>& of) {
    std::vector<Strip> result;
    for_each_field<T>([&](auto field, auto at) {
      result.push_back({bytes_at(of.columns[at.index]), field.size, field.size});
    });
    return result;
  }

  template <class F>
  auto reader(F /*field*/) const {
    constexpr std::size_t index = split::column_holding<T, F::offset>;
    using Whole = FieldAt<T, index>;
    return StridedReader<typename F::Type, Whole::size, F::alignment>{
        bytes_at(view.columns[index], F::offset - Whole::offset)};
  }
};

struct SoaLayout : Layout {
  static constexpr const char* name = "soa";
  template <class T, class Key>
  using Storage = SoaStorage<T>;
};

// The same columns, addressed as whole records.
struct ZipLayout : SoaLayout {
  static constexpr const char* name = "zip";
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
