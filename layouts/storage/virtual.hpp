// Pointers to objects of two classes, mixed at random. A vtable is only valid where it was made, so the
// objects are constructed on the back end, and must be used from the same compilation unit.
#pragma once

#include <cstdint>
#include <exception>
#include <new>

#include "layouts/storage/objects.hpp"
#include "layouts/storage/pointers.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

LAYOUTBENCH_HOST_DEVICE inline bool is_large_object(std::uint64_t seed, std::size_t i) {
  return Random(~seed, i).next() % 2 == 0;
}

template <class T, class Key>
void construct_scattered(Context& context, Aos<T> records, std::uint64_t seed, Object<T, Key>** objects) {
  auto* slots = context.arena.take<LargeObject<T, Key>>(records.size);
  const Shuffle slot_of(records.size, seed);
  for_each_index(context, records.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    void* slot = slots + slot_of(i);
    if (is_large_object(seed, i)) {
      objects[i] = ::new (slot) LargeObject<T, Key>(records.load(i));
    } else {
      objects[i] = ::new (slot) SmallObject<T, Key>(records.load(i));
    }
  });
}

// False if the heap ran out.
template <class T, class Key>
bool new_objects(Context& context, Aos<T> records, std::uint64_t seed, Object<T, Key>** objects) {
  return no_index == least(context, records.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
           if (is_large_object(seed, i)) {
             objects[i] = new LargeObject<T, Key>(records.load(i));
           } else {
             objects[i] = new SmallObject<T, Key>(records.load(i));
           }
           return objects[i] == nullptr ? i : no_index;
         });
}

template <class Base>
void delete_objects(Context& context, Pointers<Base> objects) {
  for_each_index(context, objects.size, [=] LAYOUTBENCH_KERNEL(std::size_t i) { delete objects.data[i]; });
}

template <class T, class Key>
struct VirtualStorage : PointerStorage<Object<T, Key>> {
  VirtualStorage(Context& context, Aos<T> records, std::uint64_t seed)
      : PointerStorage<Object<T, Key>>(context.arena, records.size) {
    construct_scattered(context, records, seed, this->view.data);
  }
};

template <class T, class Key>
class HeapStorage : public PointerStorage<Object<T, Key>> {
 public:
  HeapStorage(Context& context, Aos<T> records, std::uint64_t seed)
      : PointerStorage<Object<T, Key>>(context.arena, records.size), context_(&context) {
    if (!new_objects(context, records, seed, this->view.data)) {
      delete_objects(context, this->view);
      throw OutOfMemory("the objects do not fit in the heap");
    }
  }

  HeapStorage(const HeapStorage&) = delete;
  HeapStorage& operator=(const HeapStorage&) = delete;

  ~HeapStorage() {
    try {
      delete_objects(*context_, this->view);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
      // Only after a fault, which its case has reported.
    }
  }

 private:
  Context* context_;
};

struct VirtualLayout : PointersLayout {
  static constexpr const char* name = "virtual";
  template <class T, class Key>
  using Storage = VirtualStorage<T, Key>;

  template <class T, class Key>
  using KeyFor = VirtualKey<T, Key>;
  template <class T, class F>
  using FieldFor = Field<Object<T, NoKey>, typename F::Type, Object<T, NoKey>::record_offset + F::offset>;
};

struct VirtualHeapLayout : VirtualLayout {
  static constexpr const char* name = "virtual_heap";
  static constexpr std::uint64_t most_records = std::uint64_t{1} << 20U;
  template <class T>
  static constexpr bool holds = alignof(T) <= 16;  // all that malloc promises
  template <class T, class Key>
  using Storage = HeapStorage<T, Key>;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
