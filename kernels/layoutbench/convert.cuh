// Copies records from one layout to another: Aos, Soa or Aosoa on either side.
#pragma once

#include <type_traits>

#include <layoutbench/adapt.cuh>
#include <layoutbench/tuned/move.cuh>
#include <layoutbench/workspace.cuh>

namespace layoutbench {

namespace detail {

// Calls go no further when this is false, so that misuse gets one message.
template <class In, class Out>
constexpr bool can_receive() {
  constexpr bool same_records = std::is_same_v<typename In::Record, typename Out::Record>;
  constexpr bool both_or_neither = is_pointers<In> == is_pointers<Out>;
  constexpr bool copyable = is_pointers<In> || std::is_trivially_copyable_v<typename In::Record>;
  constexpr bool fits = is_pointers<In> || sizeof(typename In::Record) <= max_record_bytes;
  static_assert(Out::writable, "layoutbench: the output is const");
  static_assert(same_records && both_or_neither, "layoutbench: input and output must hold the same type");
  static_assert(copyable, "layoutbench: a record must be trivially copyable; sort pointers to it instead");
  static_assert(fits, "layoutbench: a record can have at most 4096 bytes");
  return Out::writable && same_records && both_or_neither && copyable && fits;
}

// What is moved: the records, or the pointers to them.
template <class V>
auto elements(const V& view) {
  if constexpr (is_pointers<V>) {
    return tuned::for_kernels(view.addresses());
  } else {
    return tuned::for_kernels(view);
  }
}

}  // namespace detail

// Only enqueues the copy. It needs no scratch.
template <class In, class Out>
void convert(cudaStream_t stream, const In& input, Out&& output) {
  const auto in = view(input);
  const auto out = view(output);
  if constexpr (detail::can_receive<std::remove_const_t<decltype(in)>,
                                    std::remove_const_t<decltype(out)>>()) {
    detail::require_same_size(in.size, out.size, "the input and the output");
    const auto enqueue = [&](tuned::Job& job) {
      tuned::move(job, detail::elements(in), detail::elements(out), in.size);
    };
    detail::Call{in.regions(), out.regions(), enqueue}.run({nullptr, 0, stream});
  }
}

template <class In, class Out>
void convert(const In& input, Out&& output) {
  convert(cudaStream_t{}, input, output);
  detail::require_success(cudaStreamSynchronize(nullptr), "finish the call");
}

}  // namespace layoutbench
