// Weighs measured cases by the user's mix, and picks between layouts and methods.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmarks/advise/verdict/mix.hpp"
#include "reports/verdicts/contest.hpp"

namespace layoutbench::advise {

// One way to run a whole step. It points into the Results.
struct Option {
  std::string layout;
  std::vector<Entrant> parts;  // one for each share of the mix
  Estimate step{};             // seconds

  Tier tier() const;
  std::string method() const;
  std::uint64_t peak_bytes() const;
  bool operator==(const Option& other) const;
};

// How many times faster `contender` is.
Estimate speedup(const Option& baseline, const Option& contender);

struct Advice {
  CaseName input;  // its record, keys and n
  Mix mix;
  std::vector<Option> options;  // for each layout, the fastest of each tier; fastest first
  Option now;
  Option same_layout;
  // Never a change for the sake of a difference that is within the noise.
  Option best;
  std::optional<Option> stock{};        // the best without `tuned`
  std::vector<Option> tied{};           // other layouts that are too close to `best` to call
  std::optional<Entrant> conversion{};  // from the present layout to the best one
  bool scatters = false;                // objects that start in order were timed as scattered
  bool on_cpu = false;

  // Steps until the conversion has paid for itself.
  std::optional<double> break_even() const;
};

// The layout to measure for `layout`: sorting pointers scatters the objects that later passes read.
std::string layout_in_steady_state(const std::string& layout, const Mix& mix);

// One for each size and kind of keys at which the present choice has a verified time.
std::vector<Advice> advice_from(const Results& results, const Mix& mix, const Current& current);

}  // namespace layoutbench::advise
