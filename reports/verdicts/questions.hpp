// The three everyday questions, each answered by comparisons that hold the method or the layout fixed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reports/verdicts/contest.hpp"

namespace layoutbench {

struct ClaimResult {
  std::string_view id;
  std::string_view label;
  std::string claim;
  std::vector<Duel> points;  // never empty
  std::size_t headline = 0;  // the point that the outcome and the text are about
  Outcome outcome = Outcome::too_close;
  bool falls_short = false;  // faster, but by less than the common advice promises
  std::string text;
};

struct Answer {
  std::string_view id;
  std::string_view question;
  std::vector<ClaimResult> claims;  // never empty; the first decides the verdict
};

// Leaves out what the run has no cases for.
std::vector<Answer> answers_of(const std::vector<Contest>& contests);

// "confirmed", "reversed" or "too_close"
std::string_view verdict_word(Outcome outcome);

}  // namespace layoutbench
