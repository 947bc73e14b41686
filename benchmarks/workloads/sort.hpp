// The sort workload.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "benchmarks/verify/check.hpp"
#include "benchmarks/verify/expected.hpp"
#include "benchmarks/verify/right_order.hpp"
#include "benchmarks/workloads/matrix.hpp"
#include "benchmarks/workloads/tuned.hpp"
#include "kernels/idiom/comparator.hpp"
#include "kernels/idiom/sort_by_key.hpp"
#include "kernels/stock/decomposer.hpp"
#include "kernels/stock/gather.hpp"
#include "kernels/stock/key_facts.hpp"
#include "kernels/stock/pack.hpp"
#include "kernels/stock/sort_pairs.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

using SortMethods = List<ComparatorSort, SortByKey, SortIndicesByKey, RadixSortRecords, GatherRecords,
                         GatherWords, GatherColumns, SortColumns, PackAndGather, SortPointersByKey, Tuned>;

template <class T, class Key>
struct SharedKeyFacts : KeyFacts {
  explicit SharedKeyFacts(Input& input)
      : KeyFacts(find_key_facts<Key>(input.context, records_of<T>(input))) {}
};

template <class L, class M, class T, class Key>
class SortTrial : public Trial {
  using Storage = StorageOf<L, T, Key>;
  using Job = SortJob<decltype(Storage::view), typename L::template KeyFor<T, Key>>;

 public:
  explicit SortTrial(Input& input)
      : order_(input.shared<RightOrder<T, Key>>(input.context, records_of<T>(input)).positions),
        job_{input.context, stored<L, T, Key>(input).view, {}, input.shared<SharedKeyFacts<T, Key>>(input)},
        source_(L::of_pointers ? Storage::strips(job_.in)
                               : expected_strips(input.context, records_of<T>(input))) {}

  void prepare() override {
    job_.out = Storage::allocate(job_.context.arena, job_.in.size);
    scratch_mark_ = job_.context.arena.used();
    if constexpr (M::in_place) {
      const auto from = job_.in.regions();
      const auto to = job_.out.regions();
      for (std::size_t r = 0; r < from.size(); ++r) {
        copy_memory(job_.context, const_cast<void*>(to[r].begin), from[r].begin, from[r].bytes);
      }
    }
  }

  void run() override { M::run(job_); }

  std::string check() override {
    return check_records(job_.context, source_, Storage::strips(job_.out), job_.in.size, order_);
  }

  [[nodiscard]] std::uint64_t useful_bytes() const override {
    return job_.in.size * (L::of_pointers ? 2 * sizeof(void*) + key_bits<Key, T> / 8 : 2 * field_bytes<T>);
  }

  std::map<std::string, double> counters() override {
    std::map<std::string, double> result;
    if constexpr (requires { M::counters(job_); }) {
      job_.context.arena.rewind(scratch_mark_);
      result = M::counters(job_);
    }
    result["buffer_bytes"] = bytes_held(job_.in);
    if constexpr (!M::in_place) {
      for (const Region& region : job_.out.regions())
        result["buffer_bytes"] += static_cast<double>(region.bytes);
    }
    return result;
  }

  void add_answer(Answers& answers) override {
    if (!answers.order) answers.order = download(job_.context, order_, job_.in.size);
  }

 private:
  const std::uint32_t* order_;
  Job job_;
  std::vector<Strip> source_;
  std::size_t scratch_mark_ = 0;
};

// Adds every way to sort T on the given layouts, or on all. Only the key's type is kept, so a functor in it
// must have no state.
template <class T, class... Layouts, class Key>
void add_sort(Subject& subject, Key /*key*/) {
  ChosenOrAll<Layouts...>::for_each([&]<class L>(L) {
    if constexpr (L::template holds<T>) {
      SortMethods::for_each([&]<class M>(M) {
        if constexpr (M::template serves<L, T, Key>) enter<L, M, SortTrial<L, M, T, Key>>(subject, "sort");
      });
    }
  });
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
