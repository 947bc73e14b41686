// The lists from which every case is made: each method runs on each layout that it serves.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "benchmarks/subject.hpp"
#include "kernels/method.hpp"
#include "layouts/storage/aos.hpp"
#include "layouts/storage/aosoa.hpp"
#include "layouts/storage/pointers.hpp"
#include "layouts/storage/soa.hpp"
#include "layouts/storage/virtual.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class... Items>
struct List {
  template <class Visit>
  static void for_each(Visit visit) {
    (visit(Items{}), ...);
  }
};

using AllLayouts = List<AosLayout, SoaLayout, ZipLayout, AosoaLayout, PointersLayout, OrderedPointersLayout,
                        VirtualLayout, VirtualHeapLayout>;

template <class... Layouts>
using ChosenOrAll = std::conditional_t<sizeof...(Layouts) == 0, AllLayouts, List<Layouts...>>;

template <class L, class T, class Key = NoKey>
using StorageOf = typename L::template Storage<T, Key>;

// The methods get a view that could write, as the library's users have. None does.
template <class T>
Aos<T> records_of(const Input& input) {
  return {reinterpret_cast<T*>(const_cast<std::byte*>(input.records)), input.n};
}

// The input in a layout, made once and shared by every method.
template <class L, class T, class Key = NoKey>
const StorageOf<L, T, Key>& stored(Input& input) {
  return input.shared<StorageOf<L, T, Key>>(input.context, records_of<T>(input), input.seed);
}

// The memory that a view's records take, with the objects behind its pointers.
template <class V>
double bytes_held(const V& view) {
  std::size_t bytes = is_pointers<V> ? view.size * sizeof(typename V::Record) : 0;
  for (const Region& region : view.regions()) bytes += region.bytes;
  return static_cast<double>(bytes);
}

template <class TrialType>
std::unique_ptr<Trial> make_trial(Input& input) {
  return std::make_unique<TrialType>(input);
}

// Adds the method M on the layout L to a subject.
template <class L, class M, class TrialType>
void enter(Subject& subject, std::string workload, std::string method = M::name) {
  Competitor competitor{std::move(workload), L::name,           std::move(method),
                        M::gpu_only,         M::waits_for_host, L::most_records};
  if constexpr (this_backend == Backend::gpu || !M::gpu_only) competitor.make_trial = make_trial<TrialType>;
  subject.competitors.push_back(std::move(competitor));
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
