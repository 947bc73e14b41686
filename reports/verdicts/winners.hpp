// Which layout is fastest for each input, and when converting to it pays.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reports/verdicts/contest.hpp"

namespace layoutbench {

struct Ranking {
  Duel best;                              // the fastest case against the input's baseline
  std::vector<std::string_view> layouts;  // the storages that tie for first, the winner's first
  std::optional<Duel> margin;             // the fastest case against the best on any other storage
};

struct Winner {
  Entrant baseline;
  std::vector<Entrant> entrants;
  // "any" is always there; "idiom", "stock", "tuned" and "pointers" where they have a case.
  std::map<std::string, Ranking> rankings;

  [[nodiscard]] const Ranking& overall() const { return rankings.at("any"); }
};

struct Headline {
  std::size_t winner = 0;  // the workload's most typical input
  std::size_t won = 0;     // the workload's inputs on which the same storage is first, or tied for first
  std::size_t of = 0;
  std::string text;
};

struct BreakEven {
  Entrant conversion;
  Duel gain;
  std::optional<double> steps;  // empty if the conversion never pays
};

std::vector<Winner> winners_of(const std::vector<Contest>& contests);
std::vector<Headline> headlines_of(const std::vector<Winner>& winners);
std::vector<BreakEven> break_evens_of(const std::vector<Contest>& contests);

}  // namespace layoutbench
