#include "reports/verdicts/verdicts_json.hpp"

#include "reports/verdicts/questions.hpp"
#include "reports/verdicts/targets.hpp"
#include "reports/verdicts/winners.hpp"

namespace layoutbench {
namespace {

class Encoder {
 public:
  explicit Encoder(const Results& results) : first_case_(results.cases.data()) {}

  [[nodiscard]] std::size_t index(const Entrant& entrant) const {
    return static_cast<std::size_t>(entrant.result - first_case_);
  }

  template <class Item>
  [[nodiscard]] Json each(const std::vector<Item>& items) const {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(encode(item));
    return list;
  }

  [[nodiscard]] Json headline(const Headline& headline, const std::vector<Winner>& winners) const {
    const auto& best = winners[headline.winner].overall().best.contender;
    return about(best, {{"winner", headline.winner},
                        {"layout", best.storage()},
                        {"case", index(best)},
                        {"won", headline.won},
                        {"of", headline.of},
                        {"text", headline.text}});
  }

 private:
  static Json about(const Entrant& entrant, Json json) {
    const auto& name = entrant.name();
    json.update({{"workload", name.workload}, {"record", name.record}, {"keys", name.keys}, {"n", name.n}});
    return json;
  }

  [[nodiscard]] Json encode(const Winner& winner) const {
    Json json = about(winner.baseline, {{"baseline", index(winner.baseline)}});
    for (const auto& [label, ranking] : winner.rankings) {
      auto& entry = json[label] = {{"case", index(ranking.best.contender)},
                                   {"speedup", estimate_json(ranking.best.speedup())},
                                   {"layouts", ranking.layouts}};
      if (const auto& margin = ranking.margin) {
        entry.update({{"runner_up", index(margin->baseline)}, {"margin", estimate_json(margin->speedup())}});
      }
    }
    return json;
  }

  [[nodiscard]] Json encode(const ClaimResult& claim) const {
    Json points = Json::array();
    for (const auto& point : claim.points) {
      points.push_back(about(point.contender, {{"baseline", index(point.baseline)},
                                               {"contender", index(point.contender)},
                                               {"speedup", estimate_json(point.speedup())},
                                               {"verdict", verdict_word(outcome_of(point.speedup()))}}));
    }
    return {{"id", claim.id},
            {"label", claim.label},
            {"claim", claim.claim},
            {"text", claim.text},
            {"headline", claim.headline},
            {"verdict", verdict_word(claim.outcome)},
            {"falls_short", claim.falls_short},
            {"points", points}};
  }

  [[nodiscard]] Json encode(const Answer& answer) const {
    std::string text;
    for (const auto& claim : answer.claims) text += (text.empty() ? "" : " ") + claim.text;
    return {{"id", answer.id},
            {"question", answer.question},
            {"verdict", verdict_word(answer.claims.front().outcome)},
            {"answer", text},
            {"comparisons", each(answer.claims)}};
  }

  [[nodiscard]] Json encode(const Duel& cell) const {
    return about(cell.contender, {{"stock", index(cell.baseline)},
                                  {"tuned", index(cell.contender)},
                                  {"storage", cell.contender.storage()},
                                  {"speedup", estimate_json(cell.speedup())},
                                  {"loses", outcome_of(cell.speedup()) == Outcome::slower}});
  }

  [[nodiscard]] Json encode(const BreakEven& entry) const {
    Json json = about(entry.gain.contender, {{"conversion", index(entry.conversion)},
                                             {"from", index(entry.gain.baseline)},
                                             {"to", index(entry.gain.contender)},
                                             {"speedup", estimate_json(entry.gain.speedup())}});
    if (entry.steps) json["steps"] = rounded(*entry.steps);
    return json;
  }

  static Json encode(const Target& target) {
    return {{"what", target.what}, {"goal", target.goal},   {"at_most", target.at_most},
            {"met", target.met()}, {"cells", target.cells}, {"measured", rounded(target.measured)}};
  }

  static Json encode(const SizeSummary& size) {
    return {{"workload", size.workload},
            {"n", size.n},
            {"speedup", estimate_json(size.speedup)},
            {"worst", rounded(size.worst)},
            {"cells", size.cells}};
  }

  const CaseResult* first_case_;
};

}  // namespace

Json verdicts_json(const Results& results, Json& cases) {
  const Encoder encoder(results);
  const auto contests = contests_of(results);
  const auto winners = winners_of(contests);
  const auto cells = cells_of(contests);

  for (const auto& winner : winners) {
    for (const auto& entrant : winner.entrants) {
      cases[encoder.index(entrant)]["speedup"] = estimate_json(Duel{winner.baseline, entrant}.speedup());
    }
  }
  Json headlines = Json::array();
  for (const auto& headline : headlines_of(winners)) headlines.push_back(encoder.headline(headline, winners));

  return {{"headlines", headlines},
          {"winners", encoder.each(winners)},
          {"questions", encoder.each(answers_of(contests))},
          {"cells", encoder.each(cells)},
          {"break_even", encoder.each(break_evens_of(contests))},
          {"targets", encoder.each(targets_of(contests, results.records))},
          {"by_size", encoder.each(by_size(cells))}};
}

}  // namespace layoutbench
