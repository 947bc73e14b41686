#include "tests/kernels/records.hpp"
#include "tests/kernels/sort_check.cuh"

namespace layoutbench::testing {
namespace {

using SortLayouts = GpuTest;

TEST_F(SortLayouts, EightByteStructs) { check_sort_by_field<Aos<Pair>>(LAYOUTBENCH_FIELD(Pair, key)); }

TEST_F(SortLayouts, PaddedColumnsByFloat) {
  check_sort_by_field<Soa<Triple>>(LAYOUTBENCH_FIELD(Triple, score));
}

TEST_F(SortLayouts, StructsIntoBlocksByDouble) {
  check_sort_by_field<Aos<Quad>, Aosoa<Quad>>(LAYOUTBENCH_FIELD(Quad, key));
}

TEST_F(SortLayouts, HundredByteStructsByByte) {
  check_sort_by_field<Aos<Ray>>(LAYOUTBENCH_FIELD(Ray, material));
}

TEST_F(SortLayouts, WideColumns) { check_sort_by_field<Soa<Wide>>(LAYOUTBENCH_FIELD(Wide, key)); }

TEST_F(SortLayouts, PackedStructs) { check_sort_by_field<Aos<Packed>>(LAYOUTBENCH_FIELD(Packed, time)); }

TEST_F(SortLayouts, PackedColumns) { check_sort_by_field<Soa<Packed>>(LAYOUTBENCH_FIELD(Packed, time)); }

TEST_F(SortLayouts, RecordsTooLargeForRegisters) {
  check_sort_by_field<Soa<Huge>>(LAYOUTBENCH_FIELD(Huge, key));
}

TEST_F(SortLayouts, InPlace) {
  constexpr auto key = LAYOUTBENCH_FIELD(Pair, key);
  for_each_case([&](const Path& path, std::size_t size, const Pattern& pattern, bool misaligned) {
    const auto records = make_records<Pair>(size, pattern, key);
    DeviceRecords<Aos<Pair>> data(records, misaligned ? 4 : 0);
    run_on(path, detail::sort_call(data.view(), key));
    EXPECT_TRUE(same_records(data.download(), in_order(records, stable_order(records, comparing(key)))));
  });
}

template <class V, class Key>
void expect_scratch_within_bound(Key key) {
  for (const std::size_t size :
       {std::size_t{1}, std::size_t{1'500'000}, std::size_t{1} << 26, max_sort_size}) {
    V records{};
    records.size = size;
    EXPECT_LE(sort_scratch_bytes(records, records, key),
              size * (sizeof(typename V::Record) + 32) + (16 << 20));
  }
}

TEST_F(SortLayouts, ScratchStaysWithinTheDocumentedBound) {
  expect_scratch_within_bound<Aos<Pair>>(LAYOUTBENCH_FIELD(Pair, key));
  expect_scratch_within_bound<Soa<Wide>>(LAYOUTBENCH_FIELD(Wide, key));
  expect_scratch_within_bound<Soa<Huge>>(LAYOUTBENCH_FIELD(Huge, key));
  expect_scratch_within_bound<Soa<Packed>>(LAYOUTBENCH_FIELD(Packed, time));
}

TEST_F(SortLayouts, CountsTheBucketsThatOutgrowTheirBlock) {
  constexpr auto key = LAYOUTBENCH_FIELD(Pair, key);
  const DeviceRecords<Aos<Pair>> in(make_records<Pair>(100'000, patterns[0], key));
  const DeviceRecords<Aos<Pair>> out(in.view().size);
  const auto call = detail::sort_call(in.view(), out.view(), key);
  const auto named = [](std::string_view name) {
    return *std::find_if(paths.begin(), paths.end(), [name](const Path& path) { return path.name == name; });
  };
  EXPECT_GT(run_on(named("oversized buckets"), call), 0U);
  EXPECT_EQ(run_on(named("one partition"), call), 0U);
}

}  // namespace
}  // namespace layoutbench::testing
