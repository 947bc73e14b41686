// Each kind of keys has the distribution that the documentation gives it.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "benchmarks/data/host_keys.hpp"
#include "layouts/storage/random.hpp"

namespace layoutbench {
namespace {

constexpr std::uint64_t n = 20'000;

std::vector<std::uint64_t> keys(const char* kind, unsigned bits = 32) { return host_keys(kind, bits, n, 1); }

// How often each distinct key occurs, the commonest first.
std::vector<double> frequencies(const char* kind) {
  std::map<std::uint64_t, int> counts;
  for (const std::uint64_t key : keys(kind)) ++counts[key];
  std::vector<double> result;
  result.reserve(counts.size());
  for (const auto& [key, count] : counts) result.push_back(count / double{n});
  std::ranges::sort(result, std::greater{});
  return result;
}

TEST(Keys, FillTheirWidthAndFollowTheSeed) {
  EXPECT_EQ(std::ranges::max(keys("uniform", 64)) >> 60U, 15);
  EXPECT_EQ(std::ranges::max(keys("uniform", 3)), 7);
  EXPECT_EQ(std::ranges::max(keys("narrow", 64)) >> 16U, 15);
  EXPECT_EQ(keys("uniform"), keys("uniform"));
  EXPECT_NE(keys("uniform"), host_keys("uniform", 32, n, 2));
}

TEST(Keys, RepeatAsOftenAsTheirKindSays) {
  EXPECT_EQ(frequencies("equal").size(), 1);
  EXPECT_EQ(frequencies("few").size(), 16);
  const double harmonic = std::log(n) + 0.5772;
  const std::vector<double> zipf = frequencies("zipf");
  for (const int rank : {1, 2, 3, 5}) EXPECT_NEAR(zipf[rank - 1] * rank * harmonic, 1, 0.15) << rank;
}

TEST(Keys, OrderedKindsRearrangeTheUniformOnes) {
  std::vector<std::uint64_t> ascending = keys("uniform");
  std::ranges::sort(ascending);
  EXPECT_EQ(keys("sorted"), ascending);
  EXPECT_EQ(keys("reversed"), std::vector(ascending.rbegin(), ascending.rend()));
  const std::vector<std::uint64_t> nearly = keys("nearly_sorted");
  int replaced = 0;
  for (std::size_t i = 0; i < n; ++i) replaced += static_cast<int>(nearly[i] != ascending[i]);
  EXPECT_NEAR(replaced, 0.01 * n, 50);
}

TEST(Keys, ClusteredOnesAreMortonCodesOfEightBlobs) {
  using Point = std::array<double, 3>;
  std::vector<std::vector<Point>> blobs;
  for (const std::uint64_t code : keys("clustered", 64)) {
    Point point{};
    for (unsigned bit = 0; bit < 63; ++bit)
      point[bit % 3] += std::ldexp(code >> bit & 1U, static_cast<int>(bit / 3) - 21);
    const auto near = std::ranges::find_if(blobs, [&](const auto& blob) {
      return std::hypot(blob[0][0] - point[0], blob[0][1] - point[1], blob[0][2] - point[2]) < 0.09;
    });
    (near == blobs.end() ? blobs.emplace_back() : *near).push_back(point);
  }
  ASSERT_EQ(blobs.size(), 8);
  double squares = 0;
  for (std::size_t i = 1; i < blobs[0].size(); ++i)
    squares += std::pow(blobs[0][i][1] - blobs[0][i - 1][1], 2) / 2;
  EXPECT_NEAR(std::sqrt(squares / static_cast<double>(blobs[0].size())), 0.01, 0.001);
}

TEST(Shuffle, IsAPermutationThatScattersNeighbours) {
  for (const std::uint64_t size : {1, 2, 5, 1024, 3001}) {
    const Shuffle shuffle(size, 1);
    std::set<std::uint64_t> slots;
    int still_neighbours = 0;
    for (std::uint64_t i = 0; i < size; ++i) {
      slots.insert(shuffle(i));
      still_neighbours += static_cast<int>(i > 0 && shuffle(i) == shuffle(i - 1) + 1);
    }
    EXPECT_EQ(slots.size(), size);
    EXPECT_EQ(*slots.rbegin(), size - 1);
    EXPECT_LT(still_neighbours, 10);
  }
}

}  // namespace
}  // namespace layoutbench
