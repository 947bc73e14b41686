#include "benchmarks/runner/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "reports/text.hpp"

namespace layoutbench {

void Progress::operator()(const Results& results, double done) {
  using namespace std::chrono_literals;
  const bool redraws = isatty(STDERR_FILENO) != 0;
  const Clock::time_point now = Clock::now();
  if (began_ == Clock::time_point{}) {
    began_ = now;
    fmt::print(stderr, "Measuring {} on the {}: {}\n", counted(results.cases.size(), "case"),
               results.machine.backend == "gpu" ? "GPU" : "CPU", results.machine.device);
  }
  if (done <= 0 || (done < 1 && now < next_)) return;
  next_ = now + (redraws ? 100ms : 5000ms);

  const double seconds = std::chrono::duration<double>(now - began_).count();
  const std::size_t pending = std::ranges::count(results.cases, Status::pending, &CaseResult::status);
  const std::string timing = done < 1
                                 ? fmt::format("about {:.0f} s left", std::ceil(seconds * (1 - done) / done))
                                 : fmt::format("took {:.1f} s", seconds);
  fmt::print(stderr, "{}{:3.0f}%  {} of {} cases, {}{}", redraws ? "\r\033[K" : "", std::floor(100 * done),
             results.cases.size() - pending, results.cases.size(), timing, redraws && done < 1 ? "" : "\n");
}

}  // namespace layoutbench
