// JSON for the files of this room. It includes a heavy header: keep it out of other headers.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "reports/benchmark_row.hpp"
#include "reports/results.hpp"

namespace layoutbench {

using Json = nlohmann::json;

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 5'000'000;  // outside the rows, which are not kept

// Also accepts a byte-order mark, and the bare NaN and Infinity that Google Benchmark writes (as null).
// The rows of "benchmarks" go to `on_row` and leave an empty array behind.
Json parse_json(std::string text, const std::function<void(const BenchmarkRow&)>& on_row);

// Calls `read` on the file's text, and turns whatever is wrong with it into an InputError with its name.
void read_json_file(const std::filesystem::path& path, const std::function<void(std::string)>& read);

// The value of a file's "layoutbench" key, and the check that a reader makes of it.
Json stamp(std::string_view kind);
void require_kind(const Json& document, std::string_view kind);

// Six significant digits: more would be noise, and would double the size of a file.
double rounded(double value);

// [value, low, high]
Json estimate_json(double value, const Interval& range);
Json estimate_json(const Estimate& estimate);

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& value);

// The "context" key, in both directions.
Json context_json(const Machine& machine, const RunInfo& run);
void read_context(const Json& context, Machine& machine, RunInfo& run);

}  // namespace layoutbench
