// The user's loop, and what they have now: the values of --mix and --current.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace layoutbench::advise {

// The workload of the pass `drift` is `pass_drift`.
inline constexpr std::string_view pass_prefix = "pass_";
inline bool is_pass_workload(std::string_view workload) { return workload.starts_with(pass_prefix); }

struct Share {
  std::string name;  // sort, max, read, or a function of the header
  double per_step = 1;

  bool is_pass() const { return name != "sort" && name != "max"; }
  std::string workload() const { return is_pass() ? std::string(pass_prefix) + name : name; }
};
using Mix = std::vector<Share>;

// "sort=0.1,drift=2,max". Throws InputError for anything else.
Mix parse_mix(const std::string& text);

bool includes(const Mix& mix, const std::string& name);

struct Current {
  std::string layout = "aos";
  std::string method = "idiom";  // a name or a tier
};

// "soa", "soa:stock" or "aos:idiom_comparator".
Current parse_current(const std::string& text);

}  // namespace layoutbench::advise
