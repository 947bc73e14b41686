// Measures a plan. It neither prints nor writes: its caller does, through the hooks.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "benchmarks/device/device.hpp"
#include "benchmarks/plan/plan.hpp"

namespace layoutbench {

struct RunOptions {
  Backend backend = Backend::cpu;
  std::uint64_t seed = 1;
  std::string timing = "cold";                  // or "warm" or "graph"
  std::optional<std::uint64_t> memory_limit{};  // bytes
  double added_work = 0;                        // a share of each chosen case's time
  std::string added_work_filter{};              // as Selection::filter
  std::vector<std::string> benchmark_flags{};   // Google Benchmark's

  Answers* answers = nullptr;  // filled if given; the plan must then have a single input
  // Called before each input, and after the last, with the results so far and the share of the work done.
  std::function<void(const Results&, double done)> on_progress{};
  // Polled between calls of a method. Once it is true, the cases that are left stay pending.
  std::function<bool()> should_stop{};
};

// Results in which every case of the plan is pending.
Results pending_results(const Plan& plan, const RunOptions& options);

// Opens the back end that the options name, with memory for the plan's largest input if it has that much.
std::unique_ptr<Device> open_device(const Plan& plan, const RunOptions& options);

// Verifies and times the pending cases. results.cases[i] belongs to plan.cases[i]. A fault that leaves the
// device unusable fails its case and ends the run, with the rest pending.
void measure(const Plan& plan, Device& device, const RunOptions& options, Results& results);

// All three steps.
Results run_plan(const Plan& plan, const RunOptions& options);

}  // namespace layoutbench
