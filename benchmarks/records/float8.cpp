#include "benchmarks/records/max_record.hpp"

namespace layoutbench::records {

struct alignas(16) Float8 {
  float f0, f1, f2, f3, f4, f5, f6, f7;
};
LAYOUTBENCH_RECORD(Float8, f0, f1, f2, f3, f4, f5, f6, f7);

const Registration float8_entry(this_backend, [] { return max_record<Float8>("float8"); });

}  // namespace layoutbench::records
