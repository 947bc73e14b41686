#include "benchmarks/runner/checkpoints.hpp"

#include <algorithm>
#include <utility>

#include "reports/files.hpp"

namespace layoutbench {
namespace {

// An empty file, as mktemp leaves one, holds nothing to keep.
bool has_content(const std::filesystem::path& path) { return is_regular_file(path) && file_size(path) > 0; }

}  // namespace

Checkpoints::Checkpoints(std::filesystem::path out, bool resume) : out_(std::move(out)), resume_(resume) {
  require_writable(out_);
  const std::filesystem::path beside = out_.string() + ".partial";
  const bool goes_beside = has_content(resume ? beside : out_);
  unfinished_ = goes_beside ? beside : out_;
  // Left by a run whose output file is gone. --resume must not take it for this one's.
  if (!resume && !goes_beside) remove(beside);
}

std::optional<Results> Checkpoints::earlier() const {
  return resume_ && has_content(unfinished_) ? std::optional(read_results(unfinished_)) : std::nullopt;
}

void Checkpoints::offer(const Results& results) {
  const Clock::time_point began = Clock::now();
  if (began < next_ || is_complete(results)) return;
  write_results(results, unfinished_);
  next_ =
      Clock::now() + std::max<Clock::duration>(std::chrono::milliseconds(250), 30 * (Clock::now() - began));
}

std::filesystem::path Checkpoints::finish(const Results& results) {
  const std::filesystem::path& path = is_complete(results) ? out_ : unfinished_;
  write_results(results, path);
  if (path != unfinished_) remove(unfinished_);
  return path;
}

}  // namespace layoutbench
