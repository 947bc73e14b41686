// Numbers and tables as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reports/statistics.hpp"

namespace layoutbench {

std::string format_seconds(double seconds);  // "1.55 ms"
std::string format_count(std::uint64_t n);   // "2^20", "1000"
std::string format_factor(double factor);    // "2.45x"
std::string format_change(double ratio);     // "+11.1%" for 1.111

// "2.45x (2.41 to 2.49)"
std::string format_speedup(const Estimate& speedup);

// "1 case", "2 cases"
std::string counted(std::size_t count, std::string_view noun);

// Text from a file, with each control character made a space, so that it cannot steer a terminal.
std::string printable(std::string_view text);

// Indented, with aligned columns. The first row is the heading.
using Table = std::vector<std::vector<std::string>>;
std::string format_table(const Table& table);

}  // namespace layoutbench
