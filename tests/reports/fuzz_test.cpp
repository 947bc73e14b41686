// Seeded mutation of valid inputs. A parser may accept one or throw InputError; anything else fails, and
// the sanitizer build adds memory errors. For a longer hunt: --gtest_shuffle --gtest_repeat=1000
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <random>

#include "benchmarks/advise/record/names.hpp"
#include "benchmarks/plan/selection.hpp"
#include "reports/files.hpp"
#include "reports/gate/comparison_output.hpp"
#include "reports/history/trends.hpp"
#include "reports/merge.hpp"
#include "reports/verdict_text.hpp"
#include "tests/reports/sample_results.hpp"

namespace layoutbench {
namespace {

class Fuzz : public InFolder {
 protected:
  template <class Parse>
  void fuzz(const std::vector<std::string>& seeds, int rounds, Parse parse) {
    for (const auto& seed : seeds) ASSERT_NO_THROW(parse(seed)) << seed;
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
      std::string text = seeds[below(seeds.size())];
      for (auto edits = 1 + below(3); edits > 0; --edits) mutate(text);
      SCOPED_TRACE(text);
      try {
        parse(text);
      } catch (const InputError& error) {
        EXPECT_STRNE(error.what(), "");
      } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
      }
    }
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  void mutate(std::string& text) {
    const std::vector<std::string> tokens{"0",
                                          "-1",
                                          "1e308",
                                          "1e-320",
                                          "18446744073709551616",
                                          "4294967296",
                                          "NaN",
                                          "-Infinity",
                                          "null",
                                          "true",
                                          "[]",
                                          "{}",
                                          "\"\"",
                                          "\"",
                                          "\\",
                                          "/",
                                          ":",
                                          ",",
                                          "^",
                                          "e",
                                          ".",
                                          " ",
                                          "\xff",
                                          std::string(1, '\0')};
    const auto at = below(text.size() + 1);
    const auto& token = tokens[below(tokens.size())];
    const auto colon = text.find("\":", at);
    // Replacing one value mostly keeps JSON valid, and so reaches the code behind the parser.
    if (colon != std::string::npos && below(4) > 0) {
      text.replace(colon + 2, text.find_first_of(",}", colon) - colon - 2, tokens[below(13)]);
    } else if (below(4) == 0) {
      text.insert(at, text.substr(below(text.size() + 1), below(40)));
    } else {
      text.replace(at, below(4), below(4) > 0 ? token : "");
    }
  }

  std::mt19937 random_{
      GTEST_FLAG_GET(shuffle) ? static_cast<unsigned>(testing::UnitTest::GetInstance()->random_seed()) : 1};
};

TEST_F(Fuzz, CaseNames) {
  fuzz({to_string(sort_case("aos", "tuned")) + "/manual_time"}, 20000, [](const std::string& text) {
    if (const auto name = parse_case_name(text)) {
      EXPECT_EQ(parse_case_name(to_string(*name)), name);
    }
  });
}

TEST_F(Fuzz, Sizes) {
  fuzz({"1000", "2^20", "1.5e6"}, 5000, [](const std::string& text) {
    const auto size = static_cast<double>(parse_size(text));
    const double expected = text.starts_with("2^") ? std::exp2(std::strtod(&text[2], nullptr))
                                                   : std::strtod(text.c_str(), nullptr);
    EXPECT_EQ(size, expected);
  });
}

TEST_F(Fuzz, Shards) {
  fuzz({"0/1", "3/16"}, 5000, [](const std::string& text) {
    const auto [index, count] = parse_shard(text);
    EXPECT_TRUE(0 <= index && index < count);
  });
}

TEST_F(Fuzz, Keys) {
  advise::Shape shape;
  for (const char* name : {"row", "pos.x", "vel[0]", "vel[1]", "a,b", "t:desc", "größe"}) {
    shape.scalars.push_back({name, "", advise::Kind::floating, 4 * shape.scalars.size(), 4});
  }
  fuzz({"row:desc,pos.x", "vel, a,b:asc", "t:desc:desc,größe"}, 2000, [&](const std::string& text) {
    const auto keys = advise::split_names(text, shape);
    EXPECT_FALSE(keys.empty());
    for (const auto& key : keys) {
      EXPECT_NE(text.find(key.name), std::string::npos);
      EXPECT_LE(advise::find_numbers(key.name, shape, "--key").size(), 2);
    }
  });
}

TEST_F(Fuzz, ResultsAndWhatIsComputedFromThem) {
  auto results = results_of({timed(sort_case("aos", "tuned"), 1e-3), timed(sort_case("aos", "stock"), 2e-3)});
  for (auto& result : results.cases) result.samples.resize(2);
  results.run.sweep = sweep_id({results.cases[0].name, results.cases[1].name});
  write_results(results, file);
  fuzz({read_file(file)}, 300, [&](const std::string& text) {
    write_file(file, text);
    const auto whole = merge({{"part", read_results(file)}});
    EXPECT_FALSE((verdict_text(whole) + targets_text(whole)).empty());
    write_results(whole, file);
    EXPECT_NO_THROW(read_results(file));
  });
}

TEST_F(Fuzz, OtherProgramsFilesThroughTheGateAndTheHistory) {
  const std::string seed = R"({"context":{"date":"2020-01-02 03:04:05"},"benchmarks":[
    {"name":"a","real_time":1,"time_unit":"us"},{"name":"a","real_time":2,"time_unit":"us","x":NaN},
    {"name":"b_mean","aggregate_name":"mean","repetitions":3,"real_time":5},
    {"name":"b_stddev","aggregate_name":"stddev","repetitions":3,"real_time":1},
    {"name":"c","error_occurred":true,"error_message":"no"}]})";
  write_file(file, seed);
  const auto before = read_timings(file);
  fuzz({seed}, 500, [&](const std::string& text) {
    write_file(file, text);
    const auto after = read_timings(file);
    const auto comparison = compare(before, after, &after, {});
    EXPECT_EQ(comparison_json(comparison).find(":null"), std::string::npos);
    std::filesystem::remove_all(folder / "history");
    add_to_history(folder / "history", after);
    EXPECT_FALSE(
        trends_text({find_trends(read_history(folder / "history", "").at(0), 0.05)}, 0.05, true).empty());
  });
}

}  // namespace
}  // namespace layoutbench
