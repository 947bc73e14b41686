#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key64Bytes16 {
  std::uint64_t key;
  std::uint32_t f1, f2;
};
LAYOUTBENCH_RECORD(Key64Bytes16, key, f1, f2);

const Registration u64_16_entry(this_backend, [] { return sort_record<Key64Bytes16>("u64_16"); });

}  // namespace layoutbench::records
