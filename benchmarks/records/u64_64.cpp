#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key64Bytes64 {
  std::uint64_t key;
  std::uint32_t f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14;
};
LAYOUTBENCH_RECORD(Key64Bytes64, key, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14);

const Registration u64_64_entry(this_backend, [] { return sort_record<Key64Bytes64>("u64_64"); });

}  // namespace layoutbench::records
