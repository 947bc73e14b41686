#include "benchmarks/runner/runner.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "benchmarks/runner/resume.hpp"
#include "tests/benchmarks/fake_subject.hpp"

namespace layoutbench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Status> statuses(const Results& results) {
  std::vector<Status> all(results.cases.size());
  std::ranges::transform(results.cases, all.begin(), &CaseResult::status);
  return all;
}

Results run(const std::vector<FakeMethod>& methods, const RunOptions& options = {},
            const Selection& selection = {}) {
  const std::vector subjects{fake_subject(methods)};
  return run_plan(make_plan(subjects, selection, Backend::cpu), options);
}

// Right for the first calls, and then it does as `later` does.
FakeMethod right_at_first(std::string name, int calls, const std::function<void()>& later) {
  return {std::move(name),
          [=](FakeCall call) { call.earlier_calls < calls ? write_right_answer(call) : later(); }};
}

TEST(Runner, GivesNoTimeToAMethodThatLeavesItsCompetitorsAnswerInPlace) {
  const Results results =
      run({{"stock_right"}, right_at_first("stock_idle", 0, [] {}), right_at_first("stock_once", 1, [] {})});
  EXPECT_THAT(statuses(results), ElementsAre(Status::ok, Status::failed, Status::failed));
  EXPECT_EQ(results.cases[0].samples.size(), 7);
  EXPECT_EQ(results.cases[1].reason, "wrong answer: not 42");
  EXPECT_THAT(results.cases[2].reason, HasSubstr("second call"));
  EXPECT_TRUE(results.cases[1].samples.empty());
}

TEST(Runner, GoesOnPastACaseThatThrowsOrIsUnsupported) {
  const Results results = run({right_at_first("stock_breaks", 6, [] { throw std::runtime_error("broke"); }),
                               right_at_first("stock_cannot", 0, [] { throw Unsupported("why not"); }),
                               {"stock_right"}});
  EXPECT_THAT(statuses(results), ElementsAre(Status::failed, Status::skipped, Status::ok));
  EXPECT_TRUE(results.cases[0].samples.empty());
  EXPECT_EQ(results.cases[1].reason, "why not");
}

TEST(Runner, MeasuresLayoutsApartWhenTheyDoNotFitTogether) {
  constexpr std::size_t limit = 1U << 20U;
  const Results results = run({{.name = "stock", .layout = "aos", .storage_bytes = limit * 2 / 3},
                               {.name = "stock", .layout = "soa", .storage_bytes = limit * 2 / 3},
                               {.name = "stock", .layout = "aosoa", .storage_bytes = limit * 2}},
                              {.memory_limit = limit});
  EXPECT_THAT(statuses(results), ElementsAre(Status::ok, Status::ok, Status::skipped));
  EXPECT_THAT(results.cases[2].reason, HasSubstr("does not fit in memory"));
}

TEST(Runner, InterleavesCompetitorsAndCountsTheirScratch) {
  std::string calls;
  const auto logged = [&](char letter) {
    return FakeMethod{std::string("stock_") + letter, [&calls, letter](FakeCall call) {
                        call.input.context.arena.take_bytes(1024);
                        calls += letter;
                        write_right_answer(call);
                      }};
  };
  const Results results =
      run({logged('a'), logged('b')}, {.benchmark_flags = {"--benchmark_repetitions=40"}});
  EXPECT_GT(std::ranges::unique(calls).begin() - calls.begin(), 10);
  EXPECT_EQ(results.cases[0].scratch_bytes, 1024);
  EXPECT_EQ(results.cases[0].samples.size(), 40);
}

TEST(Runner, RecordsAddedWorkOnlyWhereItWasAdded) {
  const Results results =
      run({{"stock_a"}, {"stock_b"}}, {.added_work = 0.5, .added_work_filter = "stock_b"});
  EXPECT_FALSE(results.cases[0].counters.contains("added_work"));
  EXPECT_EQ(results.cases[1].counters.at("added_work"), 0.5);
  EXPECT_EQ(results.run.facts.at("added_work"), "0.5");
}

TEST(Runner, ResumesAStoppedRunAndTriesItsFailuresLast) {
  std::vector<std::uint64_t> sizes_run;
  bool first_run = true;
  const std::vector subjects{fake_subject({{"stock", [&](FakeCall call) {
                                              if (call.earlier_calls == 0) sizes_run.push_back(call.input.n);
                                              if (!first_run || call.input.n != 1) write_right_answer(call);
                                            }}})};
  const Plan plan = make_plan(subjects, {.sizes = {"1", "2", "3"}}, Backend::cpu);
  const Results stopped = run_plan(plan, {.should_stop = [&] { return sizes_run.size() == 3; }});
  EXPECT_THAT(statuses(stopped), ElementsAre(Status::failed, Status::ok, Status::pending));

  first_run = false;
  sizes_run.clear();
  const auto device = open_device(plan, {});
  Results results = pending_results(plan, {});
  resume(plan, *device, {}, stopped, results);
  EXPECT_THAT(sizes_run, ElementsAre(3, 1));
  EXPECT_THAT(statuses(results), testing::Each(Status::ok));
  EXPECT_EQ(results.cases[1].samples[0].seconds, stopped.cases[1].samples[0].seconds);

  Results other_seed = pending_results(plan, {.seed = 2});
  EXPECT_THROW(resume(plan, *device, {.seed = 2}, stopped, other_seed), InputError);
}

}  // namespace
}  // namespace layoutbench
