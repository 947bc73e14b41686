// Made-up measurements whose right verdicts are plain to see.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include "reports/results.hpp"

namespace layoutbench {

// Seven repetitions with this median, spread evenly over plus and minus `spread`.
inline CaseResult timed(const CaseName& name, double seconds, double spread = 0.003) {
  CaseResult result{name, Status::ok};
  for (int i = -3; i <= 3; ++i) result.samples.push_back({seconds * (1 + spread * i / 3), seconds * 2});
  return result;
}

inline CaseName sort_case(const std::string& layout, const std::string& method, std::uint64_t n = 1 << 20,
                          const std::string& keys = "uniform") {
  return {"sort", "u32_32", layout, method, keys, n};
}

inline Results results_of(std::vector<CaseResult> cases) {
  Results results;
  results.machine.backend = "gpu";
  results.machine.device = "Test GPU";
  results.machine.peak_bytes_per_second = 1e12;
  results.records = {{"u32_32", 32, {{"key", "u32", 0, 4}, {"rest", "u32[7]", 4, 28}}, {"key"}}};
  results.cases = std::move(cases);
  return results;
}

class InFolder : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  const std::filesystem::path folder = testing::TempDir() + "layoutbench é '" + std::to_string(::getpid());
  const std::filesystem::path file = folder / "results.json";
};

}  // namespace layoutbench
