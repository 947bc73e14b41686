#include "benchmarks/commands/restart.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string_view>

#include "benchmarks/device/host.hpp"

namespace layoutbench {

void restart_with_patient_threads(std::span<char*> arguments) {
  const std::string_view command = arguments.size() > 1 ? arguments[1] : "";
  if ((command != "run" && command != "advise") || std::getenv("OMP_WAIT_POLICY") != nullptr) return;
  const auto names_cpu = [](std::string_view word) { return word == "cpu" || word == "--backend=cpu"; };
  if (has_gpu() && std::ranges::none_of(arguments, names_cpu)) return;

  setenv("OMP_WAIT_POLICY", "passive", 0);
  setenv("GOMP_SPINCOUNT", "2000", 0);  // long enough to get from one parallel loop to the next
  execv(std::filesystem::read_symlink("/proc/self/exe").c_str(), arguments.data());
}

}  // namespace layoutbench
