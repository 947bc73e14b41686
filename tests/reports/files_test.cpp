#include "reports/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "reports/merge.hpp"
#include "tests/reports/sample_results.hpp"

namespace layoutbench {
namespace {

using testing::HasSubstr;
using Files = InFolder;

auto refuses(const std::string& cause) { return testing::ThrowsMessage<InputError>(HasSubstr(cause)); }

TEST_F(Files, ResultsSurviveTheRoundTrip) {
  auto results = results_of({timed(sort_case("aos", "tuned"), 1.25e-3),
                             {sort_case("soa", "tuned"), Status::skipped, "needs \"more\" mémoire"},
                             {sort_case("zip", "tuned")}});
  results.cases[0].counters["oversized_buckets"] = 3;
  results.cases[0].scratch_bytes = 1ULL << 40U;
  results.run.seed = ~0ULL;
  results.run.shard = {1, 4};
  results.sections["advice"] = R"({"best":1})";
  write_results(results, file);
  const auto first = read_file(file);

  const auto read = read_results(file);
  EXPECT_DOUBLE_EQ(time_of(read.cases[0]).value, 1.25e-3);
  EXPECT_EQ(read.cases[1].reason, results.cases[1].reason);
  EXPECT_EQ(read.run.seed, ~0ULL);
  EXPECT_FALSE(is_complete(read));
  write_results(read, file);
  EXPECT_EQ(read_file(file), first);
}

TEST_F(Files, AWrongAnswerGetsNoTime) {
  auto results = results_of({timed(sort_case("aos", "tuned"), 1)});
  results.cases[0].status = Status::failed;
  write_results(results, file);
  EXPECT_THAT(read_file(file), Not(AnyOf(HasSubstr("real_time"), HasSubstr("\"seconds\""))));
}

TEST_F(Files, AFullDiskKeepsTheOldFileAndLeavesNoDraft) {
  write_file(file, "old");
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{16, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &full);
  EXPECT_THROW(write_file(file, std::string(100, 'x')), InputError);
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST_F(Files, AnUnwritablePathIsRefusedAndALinkIsFollowed) {
  write_file(file, "old");
  EXPECT_THAT([&] { require_writable(folder); }, refuses("Is a directory"));
  EXPECT_THAT([&] { require_writable(file / "below"); }, refuses("cannot write"));
  std::filesystem::create_symlink(file, folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(file), "new");
}

TEST_F(Files, OnlyOneOfSeveralRacingWritersCreatesAFile) {
  std::atomic<int> winners = 0;
  std::vector<std::jthread> writers(8);
  for (auto& writer : writers) writer = std::jthread([&] { winners += create_file(file, "mine") ? 1 : 0; });
  writers.clear();
  EXPECT_EQ(winners, 1);
}

TEST(Names, FingerprintsNeverChange) { EXPECT_EQ(fingerprint("123456789"), "995dc9bbdf1939fa"); }

TEST(Names, SuffixesAreIgnoredAndOtherFormsRefused) {
  const auto name = sort_case("aos", "tuned");
  EXPECT_EQ(parse_case_name(to_string(name) + "/repeats:7/manual_time"), name);
  for (const char* text : {"", "BM_fib/20", "sort/record:a/layout:b/method:c/keys:d/n:",
                           "sort/record:a/layout:b/method:c/keys:d/n:-1",
                           "sort/record:a/layout:b/method:c/keys:d/n:99999999999999999999"}) {
    EXPECT_EQ(parse_case_name(text), std::nullopt) << text;
  }
}

class Merge : public testing::Test {
 protected:
  Merge() {
    const std::vector names{sort_case("aos", "tuned", 1), sort_case("aos", "tuned", 2),
                            sort_case("aos", "tuned", 3)};
    for (const int i : {2, 0, 1}) {
      auto results = results_of({timed(names[i], 1)});
      results.run.shard = {i, 3};
      results.run.sweep = sweep_id(names);
      results.machine.host_name = "node" + std::to_string(i);
      parts.push_back({"part" + std::to_string(i), results});
    }
  }
  [[nodiscard]] auto merging() const {
    return [this] { merge(parts); };
  }

  std::vector<Part> parts;
};

TEST_F(Merge, JoinsPartsFromSeveralHostsInAnyOrder) {
  parts[0].results.machine.warnings = {"throttled"};
  const auto whole = merge(parts);
  ASSERT_EQ(whole.cases.size(), 3);
  EXPECT_EQ(whole.cases[2].name.n, 3);
  EXPECT_EQ(whole.records.size(), 1);
  EXPECT_EQ(whole.run.shard.count, 1);
  EXPECT_THAT(whole.machine.warnings, testing::ElementsAre("Shard 2: throttled"));
}

TEST_F(Merge, RefusesAMissingOrRepeatedPart) {
  parts[2] = parts[0];
  EXPECT_THAT(merging(), refuses("shard 2/3 is repeated"));
  parts.pop_back();
  EXPECT_THAT(merging(), refuses("1 shard missing: 1/3"));
}

TEST_F(Merge, RefusesAMismatchedPart) {
  parts[1].results.cases[0].name.n = 9;
  EXPECT_THAT(merging(), refuses("do not add up"));
  parts[1].results.cases[0].status = Status::pending;
  EXPECT_THAT(merging(), refuses("part0 (shard 0/3) is incomplete"));
  parts[1].results.run.commit = "other";
  EXPECT_THAT(merging(), refuses("commit differs"));
  parts[1].results.machine.device = "Other GPU";
  EXPECT_THAT(merging(), refuses("'Other GPU' in part0"));
}

}  // namespace
}  // namespace layoutbench
