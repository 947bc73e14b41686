#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key32Bytes16 {
  std::uint32_t key;
  std::uint32_t f1, f2, f3;
};
LAYOUTBENCH_RECORD(Key32Bytes16, key, f1, f2, f3);

const Registration u32_16_entry(this_backend, [] { return sort_record<Key32Bytes16>("u32_16"); });

}  // namespace layoutbench::records
