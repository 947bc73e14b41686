#include "reports/benchmark_row.hpp"

#include <fmt/format.h>

#include "reports/error.hpp"

namespace layoutbench {
namespace {

double seconds_per_unit(const BenchmarkRow& row) {
  if (row.time_unit == "ns") return 1e-9;
  if (row.time_unit == "us") return 1e-6;
  if (row.time_unit == "ms") return 1e-3;
  if (row.time_unit == "s") return 1;
  throw InputError(fmt::format("{} has the time_unit '{}', not ns, us, ms or s", row.name, row.time_unit));
}

}  // namespace

double BenchmarkRow::real_seconds() const {
  if (!real_time) throw InputError(fmt::format("{} has no number as its real_time", name));
  return *real_time * seconds_per_unit(*this);
}

double BenchmarkRow::cpu_seconds() const { return cpu_time * seconds_per_unit(*this); }

}  // namespace layoutbench
