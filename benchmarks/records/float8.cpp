#include "benchmarks/records/float8.hpp"

namespace layoutbench::records {

const Registration float8_entry(this_backend, [] { return max_record<Float8>("float8"); });

}  // namespace layoutbench::records
