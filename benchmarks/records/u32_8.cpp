#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(8) Key32Bytes8 {
  std::uint32_t key;
  std::uint32_t f1;
};
LAYOUTBENCH_RECORD(Key32Bytes8, key, f1);

const Registration u32_8_entry(this_backend, [] { return sort_record<Key32Bytes8>("u32_8"); });

}  // namespace layoutbench::records
