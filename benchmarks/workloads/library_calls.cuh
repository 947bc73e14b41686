// Calls the library as a user does who brings a stream and scratch.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include <layoutbench/layoutbench.cuh>

#include "kernels/method.hpp"

namespace layoutbench::inline on_gpu {

inline Workspace take_workspace(Context& context, std::size_t bytes) {
  return {context.arena.take_bytes(bytes), bytes, stream_of(context)};
}

template <class Storage, class... Fields>
auto* extrema_of(const MaxJob<Storage, Fields...>& job) {
  using Result = Extrema<decltype(Storage::view), Fields...>;
  static_assert(sizeof(Result) <= sizeof...(Fields) * sizeof(Maximum));
  return reinterpret_cast<Result*>(job.maxima);
}

struct LibraryCalls {
  template <class V, class Key>
  static void run(const SortJob<V, Key>& job) {
    sort(take_workspace(job.context, sort_scratch_bytes(job.in, job.out, Key{})), job.in, job.out, Key{});
  }

  // The arena is where it was before run(), so this is the same workspace.
  template <class V, class Key>
  static std::map<std::string, double> counters(const SortJob<V, Key>& job) {
    const Workspace workspace = take_workspace(job.context, sort_scratch_bytes(job.in, job.out, Key{}));
    return {{"oversized_buckets", static_cast<double>(oversized_buckets(workspace))}};
  }

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    const auto& in = job.storage.view;
    layoutbench::max(take_workspace(job.context, max_scratch_bytes(in, Fields{}...)), in, extrema_of(job),
                     Fields{}...);
  }

  template <class Storage, class... Fields>
  static std::vector<Maximum> collect(const MaxJob<Storage, Fields...>& job) {
    return cuda::std::apply(
        [](const auto&... found) { return std::vector<Maximum>{maximum_at(found.index, found.value)...}; },
        download(job.context, extrema_of(job), 1).front());
  }

  template <class In, class Out>
  static void run(const ConvertJob<In, Out>& job) {
    convert(stream_of(job.context), job.in, job.out);
  }
};

}  // namespace layoutbench::inline on_gpu
