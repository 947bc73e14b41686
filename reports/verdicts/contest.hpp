// Verified cases, grouped by the input that they share. Everything here points into the Results.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reports/results.hpp"

namespace layoutbench {

struct Entrant {
  const CaseResult* result = nullptr;
  Estimate time;

  [[nodiscard]] const CaseName& name() const { return result->name; }
  [[nodiscard]] Tier tier() const { return tier_of(name().method); }
  [[nodiscard]] std::string_view storage() const { return storage_of(name().layout); }
};

// How many times faster the contender is than the baseline.
struct Duel {
  Entrant baseline;
  Entrant contender;

  [[nodiscard]] Estimate speedup() const {
    if (baseline.result == contender.result) return {1, 0, exactly_known};
    return baseline.time / contender.time;
  }
};

// The cases of one workload, record, kind of keys and size.
struct Contest {
  std::vector<Entrant> entrants;  // fastest first, never empty

  [[nodiscard]] const CaseName& input() const { return entrants.front().name(); }

  // Null if no entrant is accepted.
  template <class Predicate>
  [[nodiscard]] const Entrant* fastest(Predicate accepts) const {
    const auto found = std::ranges::find_if(entrants, accepts);
    return found == entrants.end() ? nullptr : &*found;
  }

  // Idioms count as stock where they are the fastest.
  [[nodiscard]] const Entrant* best_stock(std::string_view storage) const;
  [[nodiscard]] const Entrant* tuned(std::string_view storage) const;

  // In the order of their fastest entrants.
  [[nodiscard]] std::vector<std::string_view> storages() const;

  // False for conversions and plain reads: they are costs and yardsticks, not ways to do one job.
  [[nodiscard]] bool is_ranked() const;
};

// Records stay in the order of the run, and sizes ascend.
std::vector<Contest> contests_of(const Results& results);

// Orders inputs by how well one stands for a whole run: uniform keys, an everyday record, a large size.
bool less_typical(const CaseName& a, const CaseName& b);

// "u32_32, n = 2^24", with the kind of keys unless they are uniform.
std::string describe_input(const CaseName& name);

}  // namespace layoutbench
