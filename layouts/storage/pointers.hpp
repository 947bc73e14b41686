#pragma once

#include <cstdint>
#include <vector>

#include <layoutbench/pointers.hpp>

#include "layouts/storage/random.hpp"
#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class Value, class Object, std::size_t Alignment>
struct PointerReader {
  Object* const* pointers;
  std::size_t offset;

  LAYOUTBENCH_HOST_DEVICE Value operator()(std::size_t i) const {
    return read_bytes<Value, Alignment>(reinterpret_cast<const std::byte*>(pointers[i]) + offset);
  }
};

// An array of pointers. Derived classes make the objects.
template <class Object>
struct PointerStorage {
  Pointers<Object> view;

  PointerStorage(Arena& arena, std::size_t n) : view(allocate(arena, n)) {}

  static Pointers<Object> allocate(Arena& arena, std::size_t n) { return {arena.take<Object*>(n), n}; }

  static std::vector<Strip> strips(Pointers<Object> of) {
    return {{reinterpret_cast<const std::byte*>(of.data), sizeof(void*), sizeof(void*)}};
  }

  template <class F>
  auto reader(F /*field*/) const {
    return PointerReader<typename F::Type, Object, F::alignment>{view.data, F::offset};
  }
};

template <class T>
void scatter_records(Context& context, Aos<T> records, Shuffle slot_of, Pointers<T> pointers) {
  T* slots = context.arena.take<T>(records.size);
  for_each_index(context, records.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    pointers.data[i] = slots + slot_of(i);
    pointers.store(i, records.load(i));
  });
}

template <class T>
void point_at_records(Context& context, Aos<T> records, Pointers<T> pointers) {
  for_each_index(context, records.size,
                 [=] LAYOUTBENCH_KERNEL(std::size_t i) { pointers.data[i] = records.data + i; });
}

template <class T>
struct ScatteredStorage : PointerStorage<T> {
  ScatteredStorage(Context& context, Aos<T> records, std::uint64_t seed)
      : PointerStorage<T>(context.arena, records.size) {
    scatter_records(context, records, Shuffle(records.size, seed), this->view);
  }
};

template <class T>
struct OrderedStorage : PointerStorage<T> {
  OrderedStorage(Context& context, Aos<T> records, std::uint64_t /*seed*/)
      : PointerStorage<T>(context.arena, records.size) {
    point_at_records(context, records, this->view);
  }
};

struct PointersLayout : Layout {
  static constexpr const char* name = "pointers";
  static constexpr bool of_pointers = true;
  template <class T, class Key>
  using Storage = ScatteredStorage<T>;
};

struct OrderedPointersLayout : PointersLayout {
  static constexpr const char* name = "pointers_ordered";
  template <class T, class Key>
  using Storage = OrderedStorage<T>;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
