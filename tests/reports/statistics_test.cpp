#include "reports/statistics.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "reports/history/changes.hpp"

namespace layoutbench {
namespace {

std::vector<double> noisy(std::mt19937& random, std::size_t count, double centre, double deviation) {
  std::lognormal_distribution<> noise(std::log(centre), deviation);
  std::vector<double> values(count);
  for (double& value : values) value = noise(random);
  return values;
}

TEST(Statistics, MedianOfOddAndEvenCounts) {
  EXPECT_EQ(median({9, 1, 2}), 2);
  EXPECT_EQ(median({9, 1, 2, 4}), 3);
}

TEST(Statistics, IntervalIsStudents) {
  const auto [low, high] = interval({10, 0.1, 4});  // t(0.975, 4) = 2.776445
  EXPECT_NEAR(high, 10 * std::exp(0.2776445), 1e-5);
  EXPECT_NEAR(low, 10 / std::exp(0.2776445), 1e-5);
}

TEST(Statistics, IntervalOfARatioCoversTheTruthNineteenTimesInTwenty) {
  std::mt19937 random(1);
  for (const std::size_t repetitions : {7, 25}) {
    int covered = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      const auto a = estimate(noisy(random, repetitions, 3, 0.05));
      const auto [low, high] = interval(a / estimate(noisy(random, repetitions, 1, 0.02)));
      covered += low < 3 && 3 < high ? 1 : 0;
    }
    EXPECT_NEAR(covered / 2000.0, 0.95, 0.025) << repetitions;
  }
}

TEST(Statistics, OneDisturbedRepetitionChangesNothing) {
  const auto calm = estimate(std::vector<double>{10, 11, 12, 13, 14, 15, 16});
  const auto disturbed = estimate(std::vector<double>{10, 11, 12, 13, 14, 15, 900});
  EXPECT_EQ(disturbed.value, calm.value);
  EXPECT_EQ(disturbed.log_error, calm.log_error);
}

TEST(Statistics, SumAndGeometricMeanWeighTheirErrors) {
  const auto sum = Estimate{3, 0.04, 4} + Estimate{1, 0.16, 4};
  EXPECT_DOUBLE_EQ(sum.value, 4);
  EXPECT_DOUBLE_EQ(sum.log_error, 0.05);
  const auto mean = geometric_mean(std::vector<Estimate>{{2, 0.06, 4}, {8, 0.08, 4}});
  EXPECT_DOUBLE_EQ(mean.value, 4);
  EXPECT_DOUBLE_EQ(mean.log_error, 0.05);
}

TEST(Statistics, AWinNeedsRepetitionsAClearIntervalAndAMargin) {
  EXPECT_EQ(outcome_of({1.1, 0.01, 8}), Outcome::faster);
  EXPECT_EQ(outcome_of({0.9, 0.01, 8}), Outcome::slower);
  EXPECT_EQ(outcome_of({1.1, 0.1, 8}), Outcome::too_close);
  EXPECT_EQ(outcome_of({1.01, 0.0001, 8}), Outcome::too_close);
  EXPECT_EQ(outcome_of({5}), Outcome::too_close);
}

class Changes : public testing::Test {
 protected:
  // Multiplies the runs from `to` on by the factor, reached evenly from `from`.
  void slow_down(std::size_t from, std::size_t to, double factor) {
    for (auto i = from + 1; i < seconds.size(); ++i) {
      seconds[i] *=
          std::pow(factor, std::min(1.0, static_cast<double>(i - from) / static_cast<double>(to - from)));
    }
  }
  [[nodiscard]] auto found() const { return find_changes(seconds, {0.05, 0.0125, 1 - 1e-6}); }

  std::mt19937 random{2};
  std::vector<double> seconds = noisy(random, 300, 1e-3, 0.01);
};

auto is_step(std::size_t from, std::size_t to, double ratio) {
  using testing::Field;
  return testing::FieldsAre(SeriesChange::Kind::step, from, to, testing::_,
                            Field(&Estimate::value, testing::DoubleNear(ratio, 0.04)));
}

TEST_F(Changes, NoiseAndStrayRunsAreNone) {
  for (int trial = 0; trial < 100; ++trial) {
    seconds = noisy(random, 300, 1e-3, trial % 2 == 0 ? 0.01 : 0.1);
    seconds[100] *= 3;
    ASSERT_THAT(found(), testing::IsEmpty()) << trial;
  }
}

TEST_F(Changes, StepsAreFoundAtTheirRuns) {
  slow_down(49, 50, 1.1);
  slow_down(149, 150, 1.1);
  slow_down(249, 250, 0.7);
  EXPECT_THAT(found(),
              testing::ElementsAre(is_step(49, 50, 1.1), is_step(149, 150, 1.1), is_step(249, 250, 0.7)));
}

TEST_F(Changes, AShortRegressionThatWasRevertedIsTwoSteps) {
  slow_down(149, 150, 1.2);
  slow_down(153, 154, 1 / 1.2);
  EXPECT_THAT(found(), testing::ElementsAre(is_step(149, 150, 1.2), is_step(153, 154, 1 / 1.2)));
}

TEST_F(Changes, TheLatestRunCanBeAStep) {
  slow_down(298, 299, 1.2);
  EXPECT_THAT(found(), testing::ElementsAre(is_step(298, 299, 1.2)));
}

TEST_F(Changes, RunsWithoutTheCaseWidenTheRange) {
  slow_down(99, 100, 1.2);
  seconds[99] = seconds[100] = 0;
  EXPECT_THAT(found(), testing::ElementsAre(is_step(98, 101, 1.2)));
}

TEST_F(Changes, CreepIsFoundWithItsEndsAndItsWholeSize) {
  slow_down(100, 220, 1.15);
  const auto changes = found();
  ASSERT_EQ(changes.size(), 1);
  EXPECT_EQ(changes[0].kind, SeriesChange::Kind::creep);
  EXPECT_NEAR(static_cast<double>(changes[0].from), 100, 20);
  EXPECT_NEAR(static_cast<double>(changes[0].to), 220, 20);
  EXPECT_NEAR(changes[0].ratio.value, 1.15, 0.02);
}

TEST_F(Changes, SmallStepsCountOnlyOnceTheyAddUp) {
  slow_down(59, 60, 1.03);
  EXPECT_THAT(found(), testing::IsEmpty());
  slow_down(139, 140, 1.03);
  slow_down(219, 220, 1.03);
  EXPECT_THAT(found(), testing::ElementsAre(testing::Field(&SeriesChange::kind, SeriesChange::Kind::creep)));
}

}  // namespace
}  // namespace layoutbench
