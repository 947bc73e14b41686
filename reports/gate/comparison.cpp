#include "reports/gate/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "reports/gate/judge.hpp"
#include "reports/text.hpp"

namespace layoutbench {
namespace {

void require_same_conditions(const Timings& a, const Timings& b, std::string_view advice) {
  const auto require_same = [&](std::string_view what, const std::string& first, const std::string& second) {
    // Another program's file need not say where it ran.
    if (first.empty() || second.empty() || first == second) return;
    throw InputError(printable(fmt::format("the {} differs: '{}' in {}, '{}' in {}. {}", what, first, a.file,
                                           second, b.file, advice)));
  };
  require_same("back end", a.machine.backend, b.machine.backend);
  require_same("device", a.machine.device, b.machine.device);
  require_same("timing mode", a.run.timing, b.run.timing);
}

bool has_status(const Timing* timing, Status status) { return timing && timing->status == status; }
bool ran(const Timing* timing) {
  return has_status(timing, Status::ok) || has_status(timing, Status::failed);
}

// What can be said of a case without looking at times. Empty if both runs have a time for it.
std::optional<CaseChange> by_status(const std::string& name, const Timing* before, const Timing* after) {
  if (has_status(after, Status::failed)) return CaseChange{name, Change::failed, after->reason};
  if (!has_status(after, Status::ok)) {
    if (has_status(after, Status::skipped)) return CaseChange{name, Change::skipped, after->reason};
    return CaseChange{name, Change::lost, after ? "the new run stopped before it" : "not in the new run"};
  }
  if (!has_status(before, Status::ok)) return CaseChange{name, Change::added};
  if (!before->has_time()) return CaseChange{name, Change::same, "the old run has no time for it"};
  if (!after->has_time()) return CaseChange{name, Change::lost, "the new run has no time for it"};
  return std::nullopt;
}

const Timing* find_case(const Timings& timings, const std::string& name) {
  const auto found = timings.cases.find(name);
  return found == timings.cases.end() ? nullptr : &found->second;
}

// The milder of the two measurements decides.
CaseChange second_opinion(CaseChange first, const Judge& judge, const Timings& after, const Timings& again) {
  const auto* timing = find_case(again, first.name);
  if (timing && timing->status == Status::failed) return {first.name, Change::failed, timing->reason};
  const auto second = judge.judge(first.name, again, 2);
  if (!second.ratio) {
    first.note = "not in the second measurement";
    return first;
  }
  const CaseChange earlier = judge.judge(first.name, after, 2);
  CaseChange milder = earlier.change > second.change ? earlier : second;
  milder.measurements = 2;
  milder.note = fmt::format("measured twice: {}, then {}", format_change(first.ratio->value),
                            format_change(second.ratio->value));
  return milder;
}

std::vector<std::string> notes_on(const Comparison& comparison, const Judge& judge) {
  std::vector<std::string> notes;
  const auto note_count = [&](std::string_view what, auto applies) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(comparison.cases, applies));
    if (count > 0) notes.push_back(fmt::format("{}: {}.", counted(count, "case"), what));
  };
  note_count("no statistics (one repetition, or no spread), so judged by the threshold alone",
             [](const CaseChange& c) { return c.ratio && c.ratio->freedom <= 0; });
  note_count(comparison.options.relative ? "not judged, being a baseline or having no baseline or no time"
                                         : "not judged, for lack of a time",
             [](const CaseChange& c) { return c.change == Change::same && !c.ratio; });
  note_count(
      "so noisy that even a doubling could pass; measure on a quieter machine, or with more repetitions",
      [](const CaseChange& c) { return c.ratio && c.ratio->value > 2 * c.range.low; });
  note_count("slower, but measured only once; --remeasure tells a slowdown from a busy moment",
             [&](const CaseChange& c) {
               return c.change == Change::slower && c.measurements == 1 &&
                      comparison.after->machine.backend == "gpu";
             });
  note_count("measured again", [](const CaseChange& c) { return c.measurements > 1; });
  if (judge.observed() > comparison.options.threshold / 2) {
    notes.push_back(
        fmt::format("The typical case moved by {:.1f}%, so only changes well past that can be trusted.",
                    judge.observed() * 100));
  }
  if (judge.host_ratio() > 1 + (2 * comparison.options.threshold) &&
      comparison.after->machine.backend == "gpu") {
    notes.push_back(fmt::format(
        "The host takes {:.0f}% longer to launch and wait, so the cases that it paces are given more room.",
        (judge.host_ratio() - 1) * 100));
  }
  const auto& [before, after] = std::pair{comparison.before, comparison.after};
  note_count("not judged, because the old run was interrupted before it", [&](const CaseChange& c) {
    return has_status(find_case(*comparison.before, c.name), Status::pending);
  });
  if (before->run.seed != after->run.seed) notes.emplace_back("The seeds differ, so the inputs do too.");
  for (const char* name : input_facts) {
    if (before->run.fact(name) != after->run.fact(name))
      notes.push_back(fmt::format("The runs differ in their {}.", name));
  }
  if (before->machine.driver_version != after->machine.driver_version) {
    notes.push_back(fmt::format("The driver changed from {} to {}.", before->machine.driver_version,
                                after->machine.driver_version));
  }
  for (const auto* timings : {before, after}) {
    for (const auto& warning : timings->machine.warnings) notes.push_back(timings->file + ": " + warning);
  }
  return notes;
}

}  // namespace

