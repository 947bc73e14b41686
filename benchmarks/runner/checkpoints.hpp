// Keeps a run's results on disk while it lasts, without harm to what the file held before.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "reports/results.hpp"

namespace layoutbench {

// An unfinished run is written to the output file itself if there was none, and otherwise to FILE.partial.
class Checkpoints {
 public:
  // Throws InputError if the file cannot be written.
  Checkpoints(std::filesystem::path out, bool resume);

  // What the run that is being resumed left behind, if anything.
  [[nodiscard]] std::optional<Results> earlier() const;

  // Writes if enough time has passed since the last write to make it cheap.
  void offer(const Results& results);

  // Returns where the results went.
  std::filesystem::path finish(const Results& results);

 private:
  using Clock = std::chrono::steady_clock;

  std::filesystem::path out_;
  std::filesystem::path unfinished_;
  bool resume_;
  Clock::time_point next_;
};

}  // namespace layoutbench
