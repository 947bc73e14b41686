// Built for sm_75 alone: no warp reductions, no asynchronous copies, no overlapping launches.
#include <layoutbench/extrema.cuh>

#include "tests/kernels/records.hpp"
#include "tests/kernels/sort_check.cuh"

namespace layoutbench::testing {
namespace {

using Portable = GpuTest;

TEST_F(Portable, Sort) { check_sort_by_field<Soa<Wide>>(LAYOUTBENCH_FIELD(Wide, key)); }

TEST_F(Portable, Max) {
  constexpr auto key = LAYOUTBENCH_FIELD(Wide, key);
  for (const std::size_t size : {1000, 20'000, 200'000}) {
    const auto records = make_records<Wide>(size, patterns[1], key);
    const auto wanted = std::ranges::max_element(records, {}, &Wide::key);
    const auto [found] = max(DeviceRecords<Soa<Wide>>(records).view(), key);
    EXPECT_EQ(found.value, wanted->key);
    EXPECT_EQ(found.index, wanted - records.begin());
  }
}

}  // namespace
}  // namespace layoutbench::testing
