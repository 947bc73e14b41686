#include "benchmarks/records/sort_record.hpp"

namespace layoutbench::records {

struct alignas(16) Key32Bytes128 {
  std::uint32_t key;
  std::uint32_t f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, f16, f17, f18, f19, f20,
      f21, f22, f23, f24, f25, f26, f27, f28, f29, f30, f31;
};
LAYOUTBENCH_RECORD(Key32Bytes128, key, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, f16,
                   f17, f18, f19, f20, f21, f22, f23, f24, f25, f26, f27, f28, f29, f30, f31);

const Registration u32_128_entry(this_backend, [] { return sort_record<Key32Bytes128>("u32_128"); });

}  // namespace layoutbench::records
