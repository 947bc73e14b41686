#pragma once

#include "benchmarks/records/max_record.hpp"

namespace layoutbench::records {

struct alignas(16) Float8 {
  float f0, f1, f2, f3, f4, f5, f6, f7;
};
LAYOUTBENCH_RECORD(Float8, f0, f1, f2, f3, f4, f5, f6, f7);

}  // namespace layoutbench::records

// In one file, CUB's reductions of eight fields would keep a parallel build waiting.
extern template void layoutbench::add_max_of_every_field<layoutbench::records::Float8, true>(Subject&);
