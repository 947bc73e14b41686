// The convert workload: from each layout that holds the records themselves to each other.
#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "benchmarks/verify/check.hpp"
#include "benchmarks/verify/expected.hpp"
#include "benchmarks/workloads/matrix.hpp"
#include "benchmarks/workloads/tuned.hpp"
#include "kernels/stock/copy.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

using ConvertibleLayouts = List<AosLayout, SoaLayout, AosoaLayout>;
using ConvertMethods = List<CopyRecords, Tuned>;

template <class From, class To, class M, class T>
class ConvertTrial : public Trial {
  using Destination = StorageOf<To, T>;

 public:
  explicit ConvertTrial(Input& input)
      : job_{input.context, stored<From, T>(input).view, {}},
        source_(expected_strips(input.context, records_of<T>(input))) {}

  void prepare() override { job_.out = Destination::allocate(job_.context.arena, job_.in.size); }
  void run() override { M::run(job_); }
  std::string check() override {
    return check_records(job_.context, source_, Destination::strips(job_.out), job_.in.size);
  }
  [[nodiscard]] std::uint64_t useful_bytes() const override { return job_.in.size * 2 * field_bytes<T>; }
  std::map<std::string, double> counters() override {
    return {{"buffer_bytes", bytes_held(job_.in) + bytes_held(job_.out)}};
  }

 private:
  ConvertJob<decltype(StorageOf<From, T>::view), decltype(Destination::view)> job_;
  std::vector<Strip> source_;
};

template <class T>
void add_convert(Subject& subject) {
  ConvertibleLayouts::for_each([&]<class From>(From) {
    ConvertibleLayouts::for_each([&]<class To>(To) {
      if constexpr (!std::same_as<From, To> && From::template holds<T> && To::template holds<T>) {
        ConvertMethods::for_each([&]<class M>(M) {
          enter<From, M, ConvertTrial<From, To, M, T>>(subject, "convert",
                                                       M::name + std::string("_to_") + To::name);
        });
      }
    });
  });
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
