#include "benchmarks/records/max_record.hpp"

namespace layoutbench::records {

struct alignas(8) Float2 {
  float x, y;
};
LAYOUTBENCH_RECORD(Float2, x, y);

const Registration float2_entry(this_backend, [] { return max_record<Float2>("float2"); });

}  // namespace layoutbench::records
