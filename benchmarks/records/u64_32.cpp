#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key64Bytes32 {
  std::uint64_t key;
  std::uint32_t f1, f2, f3, f4, f5, f6;
};
LAYOUTBENCH_RECORD(Key64Bytes32, key, f1, f2, f3, f4, f5, f6);

const Registration u64_32_entry(this_backend, [] { return sort_record<Key64Bytes32>("u64_32"); });

}  // namespace layoutbench::records
