// Which cases the user asked for.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reports/results.hpp"

namespace layoutbench {

// The flags as they were typed. An empty list leaves the choice to the preset, or to the defaults.
struct Selection {
  std::vector<std::string> workloads{};
  std::vector<std::string> records{};
  std::vector<std::string> layouts{};
  std::vector<std::string> methods{};  // names or tiers
  std::vector<std::string> keys{};
  std::vector<std::string> sizes{};
  std::string preset{};
  std::string shard{};   // "I/N"
  std::string filter{};  // a regular expression over case names; a leading '-' inverts it

  bool operator==(const Selection&) const = default;
};

// "1000", "2^20" or "1e6". Both throw InputError for anything else.
std::uint64_t parse_size(const std::string& text);
Shard parse_shard(const std::string& text);

// Throws InputError, listing the choices, unless `value` is one of them.
void require_choice(const std::string& what, const std::string& value,
                    const std::vector<std::string>& choices);

}  // namespace layoutbench
