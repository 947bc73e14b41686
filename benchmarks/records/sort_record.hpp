#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "benchmarks/records/catalog.hpp"
#include "benchmarks/workloads/convert.hpp"
#include "benchmarks/workloads/describe.hpp"
#include "benchmarks/workloads/sort.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// A built-in record that is sorted by its first field.
template <class T>
Subject sort_record(std::string name) {
  Subject subject{record_info<T>(std::move(name))};
  subject.record.key = {subject.record.fields.front().name};
  add_sort<T>(subject, FieldAt<T, 0>{});
  add_convert<T>(subject);
  return subject;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
