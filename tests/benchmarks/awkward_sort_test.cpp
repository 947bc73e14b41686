// Every layout and method on a record and a key that are nothing like the built-in ones.
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <tuple>
#include <vector>

#include "benchmarks/workloads/convert.hpp"
#include "benchmarks/workloads/describe.hpp"
#include "benchmarks/workloads/sort.hpp"
#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench::awkward_sort {

// Padding, an array, a one-byte column, and a size that 16 does not divide.
struct Part {
  std::int8_t grade;
  double weight;
  std::uint16_t sides[3];
};
LAYOUTBENCH_RECORD(Part, grade, weight, sides);

struct Perimeter {
  LAYOUTBENCH_HOST_DEVICE int operator()(const Part& part) const {
    return part.sides[0] + part.sides[1] + part.sides[2];
  }
};

BACKEND_TEST(EveryMethodSortsByAComputedKeyOfMoreThan64Bits) {
  Subject subject{record_info<Part>("part")};
  add_sort<Part>(subject, by(descending(column<0>), Perimeter{}, LAYOUTBENCH_FIELD(Part, weight)));
  add_convert<Part>(subject);

  for (const std::size_t n : {0, 1, 1001}) {
    std::vector<Part> parts(n);
    for (std::size_t i = 0; i < n; ++i) {
      Random random(1, i);
      const auto below = [&](int limit) { return static_cast<std::uint16_t>(random.next() % limit); };
      parts[i] = {static_cast<std::int8_t>(below(5) - 2), below(4) - 1.5, {below(3), below(3), below(3)}};
    }
    std::vector<std::uint32_t> expected(n);
    std::iota(expected.begin(), expected.end(), 0);
    std::ranges::stable_sort(expected, {}, [&](std::uint32_t i) {
      return std::tuple(-parts[i].grade, Perimeter{}(parts[i]), parts[i].weight);
    });
    EXPECT_EQ(run_all(subject, parts).order, expected);
  }
}

struct Grain {
  float mass;
  int cell;
};
LAYOUTBENCH_RECORD(Grain, mass, cell);

BACKEND_TEST(NegativeIntsInAKeyColumnComeFirst) {
  Subject subject{record_info<Grain>("grain")};
  add_sort<Grain, SoaLayout>(subject, LAYOUTBENCH_FIELD(Grain, cell));
  const std::vector<Grain> grains{{1, 5}, {2, -7}, {3, 0}, {4, -1}, {5, 2}, {6, -9}};
  EXPECT_EQ(run_all(subject, grains).order, (std::vector<std::uint32_t>{5, 1, 3, 2, 4, 0}));
}

}  // namespace layoutbench::awkward_sort
