#include "benchmarks/plan/presets.hpp"

#include <initializer_list>

#include "benchmarks/data/key_kinds.hpp"

namespace layoutbench {
namespace {

std::vector<std::uint64_t> powers_of_two(std::initializer_list<unsigned> exponents) {
  std::vector<std::uint64_t> sizes;
  for (const unsigned exponent : exponents) sizes.push_back(std::uint64_t{1} << exponent);
  return sizes;
}

// Recipes that are expected to lose by more than 2x, at the sizes where they would take most of the time. The
// full preset runs them all.
bool is_hopeless(const PlannedCase& planned) {
  const CaseName& name = planned.name;
  const std::uint64_t bytes = planned.subject->record.bytes;
  if (name.n < std::uint64_t{1} << 24U || name.workload != "sort") return false;
  if (name.method == "idiom_comparator") return bytes > 16 || name.layout == "pointers";
  if (name.method == "idiom_sort_by_key") return bytes > 16;
  if (name.method == "stock_sort_columns") return bytes >= 64;

  // A gather of single fields is fast when keys repeat or are in order, since it then reads runs.
  const bool random_order = name.keys == "uniform" || name.keys == "narrow" || name.keys == "clustered";
  const bool gathers_fields = name.method == "stock_gather_columns" || name.layout == "zip";
  return gathers_fields && random_order && bytes >= 64;
}

bool counts_for_speed(const PlannedCase& planned) {
  const CaseName& name = planned.name;
  if (name.layout == "zip") return name.method != "tuned" && !is_hopeless(planned);  // soa has the same call
  const bool in_matrix =
      name.layout == "aos" || name.layout == "soa" || (name.layout == "pointers" && name.workload == "sort");
  return in_matrix && !is_hopeless(planned);
}

}  // namespace

std::vector<Sweep> sweeps_of(const std::string& preset, Backend backend) {
  if (preset.empty()) return {{.workloads = {"sort", "max"}}};
  require_choice("preset", preset, {"quick", "full", "speed"});

  const bool gpu = backend == Backend::gpu;
  const std::vector<std::string> every_workload{"sort", "max", "read", "convert"};
  if (preset == "quick") {
    return {{.workloads = every_workload,
             .records = {"u32_8", "u32_32", "u64_32", "float2", "float8"},
             .sizes = gpu ? powers_of_two({12, 16, 20, 24}) : powers_of_two({12, 14, 16})}};
  }
  if (preset == "full") {
    return {{.workloads = every_workload,
             .sizes =
                 gpu ? powers_of_two({12, 14, 16, 18, 20, 22, 24, 26}) : powers_of_two({12, 14, 16, 18, 20})},
            {.workloads = {"sort", "max"},
             .keys = {key_kind_names.begin(), key_kind_names.end()},
             .sizes = powers_of_two({gpu ? 20U : 16U})}};
  }
  const std::vector<std::uint64_t> sizes =
      gpu ? powers_of_two({12, 16, 20, 24, 26}) : powers_of_two({12, 16});
  return {{.workloads = {"sort"},
           .keys = {"uniform", "narrow", "few", "zipf", "clustered", "nearly_sorted"},
           .sizes = sizes,
           .wants = counts_for_speed},
          {.workloads = {"max", "read"}, .sizes = sizes, .wants = counts_for_speed}};
}

}  // namespace layoutbench
