#include <layoutbench/convert.cuh>

#include "tests/kernels/device_records.cuh"
#include "tests/kernels/records.hpp"
#include "tests/kernels/reference.hpp"

namespace layoutbench::testing {
namespace {

template <class T>
using Convert = GpuTest;
using Records = ::testing::Types<Pair, Triple, Packed, Ray, Wide, Huge>;
TYPED_TEST_SUITE(Convert, Records);

TYPED_TEST(Convert, KeepsEveryBitThroughEveryLayout) {
  using T = TypeParam;
  for (const std::size_t size : {0, 1, 33, 1024, 5001}) {
    for (const std::size_t shift : {std::size_t{0}, alignof(T)}) {
      SCOPED_TRACE(std::to_string(size) + " records, shifted by " + std::to_string(shift));
      const auto records = make_records<T>(size, patterns[0]);
      const DeviceRecords<Aos<T>> structs(records, shift);
      DeviceRecords<Soa<T>> split(size);
      DeviceRecords<Aosoa<T>> blocks(size);
      DeviceRecords<Aos<T>> again(size, shift);
      convert(structs.view(), split.view());
      convert(split.view(), blocks.view());
      convert(blocks.view(), again.view());
      EXPECT_TRUE(same_records(split.download(), records));
      EXPECT_TRUE(same_records(blocks.download(), records));
      EXPECT_TRUE(same_records(again.download(), records));
    }
  }
}

}  // namespace
}  // namespace layoutbench::testing
