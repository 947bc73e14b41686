#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key32Bytes64 {
  std::uint32_t key;
  std::uint32_t f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15;
};
LAYOUTBENCH_RECORD(Key32Bytes64, key, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15);

const Registration u32_64_entry(this_backend, [] { return sort_record<Key32Bytes64>("u32_64"); });

}  // namespace layoutbench::records
