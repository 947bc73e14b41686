// The greatest or least value of each chosen field, with the first index that holds it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cuda/std/tuple>
#include <tuple>
#include <type_traits>
#include <utility>

#include <layoutbench/adapt.cuh>
#include <layoutbench/extremum.hpp>
#include <layoutbench/tuned/extrema.cuh>
#include <layoutbench/workspace.cuh>

namespace layoutbench {

template <class In>
using RecordOf = typename decltype(view(std::declval<const In&>()))::Record;

// One Extremum for each field, in the order in which they were named.
template <class In, class... Fields>
using Extrema = cuda::std::tuple<Extremum<typename FieldOf<RecordOf<In>, Fields>::Type>...>;

namespace detail {

template <class Record, class F>
inline constexpr bool is_numeric_field_of =
    std::is_same_v<typename F::Record, Record> && Scalar<typename F::Type>;

// One pass takes as many fields as a block has warps.
template <bool Greatest, std::size_t First, class Fields, class V, class Results>
void enqueue_extrema(tuned::Job& job, const V& view, Results* results) {
  constexpr std::size_t count =
      std::min<std::size_t>(std::tuple_size_v<Fields> - First, tuned::ExtremaShape::warps);
  if constexpr (count > 0) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      tuned::find_extrema<Greatest, V, std::tuple_element_t<First + I, Fields>...>(
          job, view, (results != nullptr ? &cuda::std::get<First + I>(*results) : nullptr)...);
    }(std::make_index_sequence<count>{});
    enqueue_extrema<Greatest, First + count, Fields>(job, view, results);
  }
}

template <bool Greatest, class... Fields, class V>
auto extrema_call(V in, Extrema<V, Fields...>* results) {
  using Record = typename V::Record;
  constexpr bool numeric =
      sizeof...(Fields) > 0 && (is_numeric_field_of<Record, FieldOf<Record, Fields>> && ...);
  static_assert(numeric, "layoutbench: max and min take one or more numeric fields of this record");
  return Call{in.regions(), std::array{Region{results, sizeof *results, alignof(Extrema<V, Fields...>)}},
              [=](tuned::Job& job) {
                if constexpr (numeric) {
                  enqueue_extrema<Greatest, 0, std::tuple<FieldOf<Record, Fields>...>>(
                      job, tuned::without_const(in), results);
                }
              }};
}

template <bool Greatest, class... Fields, class V>
Extrema<V, Fields...> extrema_and_wait(V in) {
  using Results = Extrema<V, Fields...>;
  const std::size_t bytes = extrema_call<Greatest, Fields...>(in, nullptr).scratch_bytes();
  const auto memory = allocate(sizeof(Results) + bytes);
  auto* on_device = static_cast<Results*>(memory.get());
  require_success(cudaMemsetAsync(on_device, 0, sizeof(Results)), "clear the answer's padding");
  extrema_call<Greatest, Fields...>(in, on_device).run({on_device + 1, bytes});
  Results results;
  require_success(cudaMemcpy(&results, on_device, sizeof results, cudaMemcpyDeviceToHost), "finish the call");
  return results;
}

}  // namespace detail

// auto [x, y] = max(points, LAYOUTBENCH_FIELD(float2, x), LAYOUTBENCH_FIELD(float2, y));
template <class In, FieldName... Fields>
Extrema<In, Fields...> max(const In& in, Fields... /*fields*/) {
  return detail::extrema_and_wait<true, Fields...>(view(in));
}

template <class In, FieldName... Fields>
Extrema<In, Fields...> min(const In& in, Fields... /*fields*/) {
  return detail::extrema_and_wait<false, Fields...>(view(in));
}

// `results` points to device memory.
template <class In, class Results, FieldName... Fields>
void max(const Workspace& workspace, const In& in, Results* results, Fields... /*fields*/) {
  detail::extrema_call<true, Fields...>(view(in), results).run(workspace);
}

template <class In, class Results, FieldName... Fields>
void min(const Workspace& workspace, const In& in, Results* results, Fields... /*fields*/) {
  detail::extrema_call<false, Fields...>(view(in), results).run(workspace);
}

// For min as well.
template <class In, FieldName... Fields>
std::size_t max_scratch_bytes(const In& in, Fields... /*fields*/) {
  return detail::extrema_call<true, Fields...>(view(in), nullptr).scratch_bytes();
}

}  // namespace layoutbench
