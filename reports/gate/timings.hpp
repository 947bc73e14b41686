// What the gate needs from a run, read from any Google Benchmark JSON.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "reports/results.hpp"

namespace layoutbench {

struct Timing {
  Status status = Status::ok;
  std::string reason{};
  Estimate seconds{};  // 0 where the file has no time, as when it holds only a standard deviation
  // How far disturbances may have raised that median, as a factor. They only ever add time.
  double inflation = 1;
  // What the host's clock adds to the device's, in launching and waiting. 0 if the file does not say.
  double host_overhead = 0;

  [[nodiscard]] bool has_time() const { return status == Status::ok && seconds.value > 0; }
};

struct Timings {
  std::string file;
  Machine machine;  // mostly empty for another program's file
  RunInfo run;
  std::map<std::string, Timing> cases;

  // Null unless the case has a time.
  [[nodiscard]] const Timing* timed(const std::string& name) const;
};

// Throws InputError, naming the file and the cause.
Timings read_timings(const std::filesystem::path& path);

}  // namespace layoutbench
