// The building blocks of the stock recipes: CUB's on the GPU, and Thrust's equivalents on the CPU.
#pragma once

#ifdef __CUDACC__
#include "kernels/stock/primitives_gpu.cuh"
#else
#include "kernels/stock/primitives_cpu.hpp"
#endif

#include <thrust/sort.h>

#include <cstdint>

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class Key, class Value>
void thrust_sort_by_key(Context& context, Key* keys, Value* values, std::size_t n) {
  thrust::stable_sort_by_key(policy(context), keys, keys + n, values);
}

// Each takes seconds to compile and most records need them, so primitives.cpp has them once for all.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are keywords and a type
#define LAYOUTBENCH_COMMON_SORTS(prefix, Key)                                                      \
  prefix void sort_pairs<false>(Context&, const Key*, Key*, const std::uint32_t*, std::uint32_t*,  \
                                std::size_t, BitRange);                                            \
  prefix void sort_pairs<false>(Context&, const Key*, Key*, const std::uint64_t*, std::uint64_t*,  \
                                std::size_t, BitRange);                                            \
  prefix const std::uint32_t* sort_indices(Context&, Key*, std::uint32_t*, std::size_t, BitRange); \
  prefix void thrust_sort_by_key(Context&, Key*, std::uint32_t*, std::size_t)
// NOLINTEND(bugprone-macro-parentheses)

LAYOUTBENCH_COMMON_SORTS(extern template, std::uint32_t);
LAYOUTBENCH_COMMON_SORTS(extern template, std::uint64_t);

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