std::string_view to_string(Change change) {
  constexpr std::array names{"failed", "lost", "skipped", "slower", "unsure", "same", "faster", "new"};
  return names.at(static_cast<std::size_t>(change));
}

std::size_t Comparison::count(Change change) const {
  return static_cast<std::size_t>(std::ranges::count(cases, change, &CaseChange::change));
}

bool Comparison::judged_any() const {
  return std::ranges::any_of(cases, [](const CaseChange& c) { return c.ratio.has_value(); });
}

bool Comparison::passed() const {
  return shared > 0 && std::ranges::none_of(cases, fails_gate, &CaseChange::change);
}

Comparison compare(const Timings& before, const Timings& after, const Timings* again,
                   const GateOptions& options) {
  if (!options.relative) {
    require_same_conditions(before, after,
                            "With --relative, each case's ratio to its stock baseline is compared");
  }
  if (again) require_same_conditions(after, *again, "A suspect must be measured again as it was at first");

  const Judge judge(before, after, options);
  Comparison comparison{&before, &after, options, {}, 0, {}};
  const auto add = [&](const std::string& name, const Timing* old_timing, const Timing* new_timing) {
    if (!ran(old_timing) && !ran(new_timing)) return;
    auto settled = by_status(name, old_timing, new_timing);
    auto change = settled ? std::move(*settled) : judge.judge(name, after);
    if (again && change.is_suspect()) change = second_opinion(std::move(change), judge, after, *again);
    comparison.cases.push_back(std::move(change));
    if (old_timing && new_timing) ++comparison.shared;
  };
  for (const auto& [name, timing] : before.cases) add(name, &timing, find_case(after, name));
  for (const auto& [name, timing] : after.cases) {
    if (!before.cases.contains(name)) add(name, nullptr, &timing);
  }
  if (options.relative && comparison.passed() && !comparison.judged_any()) {
    throw InputError(
        fmt::format("--relative needs a case with a stock baseline in both {} and {}, and there is none",
                    before.file, after.file));
  }

  std::ranges::stable_sort(comparison.cases, {}, [](const CaseChange& c) {
    const double ratio = c.ratio ? c.ratio->value : 0;
    return std::pair{c.change, c.change == Change::faster ? ratio : -ratio};
  });
  comparison.notes = notes_on(comparison, judge);
  return comparison;
}

}  // namespace layoutbench
