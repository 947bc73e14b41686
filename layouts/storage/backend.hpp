// The compiler chooses the back end: nvcc builds a unit for the GPU, the host compiler for OpenMP. One
// program holds both builds of the same source, kept apart by the inline namespace LAYOUTBENCH_BACKEND.
#pragma once

#ifdef __CUDACC__
#include "layouts/storage/backend_gpu.cuh"
#else
#include "layouts/storage/backend_cpu.hpp"
#endif

#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

inline constexpr std::uint64_t no_index = ~std::uint64_t{0};

template <class Index = std::size_t>
thrust::counting_iterator<Index> indices() {
  return thrust::counting_iterator<Index>(0);
}

// Enqueues visit(i) for every i below n.
template <class Visit>
void for_each_index(Context& context, std::size_t n, Visit visit) {
  thrust::for_each_n(policy(context), indices(), n, visit);
}

template <class T>
T* upload(Context& context, std::span<const T> values) {
  T* copy = context.arena.take<T>(values.size());
  copy_memory(context, copy, values.data(), values.size_bytes());
  wait_for(context);
  return copy;
}

template <class T>
std::vector<T> download(Context& context, const T* values, std::size_t n) {
  std::vector<T> copy(n);
  copy_memory(context, copy.data(), values, n * sizeof(T));
  wait_for(context);
  return copy;
}

// The least of measure(i) for i below n; no_index if n is 0.
template <class Measure>
std::uint64_t least(Context& context, std::size_t n, Measure measure) {
  const ArenaScope scope(context.arena);
  auto* result = context.arena.take<std::uint64_t>(1);
  fill_memory(context, result, 0xff, sizeof(*result));
  for_each_index(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) { lower_atomically(result, measure(i)); });
  return download(context, result, 1).front();
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
