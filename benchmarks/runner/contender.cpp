#include "benchmarks/runner/contender.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "reports/statistics.hpp"

namespace layoutbench {
namespace {

// Below this, launch cost and jitter matter, and another call costs next to nothing.
constexpr double brief_seconds = 1e-3;
constexpr double wanted_seconds_per_repetition = 200e-6;
constexpr double most_iterations = 5;
// Below this, a first call that is slow was busy loading its kernels.
constexpr std::uint64_t large_bytes = std::uint64_t{64} << 20U;

double median_of(const std::function<Lap()>& lap) {
  std::vector<double> seconds(9);
  for (double& one : seconds) one = lap().seconds;
  return median(seconds);
}

}  // namespace

double time_step_of_added_work(Device& device) {
  constexpr std::uint64_t probe_steps = 10'000;
  const auto seconds = [&](std::uint64_t steps) {
    return median_of([&] { return device.time([&] { device.add_work(steps); }, Start::warm); });
  };
  return std::max((seconds(2 * probe_steps) - seconds(probe_steps)) / probe_steps, 1e-10);
}

Contender::Contender(Trial& trial, Device& device, std::size_t mark, const std::string& timing)
    : trial_(&trial),
      device_(&device),
      arena_(&device.context().arena),
      mark_(mark),
      as_graph_(timing == "graph"),
      start_(timing == "warm" ? Start::warm : Start::behind_flush),
      call_([&trial] { trial.run(); }) {}

void Contender::prepare() {
  arena_->rewind(mark_);
  trial_->prepare();
}

// Competitors share their output's memory, which would otherwise hold the last one's right answer.
void Contender::prepare_poisoned() {
  prepare();
  const std::size_t output_bytes = arena_->used() - mark_;
  device_->poison(arena_->top() - output_bytes, output_bytes);
  prepare();
}

std::string Contender::verify(CaseResult& result) {
  result.useful_bytes = trial_->useful_bytes();
  prepare_poisoned();
  const std::size_t before_scratch = arena_->used();
  arena_->reset_peak();
  seconds_ = device_->time(call_, start_).seconds;
  result.scratch_bytes = arena_->peak() - before_scratch;
  result.counters = trial_->counters();
  if (std::string fault = trial_->check(); !fault.empty()) return fault;
  if (!as_graph_ && !is_brief() && result.useful_bytes >= large_bytes) return {};

  if (as_graph_) {
    prepare();
    call_ = device_->capture(call_);
  }
  prepare_poisoned();
  seconds_ = device_->time(call_, start_).seconds;
  const std::string fault = trial_->check();
  return fault.empty() ? fault : "on the second call, " + fault;
}

Lap Contender::lap(const Device::Call& call, Start start) {
  prepare();
  return device_->time(call, start);
}

double Contender::median_seconds(const Device::Call& call) {
  return median_of([&] { return lap(call, start_); });
}

void Contender::slow_down(double share, double seconds_per_step, CaseResult& result) {
  const auto followed_by = [call = call_, device = device_](double steps) -> Device::Call {
    return [=] {
      call();
      device->add_work(static_cast<std::uint64_t>(std::max(steps, 0.0)));
    };
  };
  // Launching the work takes time too, and that counts towards the share.
  const double plain = median_seconds(call_);
  call_ = followed_by((plain * (1 + share) - median_seconds(followed_by(0))) / seconds_per_step);
  result.counters["added_work"] = share;
  result.counters["added_work_measured"] = median_seconds(call_) / plain - 1;
}

bool Contender::is_brief() const { return seconds_ < brief_seconds; }

std::uint64_t Contender::iterations() const {
  return static_cast<std::uint64_t>(
      std::clamp(std::ceil(wanted_seconds_per_repetition / seconds_), 1.0, most_iterations));
}

void Contender::count_host_time(const Lap& lap) {
  host_total_ += lap.host_seconds;
  ++host_laps_;
}

// A brief case starts with a call that is not counted, to get its code back into the caches. That call starts
// on an idle device, so its wall time shows the launch cost that the flush hides from the others.
void Contender::begin() {
  host_total_ = 0;
  host_laps_ = 0;
  if (start_ == Start::warm) {
    lap(call_, Start::warm);
  } else if (is_brief()) {
    count_host_time(lap(call_, Start::after_flush));
  }
}

double Contender::iterate() {
  const Lap timed = lap(call_, start_);
  if (start_ == Start::warm || !is_brief()) count_host_time(timed);
  return timed.seconds;
}

}  // namespace layoutbench
