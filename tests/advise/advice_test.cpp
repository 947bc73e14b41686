#include "benchmarks/advise/verdict/advice.hpp"

#include <gmock/gmock.h>

#include <random>
#include <string>

#include "benchmarks/advise/record/names.hpp"
#include "benchmarks/advise/verdict/wording.hpp"

namespace layoutbench::advise {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Verdict : public testing::Test {
 protected:
  // Seven repetitions, evenly spread around the time.
  void add(const std::string& workload, const std::string& layout, const std::string& method,
           double milliseconds, double spread = 0.001) {
    CaseResult result{{workload, "Item", layout, method, "data", 1000}, Status::ok};
    for (int i = -3; i <= 3; ++i) result.samples.push_back({milliseconds * 1e-3 * (1 + spread * i)});
    result.counters["buffer_bytes"] = 1 << 20;
    result.scratch_bytes = method == "tuned" ? 1 << 19 : 1 << 20;
    results_.cases.push_back(result);
  }

  Advice advice(const std::string& mix = "sort", const std::string& current = "aos") {
    return advice_from(results_, parse_mix(mix), parse_current(current)).at(0);
  }

 private:
  Results results_;
};

TEST_F(Verdict, SplitsTheGainAndPricesTheConversion) {
  add("sort", "aos", "idiom_comparator", 12);
  add("sort", "aos", "stock_gather", 6);
  add("sort", "aos", "tuned", 3);
  add("sort", "soa", "stock_pack", 4);
  add("sort", "soa", "tuned", 2);
  add("convert", "aos", "tuned_to_soa", 2.5);
  add("convert", "aos", "tuned_to_aosoa", 1);
  EXPECT_THAT(
      sentences(advice()),
      ElementsAre(StartsWith("Best: SoA with tuned, 2.00 ms a step, 6.00x (5.9"),
                  "Now: AoS with idiom_comparator, 12.0 ms a step.",
                  testing::ContainsRegex("4.00x .* from the method and 1.50x .* from the layout"),
                  StartsWith("If you cannot change layout: AoS with tuned, 3.00 ms a step, 4.00x"),
                  StartsWith("With only stock Thrust and CUB: SoA with stock_pack, 4.00 ms a step, 3.00x"),
                  "Peak memory: 1.5 MiB, against 2.0 MiB now.",
                  "Converting AoS to SoA takes 2.50 ms once, and pays after 3 steps."));
}

TEST_F(Verdict, NoiseIsNoReasonToChange) {
  add("sort", "aos", "idiom_comparator", 10, 0.05);
  add("sort", "soa", "tuned", 9.5, 0.05);
  EXPECT_EQ(advice().best, advice().now);
  EXPECT_THAT(sentences(advice()).front(), StartsWith("Too close to call"));
}

TEST_F(Verdict, ANoisyLeaderDoesNotHideASureGain) {
  add("sort", "aos", "idiom_comparator", 10);
  add("sort", "soa", "tuned", 5, 0.3);
  add("sort", "aosoa", "tuned", 6);
  EXPECT_EQ(advice().best.layout, "aosoa");
}

TEST_F(Verdict, ATieBetweenLayoutsKeepsThePresentOne) {
  add("sort", "aos", "idiom_comparator", 10);
  add("sort", "aos", "tuned", 2.02);
  add("sort", "aosoa", "tuned", 2);
  EXPECT_EQ(advice().best.layout, "aos");
  EXPECT_THAT(sentences(advice()), Contains(HasSubstr("too close to call: AoS 2.02 ms, AoSoA 2.00 ms")));
}

TEST_F(Verdict, SaysSoWhenThePresentChoiceWins) {
  add("sort", "aos", "idiom_comparator", 10);
  add("sort", "zip", "stock_gather", 2);
  EXPECT_THAT(sentences(advice("sort", "soa:stock")).front(),
              StartsWith("Best: what you have now. It is 5.00x"));
}

TEST_F(Verdict, PointersPayForScatteredObjects) {
  for (const auto& [layout, sort, read] :
       {std::tuple{"aos", 4.0, 1.0}, {"pointers", 2, 5}, {"pointers_ordered", 1, 1}}) {
    add("sort", layout, "idiom_comparator", sort);
    add("pass_read", layout, "idiom_for_each", read);
  }
  EXPECT_EQ(advice("sort,read").best.layout, "aos");
  EXPECT_NEAR(advice("sort,read", "pointers_ordered").now.step.value, 7e-3, 1e-9);
  EXPECT_NEAR(advice("read", "pointers_ordered").now.step.value, 1e-3, 1e-9);
  EXPECT_EQ(advice("sort,read=0.1").best.layout, "pointers");
  EXPECT_THAT(sentences(advice("sort")), Contains(HasSubstr("moves no object")));
}

TEST_F(Verdict, ALayoutThatLacksPartOfTheStepIsNoOption) {
  add("sort", "aos", "idiom_comparator", 10);
  add("max", "aos", "idiom_reduce", 1);
  add("sort", "soa", "tuned", 1);
  EXPECT_EQ(advice("sort,max").options.size(), 1U);
  EXPECT_THROW(advice("sort,max", "soa:tuned"), std::out_of_range);
}

TEST(Flags, MixTakesCountsAndRefusesTheRest) {
  const Mix mix = parse_mix("sort=0.25, drift ,max=0");
  ASSERT_EQ(mix.size(), 2U);
  EXPECT_EQ(mix[0].per_step, 0.25);
  EXPECT_EQ(mix[1].workload(), "pass_drift");
  for (const char* text :
       {"", "sort=", "sort=nan", "sort=inf", "sort=-1", "sort=2x", "=1", "sort,sort", "sort=0"}) {
    EXPECT_THROW(parse_mix(text), InputError) << text;
  }
}

// Whatever characters two columns are named with, a key can name both, in either direction.
TEST(Flags, KeysFindAnyNames) {
  std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): repeatable on purpose
  const auto name = [&](char first) {
    std::string text(1, first);
    while (random() % 6 != 0) text += std::string_view(",: \"'[.xX=")[random() % 10];
    return text + "z";
  };
  for (int i = 0; i < 2000; ++i) {
    const std::string a = name('a');
    const std::string b = name('b');
    const Shape shape{"Record", 8, {{a, "", Kind::floating, 0, 4}, {b, "", Kind::floating, 4, 4}}};
    std::string list = b;
    list.append(":desc,").append(a);
    ASSERT_THAT(split_names(list, shape), ElementsAre(KeyName{b, true}, KeyName{a, false})) << list;
  }
}

}  // namespace
}  // namespace layoutbench::advise
