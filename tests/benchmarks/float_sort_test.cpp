// Float keys, where Thrust and CUB left to themselves disagree with the documented order.
#include <cstdint>
#include <limits>
#include <vector>

#include "benchmarks/workloads/describe.hpp"
#include "benchmarks/workloads/sort.hpp"
#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench::float_sort {

struct Box {
  std::uint32_t id;
  float score;
};
LAYOUTBENCH_RECORD(Box, id, score);

BACKEND_TEST(EveryMethodSortsFloatsDescendingOrSaysWhyNot) {
  Subject subject{record_info<Box>("box")};
  add_sort<Box, AosLayout, SoaLayout, ZipLayout>(subject, descending(LAYOUTBENCH_FIELD(Box, score)));

  EXPECT_THAT(
      *run_all<Box>(subject, {{0, -0.0F}, {1, 0.9F}, {2, 0.0F}, {3, 0.9F}, {4, -0.0F}, {5, -1}}).order,
      testing::ElementsAre(1, 3, 0, 2, 4, 5));
  EXPECT_THAT(last_results().cases, testing::Each(testing::Field(&CaseResult::status, Status::ok)));

  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT(
      *run_all<Box>(subject, {{0, 3}, {1, -nan}, {2, -std::numeric_limits<float>::infinity()}, {3, nan}})
           .order,
      testing::ElementsAre(1, 3, 0, 2));
}

BACKEND_TEST(StockIsToldWhichBitsVary) {
  const auto bits_of = [&](const std::vector<Box>& boxes) {
    const BitRange bits = find_key_facts<FieldAt<Box, 0>>(context(), Aos<Box>{put(boxes), boxes.size()}).bits;
    return std::pair(bits.begin, bits.end);
  };
  EXPECT_EQ(bits_of({{0x8000'0010, 0}, {0x8000'0710, 0}, {0x8000'0018, 0}}), std::pair(3, 11));
  EXPECT_EQ(bits_of({{7, 0}, {7, 0}}), std::pair(0, 32));
}

}  // namespace layoutbench::float_sort
