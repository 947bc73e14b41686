#pragma once

#include <optional>
#include <string>

namespace layoutbench {

// The keys that we read from one entry of Google Benchmark's "benchmarks" array, of any version.
struct BenchmarkRow {
  std::string name;
  std::string run_name;
  std::string run_type;
  std::string aggregate_name;
  std::string time_unit = "ns";
  std::string message;  // of an error or a skip
  bool error_occurred = false;
  bool skipped = false;
  std::optional<double> real_time;  // NaN where the file has NaN or Infinity
  double cpu_time = 0;
  double iterations = 1;
  double repetitions = 0;

  // Throws InputError if the row has no time or an unknown unit.
  [[nodiscard]] double real_seconds() const;
  [[nodiscard]] double cpu_seconds() const;
};

// False for NaN too.
inline bool is_plausible_time(double seconds) { return seconds >= 0 && seconds < 1e9; }

}  // namespace layoutbench
