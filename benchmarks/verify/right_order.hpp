// Takes one of the library's keys apart into plain numbers, without its encoding, and finds their order.
#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include <layoutbench/key.hpp>

#include "benchmarks/verify/reference.hpp"
#include "layouts/storage/storage.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class F, class T>
Numbers numbers_of_field(Aos<T> records) {
  return {{bytes_at(records.data, F::offset), F::size, sizeof(T)}, kind_of<typename F::Type>()};
}

// On the back end, since a functor may be device code, and may round differently there.
template <class Functor, class T>
Numbers numbers_of_functor(Context& context, Aos<T> records) {
  using Value = std::remove_cvref_t<std::invoke_result_t<const Functor&, const T&>>;
  auto* values = context.arena.take<Value>(records.size);
  for_each_index(context, records.size,
                 [=] LAYOUTBENCH_KERNEL(std::size_t i) { values[i] = Functor{}(records.data[i]); });
  return {{bytes_at(values), sizeof(Value), sizeof(Value)}, kind_of<Value>()};
}

template <class T>
class RightOrderFinder {
 public:
  RightOrderFinder(Context& context, Aos<T> records) : context_(&context), records_(records) {}

  template <class Key>
  void find(Key key, std::uint32_t* positions) {
    const ArenaScope scope(context_->arena);
    add(key, false);
    find_right_order(*context_, parts_, records_.size, positions);
  }

 private:
  template <class Key>
  void add(Key /*key*/, bool descending) {
    if constexpr (is_field<FieldOf<T, Key>>) {
      parts_.push_back(numbers_of_field<FieldOf<T, Key>>(records_));
    } else {
      parts_.push_back(numbers_of_functor<Key>(*context_, records_));
    }
    parts_.back().descending = descending;
  }

  template <class Key>
  void add(Descending<Key> key, bool descending) {
    add(key.key, !descending);
  }

  template <class First, class Second>
  void add(Compound<First, Second> key, bool descending) {
    add(key.first, descending);
    add(key.second, descending);
  }

  Context* context_;
  Aos<T> records_;
  std::vector<Numbers> parts_;
};

template <class T, class Key>
struct RightOrder {
  std::uint32_t* positions;

  RightOrder(Context& context, Aos<T> records) : positions(context.arena.take<std::uint32_t>(records.size)) {
    RightOrderFinder<T>(context, records).find(Key{}, positions);
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
