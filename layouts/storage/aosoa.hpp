#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include <layoutbench/aosoa.hpp>

#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class Value, class Blocks, std::size_t Stride, std::size_t Alignment>
struct BlockReader {
  const std::byte* first;

  LAYOUTBENCH_HOST_DEVICE Value operator()(std::size_t i) const {
    return read_bytes<Value, Alignment>(first + i / Blocks::lanes * Blocks::block_bytes +
                                        i % Blocks::lanes * Stride);
  }
};

template <class T, std::size_t Lanes = 32>
struct AosoaStorage {
  static_assert(std::has_single_bit(Lanes), "the checks find a block by shifting");
  using Blocks = Aosoa<T, Lanes>;
  Blocks view;

  AosoaStorage(Context& context, Aos<T> records, std::uint64_t /*seed*/)
      : view(allocate(context.arena, records.size)) {
    copy_records(context, records, view);
  }

  static Blocks allocate(Arena& arena, std::size_t n) { return {arena.take_bytes(Blocks::bytes_for(n)), n}; }

  static std::vector<Strip> strips(Blocks of) {
    std::vector<Strip> result;
    std::size_t offset = 0;
    for_each_field<T>([&](auto field, auto /*column*/) {
      result.push_back({bytes_at(of.data, offset), field.size, Blocks::block_bytes,
                        static_cast<unsigned>(std::countr_zero(Blocks::lanes))});
      offset += Blocks::lanes * field.size;
    });
    return result;
  }

  template <class F>
  auto reader(F /*field*/) const {
    constexpr std::size_t index = split::column_holding<T, F::offset>;
    using Whole = FieldAt<T, index>;
    return BlockReader<typename F::Type, Blocks, Whole::size, F::alignment>{
        bytes_at(view.data, Blocks::lanes * field_bytes<T, index> + F::offset - Whole::offset)};
  }
};

struct AosoaLayout : Layout {
  static constexpr const char* name = "aosoa";
  template <class T>
  static constexpr bool holds = alignof(T) <= 32;
  template <class T, class Key>
  using Storage = AosoaStorage<T>;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
