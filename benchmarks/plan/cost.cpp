#include "benchmarks/plan/cost.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <string_view>

namespace layoutbench {
namespace {

// A guess for a data-centre GPU. Only the proportions matter.
double picoseconds_per_record(const PlannedCase& planned) {
  const CaseName& name = planned.name;
  const auto bytes = static_cast<double>(planned.subject->record.bytes);
  const bool pointers = holds_pointers(name.layout);
  if (name.workload != "sort") return pointers ? 30 + bytes : bytes;
  if (name.method == "idiom_comparator") return pointers ? 2800 : bytes * (12 + 0.6 * bytes);
  if (name.method == "idiom_sort_by_key") return bytes * (4 + 0.4 * bytes);
  if (name.method.ends_with("_columns") || name.layout == "zip") return 30 + 8 * bytes;
  return pointers ? 100 : 50 + 1.5 * bytes;
}

}  // namespace

double cost_of(std::span<const PlannedCase> cases) {
  constexpr double flushes_and_launches = 7e8;
  double cost = 0;
  for (const PlannedCase& planned : cases) {
    cost += flushes_and_launches + static_cast<double>(planned.name.n) * picoseconds_per_record(planned);
  }
  return cost;
}

std::vector<PlannedCase> share_of(const std::vector<PlannedCase>& cases, Shard shard) {
  const std::vector<std::span<const PlannedCase>> inputs = by_input(cases);
  std::vector<double> costs(inputs.size());
  std::ranges::transform(inputs, costs.begin(), cost_of);
  std::vector<std::size_t> dearest_first(inputs.size());
  std::iota(dearest_first.begin(), dearest_first.end(), 0);
  std::ranges::stable_sort(dearest_first, [&](std::size_t a, std::size_t b) { return costs[a] > costs[b]; });

  // Each input goes to the shard that has least so far.
  std::vector<double> loads(std::min<std::size_t>(shard.count, inputs.size()));
  std::set<std::size_t> ours;
  for (const std::size_t input : dearest_first) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += costs[input];
    if (lightest - loads.begin() == shard.index) ours.insert(input);
  }

  std::vector<PlannedCase> share;
  for (const std::size_t input : ours) share.insert(share.end(), inputs[input].begin(), inputs[input].end());
  return share;
}

MemoryNeeds memory_needs(const Plan& plan) {
  double arena = 0;
  double heap = 0;
  for (const std::span<const PlannedCase> cases : by_input(plan.cases)) {
    std::set<std::pair<std::string_view, std::string_view>> copies;
    for (const PlannedCase& planned : cases) {
      const std::string_view workload = planned.name.workload;
      copies.emplace(storage_of(planned.name.layout),
                     planned.name.layout.starts_with("virtual") ? workload : "");
    }
    const auto n = static_cast<double>(cases.front().name.n);
    const auto bytes = static_cast<double>(cases.front().subject->record.bytes);
    // The input, its copies, an output and two records of scratch; each with room for pointers and keys.
    arena = std::max(arena, n * (bytes + 40) * static_cast<double>(copies.size() + 5));
    // The device's allocator rounds sizes up, and slows down as its heap fills.
    const auto on_heap =
        std::ranges::count_if(copies, [](const auto& copy) { return copy.first == "virtual_heap"; });
    heap = std::max(heap, 3 * n * (bytes + 128) * static_cast<double>(on_heap));
  }
  const auto rounded = [](double bytes) {
    return static_cast<std::uint64_t>(std::min(bytes, 0x1p62) + 0x1p26);
  };
  return {rounded(arena), heap > 0 ? rounded(heap) : 0};
}

}  // namespace layoutbench
