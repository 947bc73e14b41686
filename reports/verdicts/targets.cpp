#include "reports/verdicts/targets.hpp"

#include <array>
#include <functional>
#include <map>
#include <utility>

namespace layoutbench {
namespace {

using Selects = std::function<bool(const CaseName&)>;

constexpr std::array<std::pair<std::string_view, double>, 6> goal_by_keys{{{"uniform", 2.7},
                                                                           {"narrow", 1.5},
                                                                           {"few", 2.0},
                                                                           {"zipf", 2.0},
                                                                           {"clustered", 2.0},
                                                                           {"nearly_sorted", 2.0}}};

bool is_sort_in_matrix(const CaseName& name) {
  const auto storage = storage_of(name.layout);
  return name.workload == "sort" && (storage == "aos" || storage == "soa" || storage == "pointers") &&
         std::ranges::any_of(goal_by_keys, [&](const auto& goal) { return goal.first == name.keys; });
}

bool is_max_in_matrix(const CaseName& name) {
  const auto storage = storage_of(name.layout);
  return name.workload == "max" && (storage == "aos" || storage == "soa");
}

std::vector<Estimate> speedups(const std::vector<Duel>& duels, const Selects& selects) {
  std::vector<Estimate> chosen;
  for (const auto& duel : duels) {
    if (selects(duel.contender.name())) chosen.push_back(duel.speedup());
  }
  return chosen;
}

double mean(const std::vector<Estimate>& terms) { return geometric_mean(terms).value; }
double worst(const std::vector<Estimate>& terms) {
  return std::ranges::min(terms, {}, &Estimate::value).value;
}

// Each tuned max against the plain read of as many bytes.
std::vector<Duel> against_plain_reads(const std::vector<Contest>& contests) {
  std::map<std::pair<std::string_view, std::uint64_t>, Entrant> reads;
  for (const auto& contest : contests) {
    const auto& input = contest.input();
    if (input.workload == "read") reads[{input.record, input.n}] = contest.entrants.front();
  }
  std::vector<Duel> duels;
  for (const auto& contest : contests) {
    const auto read = reads.find({contest.input().record, contest.input().n});
    if (contest.input().workload != "max" || read == reads.end()) continue;
    for (const auto storage : contest.storages()) {
      if (const auto* tuned = contest.tuned(storage)) duels.push_back({read->second, *tuned});
    }
  }
  return duels;
}

Target scratch_target(const std::vector<Contest>& contests, const std::vector<RecordInfo>& records) {
  Target target{"Sort's scratch over (record bytes + 32) n + 16 MiB, worst case", 1, true};
  for (const auto& contest : contests) {
    const auto record = std::ranges::find(records, contest.input().record, &RecordInfo::name);
    if (contest.input().workload != "sort" || record == records.end()) continue;
    const double allowed =
        (static_cast<double>(record->bytes + 32) * static_cast<double>(contest.input().n)) + (16 << 20);
    for (const auto& entrant : contest.entrants) {
      if (entrant.tier() != Tier::tuned) continue;
      target.measured =
          std::max(target.measured, static_cast<double>(entrant.result->scratch_bytes) / allowed);
      ++target.cells;
    }
  }
  return target;
}

}  // namespace

std::vector<Duel> cells_of(const std::vector<Contest>& contests) {
  std::vector<Duel> cells;
  for (const auto& contest : contests) {
    if (!contest.is_ranked()) continue;
    for (const auto storage : contest.storages()) {
      const auto* stock = contest.best_stock(storage);
      const auto* tuned = contest.tuned(storage);
      if (stock && tuned) cells.push_back({*stock, *tuned});
    }
  }
  return cells;
}

std::vector<Target> targets_of(const std::vector<Contest>& contests, const std::vector<RecordInfo>& records) {
  const auto cells = cells_of(contests);
  std::vector<Target> targets;
  const auto add = [&](std::string what, double goal, auto summary, const std::vector<Estimate>& terms) {
    if (!terms.empty()) targets.push_back({std::move(what), goal, false, summary(terms), terms.size()});
  };
  const auto sorts_of = [&](std::string_view keys, std::uint64_t least_n) {
    return speedups(
        cells, [&](auto& name) { return is_sort_in_matrix(name) && name.keys == keys && name.n >= least_n; });
  };

  add("Sort, whole matrix, geometric mean", 2.5, mean, speedups(cells, is_sort_in_matrix));
  for (const auto& [keys, goal] : goal_by_keys) {
    add("Sort, " + std::string(keys) + " keys", goal, mean, sorts_of(keys, 0));
  }
  add("Sort, uniform keys, n >= 2^24", 1.7, mean, sorts_of("uniform", 1U << 24U));
  add("Any one cell", 0.95, worst, speedups(cells, [](auto&) { return true; }));
  if (auto scratch = scratch_target(contests, records); scratch.cells > 0)
    targets.push_back(std::move(scratch));
  add("Max, n <= 2^20, geometric mean", 1.6, mean,
      speedups(cells, [](auto& name) { return is_max_in_matrix(name) && name.n <= 1U << 20U; }));
  add("Max, n >= 2^26, over a plain read, worst case", 0.98, worst,
      speedups(against_plain_reads(contests),
               [](auto& name) { return is_max_in_matrix(name) && name.n >= 1U << 26U; }));
  return targets;
}

std::vector<SizeSummary> by_size(const std::vector<Duel>& cells) {
  std::map<std::pair<std::string, std::uint64_t>, std::vector<Estimate>> groups;
  for (const auto& cell : cells) {
    groups[{cell.contender.name().workload, cell.contender.name().n}].push_back(cell.speedup());
  }
  std::vector<SizeSummary> summaries;
  summaries.reserve(groups.size());
  for (const auto& [key, terms] : groups) {
    summaries.push_back({key.first, key.second, geometric_mean(terms), worst(terms), terms.size()});
  }
  return summaries;
}

}  // namespace layoutbench
