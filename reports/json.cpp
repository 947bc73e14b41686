#include "reports/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "reports/files.hpp"
#include "reports/text.hpp"

namespace layoutbench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Machine, backend, device, host_name, driver_version,
                                                cuda_version, cccl_version, sm_clock_mhz, memory_clock_mhz,
                                                num_cpus, mhz_per_cpu, memory_bytes, l2_bytes,
                                                peak_bytes_per_second, warnings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunInfo, date, version, commit, preset, timing, seed,
                                                wall_seconds, shard, sweep, facts)

void read_json_file(const std::filesystem::path& path, const std::function<void(std::string)>& read) {
  auto text = read_file(path);
  try {
    read(std::move(text));
  } catch (const InputError& error) {
    throw InputError(printable(fmt::format("{}: {}", path.string(), error.what())));
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw InputError(
        printable(fmt::format("{}: damaged: {}", path.string(), what.substr(what.find(' ') + 1))));
  }
}

Json stamp(std::string_view kind) { return {{"kind", kind}, {"format", results_format}}; }

void require_kind(const Json& document, std::string_view kind) {
  if (!document.contains("layoutbench")) throw InputError("not written by layoutbench");
  const auto& found = document.at("layoutbench");
  if (const auto format = found.at("format").get<double>(); format > results_format) {
    throw InputError(
        fmt::format("format {} needs a newer layoutbench; this one reads {}", format, results_format));
  }
  if (const auto found_kind = found.at("kind").get<std::string>(); found_kind != kind) {
    throw InputError(fmt::format("a '{}' file, where a '{}' file is needed", found_kind, kind));
  }
}

double rounded(double value) { return std::strtod(fmt::format("{:.6g}", value).c_str(), nullptr); }

Json estimate_json(double value, const Interval& range) {
  return {rounded(value), rounded(range.low), rounded(range.high)};
}

Json estimate_json(const Estimate& estimate) { return estimate_json(estimate.value, interval(estimate)); }

std::string dump(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json context_json(const Machine& machine, const RunInfo& run) {
  Json context = machine;
  context.update(run);
  context["caches"] = Json::array();  // Bencher refuses a file without it
  return context;
}

void read_context(const Json& context, Machine& machine, RunInfo& run) {
  context.get_to(machine);
  context.get_to(run);
}

}  // namespace layoutbench
