// The record, the method and the layout that docs/architecture.md adds must work as they stand there.
#include <architecture_page.inc>

#include <algorithm>

#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench {
namespace {

BACKEND_TEST(TheArchitecturePagesAdditionsRunAndAreVerified) {
  using Record = records::Key32Bytes12;
  Subject subject = built_in_subjects(Backend::cpu).at(0);
  EXPECT_EQ(subject.record.name, "u32_12");
  add_sort<Record, Aosoa8Layout>(subject, FieldAt<Record, 0>{});
  enter<Aosoa8Layout, SortPositions, SortTrial<Aosoa8Layout, SortPositions, Record, FieldAt<Record, 0>>>(
      subject, "sort");

  std::vector<Record> input(21);
  for (std::uint32_t i = 0; i < input.size(); ++i) input[i] = {i % 3, i, ~i};
  EXPECT_EQ(run_all(subject, input).order.value().at(1), 3);
  EXPECT_EQ(std::ranges::count_if(last_results().cases,
                                  [](const CaseResult& result) { return result.name.layout == "aosoa8"; }),
            4);
}

}  // namespace
}  // namespace layoutbench
