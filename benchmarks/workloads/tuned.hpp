// The library, as a method of each workload. A unit for the CPU can only list these.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "kernels/method.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct Tuned : Method {
  static constexpr const char* name = "tuned";
  static constexpr bool gpu_only = true;

  template <class V, class Key>
  static void run(const SortJob<V, Key>& job);
  template <class V, class Key>
  static std::map<std::string, double> counters(const SortJob<V, Key>& job);

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job);
  template <class Storage, class... Fields>
  static std::vector<Maximum> collect(const MaxJob<Storage, Fields...>& job);

  template <class In, class Out>
  static void run(const ConvertJob<In, Out>& job);
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND

#ifdef __CUDACC__
#include "benchmarks/workloads/tuned.cuh"
#endif
