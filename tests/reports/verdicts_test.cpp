#include <gmock/gmock.h>

#include <cmath>

#include "reports/verdict_text.hpp"
#include "reports/verdicts/questions.hpp"
#include "reports/verdicts/targets.hpp"
#include "reports/verdicts/winners.hpp"
#include "tests/reports/sample_results.hpp"

namespace layoutbench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Results everyday_run() {
  const auto max_case = [](const char* method) {
    return CaseName{"max", "float2", "aos", method, "uniform", 1 << 26};
  };
  return results_of(
      {timed(sort_case("aos", "idiom_comparator"), 90), timed(sort_case("soa", "idiom_by_key"), 30),
       timed(sort_case("zip", "idiom_comparator"), 120), timed(sort_case("aos", "stock_gather"), 10),
       timed(sort_case("soa", "stock_gather"), 24), timed(sort_case("zip", "stock_zipped"), 20),
       timed(sort_case("aos", "tuned"), 5), timed(sort_case("soa", "tuned"), 5.05),
       timed(sort_case("virtual", "idiom_comparator"), 200), timed(sort_case("virtual", "stock_keys"), 2),
       timed(max_case("idiom_split"), 6), timed(max_case("idiom_reduce"), 2), timed(max_case("tuned"), 2.5),
       timed({"read", "float2", "aos", "stock", "uniform", 1 << 26}, 2),
       timed({"convert", "u32_32", "aos", "tuned_to_soa", "uniform", 1 << 20}, 1)});
}

TEST(Verdicts, CloseLayoutsTieAndPointersAreRankedApart) {
  const auto results = everyday_run();
  const auto winners = winners_of(contests_of(results));
  ASSERT_EQ(winners.size(), 2);
  const auto& rankings = winners[0].rankings;
  EXPECT_THAT(rankings.at("any").layouts, ElementsAre("aos", "soa"));
  EXPECT_DOUBLE_EQ(rankings.at("any").best.speedup().value, 18);
  EXPECT_THAT(rankings.at("idiom").layouts, ElementsAre("soa"));
  EXPECT_THAT(rankings.at("stock").layouts, ElementsAre("aos"));
  EXPECT_THAT(rankings.at("pointers").layouts, ElementsAre("virtual"));
}

TEST(Verdicts, TheColumnsQuestionIsAnsweredTierByTier) {
  const auto results = everyday_run();
  const auto answers = answers_of(contests_of(results));
  ASSERT_EQ(answers.size(), 3);
  const auto is = [](Outcome outcome, const char* text) {
    return AllOf(testing::Field(&ClaimResult::outcome, outcome),
                 testing::Field(&ClaimResult::text, HasSubstr(text)));
  };
  EXPECT_THAT(
      answers[0].claims,
      ElementsAre(is(Outcome::faster, "SoA is 3.00x faster than AoS"), is(Outcome::slower, "AoS is 2.00x"),
                  is(Outcome::too_close, "too close"), is(Outcome::faster, "sort_by_key is 4.00x")));
  EXPECT_THAT(answers[1].claims, ElementsAre(is(Outcome::faster, "once per object is 100x")));
  EXPECT_THAT(answers[2].claims, ElementsAre(is(Outcome::faster, "one reduce is 3.00x"),
                                             is(Outcome::slower, "best stock is 1.25x")));
}

TEST(Verdicts, AGainShortOfTheClaimSaysSo) {
  const auto results = results_of({timed(sort_case("aos", "idiom"), 3), timed(sort_case("soa", "idiom"), 2)});
  EXPECT_THAT(verdict_text(results),
              HasSubstr("partly     Idiom against idiom: SoA is 1.50x faster than AoS, short of the 2x"));
  const auto contests = contests_of(results);
  EXPECT_TRUE(answers_of(contests).front().claims.front().falls_short);
}

TEST(Verdicts, ZipAndIdiomsCompeteAsStockAndMissesShow) {
  auto results = everyday_run();
  results.cases[6].scratch_bytes = 100 << 20;  // 80 MiB are allowed
  std::map<std::string, Target> targets;
  for (const auto& target : targets_of(contests_of(results), results.records)) targets[target.what] = target;

  EXPECT_NEAR(targets.at("Sort, whole matrix, geometric mean").measured, std::sqrt(10 / 5.0 * 20 / 5.05),
              1e-9);
  EXPECT_TRUE(targets.at("Sort, uniform keys").met());
  EXPECT_FALSE(targets.contains("Sort, zipf keys"));
  EXPECT_DOUBLE_EQ(targets.at("Any one cell").measured, 0.8);
  EXPECT_DOUBLE_EQ(targets.at("Max, n >= 2^26, over a plain read, worst case").measured, 0.8);
  EXPECT_THAT(targets_text(results), testing::ContainsRegex("scratch[^\n]*1.250x +2 +MISSED"));
  EXPECT_THAT(verdict_text(results), HasSubstr("tuned loses to stock in 1 of 3 cells"));
}

TEST(Verdicts, AConversionPaysOnlyIfItsDestinationWins) {
  auto results = everyday_run();
  EXPECT_EQ(break_evens_of(contests_of(results)).at(0).steps, std::nullopt);
  results.cases[7] = timed(sort_case("soa", "tuned"), 4.75);
  EXPECT_EQ(break_evens_of(contests_of(results)).at(0).steps, 4);
}

TEST(Verdicts, TroublesAreNamedAndNeverRanked) {
  auto wrong = timed(sort_case("soa", "tuned"), 1);
  wrong.status = Status::failed;
  wrong.reason = "ties were swapped";
  auto results = results_of({timed(sort_case("aos", "tuned"), 2),
                             wrong,
                             {sort_case("zip", "tuned"), Status::skipped, "too big"},
                             {sort_case("aosoa", "tuned")}});
  results.machine.backend = "cpu";
  EXPECT_THAT(
      verdict_text(results),
      AllOf(HasSubstr("aos with tuned is fastest"), HasSubstr("CPU back end"), HasSubstr("incomplete"),
            HasSubstr("FAILED " + to_string(wrong.name) + ": ties were swapped"),
            HasSubstr("Skipped 1 case: too big")));
  EXPECT_EQ(targets_text(results), "");
}

}  // namespace
}  // namespace layoutbench
