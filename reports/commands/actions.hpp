// What the commands do once their flags are parsed. Each returns the exit code.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace layoutbench {

inline constexpr double default_threshold_percent = 5;

struct CompareFlags {
  std::string old_file;
  std::string new_file;
  double threshold_percent = default_threshold_percent;
  std::optional<double> drift_percent;
  bool relative = false;
  bool all = false;
  bool remeasure = false;
  std::vector<std::string> run_flags;
  std::string again;
  std::string markdown;
  std::string junit;
  std::string json;
};
int run_compare(const CompareFlags& flags);

struct MergeFlags {
  std::string out;
  std::vector<std::string> parts;
};
int run_merge(const MergeFlags& flags);

struct HistoryAddFlags {
  std::string folder;
  std::vector<std::string> files;
  std::string commit;
  std::string date;
};
int run_history_add(const HistoryAddFlags& flags);

struct HistoryShowFlags {
  std::string folder;
  std::string part;
  double threshold_percent = default_threshold_percent;
  bool all = false;
  std::string json;
};
int run_history_show(const HistoryShowFlags& flags);

}  // namespace layoutbench
