#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "benchmarks/records/catalog.hpp"
#include "benchmarks/workloads/convert.hpp"
#include "benchmarks/workloads/describe.hpp"
#include "benchmarks/workloads/max.hpp"
#include "benchmarks/workloads/read.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// On the layouts that hold pointers, or on the others.
template <class T, bool OfPointers>
void add_max_of_every_field(Subject& subject) {
  AllLayouts::for_each([&]<class L>(L) {
    if constexpr (L::of_pointers == OfPointers) {
      [&]<std::size_t... I>(std::index_sequence<I...>) {
        add_max<T, L>(subject, FieldAt<T, I>{}...);
      }(std::make_index_sequence<field_count<T>>{});
    }
  });
}

// A built-in record of which every field is reduced.
template <class T>
Subject max_record(std::string name) {
  Subject subject{record_info<T>(std::move(name))};
  for (const FieldInfo& field : subject.record.fields) subject.max_fields.push_back(field.name);
  add_max_of_every_field<T, false>(subject);
  add_max_of_every_field<T, true>(subject);
  add_read(subject);
  add_convert<T>(subject);
  return subject;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
