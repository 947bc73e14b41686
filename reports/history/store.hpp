// A folder with one small file for each run. No file is ever changed, so writers need no lock and a git
// branch that holds the folder never has a conflict.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "reports/gate/timings.hpp"

namespace layoutbench {

struct StoredRun {
  std::string file;
  std::string date;  // UTC
  std::string commit;
};

// The runs whose times can be compared with each other.
struct MachineHistory {
  std::string backend;
  std::string device;
  std::string timing;
  std::vector<StoredRun> runs;                        // oldest first
  std::map<std::string, std::vector<double>> series;  // each case's seconds in each run; 0 where it has none
};

struct Stored {
  std::filesystem::path path;
  bool is_new = false;  // false if the history already had this run
};

// Throws InputError if the run has no time at all, or no date that can be read.
Stored add_to_history(const std::filesystem::path& folder, const Timings& timings);

// Keeps the cases whose names contain `part`.
std::vector<MachineHistory> read_history(const std::filesystem::path& folder, const std::string& part);

}  // namespace layoutbench
