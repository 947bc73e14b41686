#include "benchmarks/runner/harness.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <map>

#include "reports/text.hpp"

namespace layoutbench {
namespace {

constexpr const char* host_counter = "host_seconds";

void initialize(const std::vector<std::string>& flags) {
  // Google Benchmark keeps a pointer to the program's name. Of two equal flags, it takes the later.
  static std::string program = "layoutbench";
  std::vector<std::string> all{"--benchmark_repetitions=7", "--benchmark_enable_random_interleaving=true"};
  all.insert(all.end(), flags.begin(), flags.end());
  std::vector<char*> arguments{program.data()};
  for (std::string& flag : all) arguments.push_back(flag.data());

  int count = static_cast<int>(arguments.size());
  arguments.push_back(nullptr);
  // Left to itself, it would print its help and exit 0.
  benchmark::Initialize(&count, arguments.data(), [] {
    throw InputError("Google Benchmark does not accept the value of one of its --benchmark_ flags.");
  });
  if (count > 1) throw InputError("Google Benchmark does not accept '" + printable(arguments[1]) + "'.");
}

void repeat(benchmark::State& state, const TimedCase& timed, const Harness::Guard& guard) {
  // A case that has failed idles through its repetitions: Google Benchmark's debug builds abort when only
  // some of a benchmark's runs are errors.
  guard(*timed.result, [&] { timed.contender->begin(); });
  for ([[maybe_unused]] const auto iteration : state) {
    double seconds = 1;
    guard(*timed.result, [&] { seconds = timed.contender->iterate(); });
    state.SetIterationTime(seconds);
  }
  state.counters[host_counter] = timed.contender->host_seconds();
}

}  // namespace

// Turns runs into samples, and shows them too if the user asked for one of Google Benchmark's formats.
class Harness::Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(const std::vector<std::string>& flags)
      : display_(has_benchmark_flag(flags, "format") ? benchmark::CreateDefaultDisplayReporter() : nullptr),
        shows_repetitions_(!has_benchmark_flag(flags, "report_aggregates_only") &&
                           !has_benchmark_flag(flags, "display_aggregates_only")) {}

  bool ReportContext(const Context& context) override {
    if (display_ != nullptr && !started_) started_ = display_->ReportContext(context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      CaseResult& result = *results.at(run.run_name.function_name);
      if (result.status != Status::pending && result.status != Status::ok) continue;
      if (run.run_type == Run::RT_Iteration) {
        const auto iterations = static_cast<std::uint64_t>(run.iterations);
        result.status = Status::ok;
        result.samples.push_back({run.real_accumulated_time / static_cast<double>(iterations),
                                  run.counters.at(host_counter), iterations});
      }
      if (display_ != nullptr && (shows_repetitions_ || run.run_type == Run::RT_Aggregate))
        display_->ReportRuns({run});
    }
  }

  void finish() {
    if (started_) display_->Finalize();
  }

  std::map<std::string, CaseResult*> results;

 private:
  benchmark::BenchmarkReporter* display_;  // Google Benchmark owns it
  bool shows_repetitions_;
  bool started_ = false;
};

Harness::Harness(const std::vector<std::string>& flags)
    : library_picks_iterations_(has_benchmark_flag(flags, "min_time")) {
  initialize(flags);
  collector_ = std::make_unique<Collector>(flags);
}

Harness::~Harness() {
  collector_->finish();
  benchmark::ClearRegisteredBenchmarks();
}

void Harness::time(const std::vector<TimedCase>& cases, const Guard& guard) {
  if (cases.empty()) return;
  benchmark::ClearRegisteredBenchmarks();
  collector_->results.clear();
  for (const TimedCase& timed : cases) {
    const std::string name = to_string(timed.result->name);
    collector_->results[name] = timed.result;
    auto* registered = benchmark::RegisterBenchmark(
        name.c_str(), [&](benchmark::State& state) { repeat(state, timed, guard); });
    registered->UseManualTime()->ReportAggregatesOnly(false);
    if (!library_picks_iterations_) {
      registered->Iterations(static_cast<benchmark::IterationCount>(timed.contender->iterations()));
    }
  }
  benchmark::RunSpecifiedBenchmarks(collector_.get(), ".");
}

bool has_benchmark_flag(const std::vector<std::string>& flags, const std::string& name) {
  return std::ranges::any_of(flags, [&](const std::string& flag) {
    return flag.substr(0, flag.find('=')) == "--benchmark_" + name && !flag.ends_with("=false");
  });
}

}  // namespace layoutbench
