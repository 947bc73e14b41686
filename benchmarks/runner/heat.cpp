#include "benchmarks/runner/heat.hpp"

#include <fmt/format.h>

#include <deque>
#include <exception>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <ranges>

#include "benchmarks/plan/name_filter.hpp"

namespace layoutbench {
namespace {

void settle(CaseResult& result, Status status, std::string reason) {
  result = {.name = result.name, .status = status, .reason = std::move(reason)};
}

}  // namespace

HeatRunner::HeatRunner(Device& device, const RunOptions& options)
    : device_(&device),
      options_(&options),
      harness_(options.benchmark_flags),
      gets_added_work_(name_filter(options.added_work_filter)),
      seconds_per_step_(options.added_work > 0 ? time_step_of_added_work(device) : 0) {}

void HeatRunner::measure(const std::vector<Entry>& entries) {
  std::map<std::string_view, std::vector<Entry>> by_storage;
  for (const Entry& entry : entries) by_storage[storage_of(entry.planned->name.layout)].push_back(entry);
  try {
    can_split_ = by_storage.size() > 1;
    run_heat(entries);
  } catch (const TooLarge&) {
    can_split_ = false;
    for (const auto& [storage, fewer] : by_storage) run_heat(fewer);
  }
}

void HeatRunner::guard(CaseResult& result, const std::function<void()>& step) {
  if (result.status != Status::pending) return;
  if (options_->should_stop && options_->should_stop()) throw RunEnded{};
  const auto skip_for_memory = [&](const std::string& reason) {
    if (can_split_) throw TooLarge{};
    settle(result, Status::skipped, reason);
  };
  try {
    step();
  } catch (const OutOfMemory& error) {
    const auto capacity = static_cast<double>(device_->context().arena.capacity());
    skip_for_memory(fmt::format("{} ({:.0f} MiB could be set aside)", error.what(), capacity / 0x1p20));
  } catch (const std::bad_alloc&) {
    skip_for_memory("does not fit in memory");
  } catch (const Unsupported& error) {
    settle(result, Status::skipped, error.what());
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    settle(result, Status::failed, error.what());
    if (!device_->survived()) throw RunEnded{};
  }
}

void HeatRunner::verify(const Entry& entry, Trial& trial, Contender& contender) {
  if (options_->timing == "graph" && entry.planned->competitor->waits_for_host) {
    throw Unsupported("it waits for the host, so a CUDA graph cannot hold it");
  }
  if (options_->answers != nullptr) trial.add_answer(*options_->answers);
  if (const std::string fault = contender.verify(*entry.result); !fault.empty()) {
    settle(*entry.result, Status::failed, "wrong answer: " + fault);
  } else if (options_->added_work > 0 && gets_added_work_(entry.result->name)) {
    contender.slow_down(options_->added_work, seconds_per_step_, *entry.result);
  }
}

void HeatRunner::run_heat(const std::vector<Entry>& entries) {
  Context& context = device_->context();
  context.arena.rewind(0);
  std::optional<Input> input;
  std::vector<std::unique_ptr<Trial>> trials(entries.size());
  for (auto [entry, trial] : std::views::zip(entries, trials)) {
    const PlannedCase& planned = *entry.planned;
    const auto set_up = [&] {
      if (!input) {
        context.arena.rewind(0);
        const std::byte* records = device_->load(*planned.subject, planned.name, options_->seed);
        input.emplace(*device_, context, *planned.subject, records, planned.name.n, options_->seed);
      }
      trial = planned.competitor->make_trial(*input);
    };
    // time() waits for the device, so a fault in the set-up is charged to this case.
    guard(*entry.result, [&] { device_->time(set_up, Start::warm); });
  }

  const std::size_t mark = context.arena.used();
  std::deque<Contender> contenders;
  std::vector<TimedCase> cases;
  for (auto [entry, trial] : std::views::zip(entries, trials)) {
    CaseResult& result = *entry.result;
    guard(result,
          [&] { verify(entry, *trial, contenders.emplace_back(*trial, *device_, mark, options_->timing)); });
    if (result.status == Status::pending) cases.push_back({&contenders.back(), &result});
  }
  harness_.time(cases,
                [this](CaseResult& result, const std::function<void()>& step) { guard(result, step); });
}

}  // namespace layoutbench
