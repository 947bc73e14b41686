// thrust::max_element once for each field.
#pragma once

#include <thrust/extrema.h>
#include <thrust/iterator/transform_iterator.h>

#include <concepts>
#include <cstddef>

#include "kernels/method.hpp"
#include "layouts/storage/soa.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct ValueLess {
  template <class Value>
  LAYOUTBENCH_HOST_DEVICE bool operator()(const Value& a, const Value& b) const {
    return ordered_bits(a) < ordered_bits(b);
  }
};

template <class Value, std::size_t Stride, std::size_t Alignment>
Maximum max_of_column(Context& context, StridedReader<Value, Stride, Alignment> read, std::size_t n) {
  const auto values = thrust::make_transform_iterator(indices(), read);
  const std::size_t index = thrust::max_element(policy(context), values, values + n, ValueLess{}) - values;
  Maximum maximum{0, index};
  copy_memory(context, &maximum.bits, read.first + index * Stride, sizeof(Value));
  wait_for(context);
  return maximum;
}

struct MaxElementEach : Method {
  static constexpr const char* name = "idiom_max_element_each";
  static constexpr bool waits_for_host = true;
  template <class L, class T, class... Fields>
  static constexpr bool serves = std::same_as<L, SoaLayout>;

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    Maximum* maximum = job.maxima;
    ((*maximum++ = max_of_column(job.context, job.storage.reader(Fields{}), job.storage.view.size)), ...);
  }
};

template <class V, class... Fields>
struct SplitRecord {
  V in;
  std::byte* columns[sizeof...(Fields)];

  LAYOUTBENCH_HOST_DEVICE void operator()(std::size_t i) const {
    const FieldsOf<V> record{in, i};
    std::size_t next = 0;
    ((reinterpret_cast<typename Fields::Type*>(columns[next++])[i] = record.get(Fields{})), ...);
  }
};

// Copies the fields into columns first.
struct SplitThenMaxElement : Method {
  static constexpr const char* name = "idiom_split";
  static constexpr bool waits_for_host = true;
  template <class L, class T, class... Fields>
  static constexpr bool serves = !std::derived_from<L, SoaLayout>;

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    const std::size_t n = job.storage.view.size;
    const SplitRecord<decltype(Storage::view), Fields...> split{
        job.storage.view, {job.context.arena.take_bytes(n, Fields::size)...}};
    for_each_index(job.context, n, split);
    Maximum* maximum = job.maxima;
    std::byte* const* next = split.columns;
    ((*maximum++ = max_of_column(job.context, StridedReader<typename Fields::Type>{*next++}, n)), ...);
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
