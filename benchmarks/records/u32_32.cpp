#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key32Bytes32 {
  std::uint32_t key;
  std::uint32_t f1, f2, f3, f4, f5, f6, f7;
};
LAYOUTBENCH_RECORD(Key32Bytes32, key, f1, f2, f3, f4, f5, f6, f7);

const Registration u32_32_entry(this_backend, [] { return sort_record<Key32Bytes32>("u32_32"); });

}  // namespace layoutbench::records
