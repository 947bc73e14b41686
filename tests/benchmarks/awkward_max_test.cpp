// Every layout and method of max on fields of mixed types, and on the values that trip reductions up.
#include <cstdint>
#include <limits>
#include <variant>
#include <vector>

#include "benchmarks/workloads/describe.hpp"
#include "benchmarks/workloads/max.hpp"
#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench::awkward_max {

struct Reading {
  std::int8_t level;
  double pair[2];
};
LAYOUTBENCH_RECORD(Reading, level, pair);

BACKEND_TEST(EveryMethodFindsTheFirstMaximumOfMixedFields) {
  Subject subject{record_info<Reading>("reading")};
  add_max<Reading>(subject, column<0>, LAYOUTBENCH_FIELD(Reading, pair[1]));
  constexpr double infinity = std::numeric_limits<double>::infinity();

  std::vector<Reading> readings(5000, {-128, {1, -infinity}});
  Answers answers = run_all(subject, readings);
  EXPECT_EQ(std::get<std::int64_t>(answers.maxima.at(0).value().value), -128);
  EXPECT_EQ(std::get<double>(answers.maxima.at(1).value().value), -infinity);
  EXPECT_EQ(answers.maxima.at(1).value().index, 0);

  readings[77].level = readings[4999].level = -3;
  readings[10].pair[1] = infinity;
  readings[3000].pair[1] = -std::numeric_limits<double>::quiet_NaN();
  readings[4000].pair[1] = std::numeric_limits<double>::quiet_NaN();
  answers = run_all(subject, readings);
  EXPECT_EQ(answers.maxima.at(0).value().index, 77);
  EXPECT_EQ(answers.maxima.at(1).value().index, 3000);

  EXPECT_FALSE(run_all<Reading>(subject, {}).maxima.at(0).has_value());
}

}  // namespace layoutbench::awkward_max
