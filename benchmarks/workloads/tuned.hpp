// The library, as a method of each workload.
#pragma once

#include "kernels/method.hpp"

#ifdef __CUDACC__
#include "benchmarks/workloads/library_calls.cuh"
#else
namespace layoutbench::inline on_cpu {
struct LibraryCalls {};  // a unit for the CPU only lists the method
}  // namespace layoutbench::inline on_cpu
#endif

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct Tuned : Method, LibraryCalls {
  static constexpr const char* name = "tuned";
  static constexpr bool gpu_only = true;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
