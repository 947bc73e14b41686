#include "benchmarks/device/host.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "benchmarks/device/device.hpp"

namespace layoutbench {
namespace {

// From a file of "name: value" lines; empty if there is none.
std::string proc_value(const char* path, std::string_view name) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const std::size_t value = line.find_first_not_of(" \t:", name.size());
    if (line.starts_with(name) && value != std::string::npos) return line.substr(value);
  }
  return {};
}

}  // namespace

Machine describe_host() {
  Machine machine;
  machine.host_name = benchmark::SystemInfo::Get().name;
  machine.num_cpus = benchmark::CPUInfo::Get().num_cpus;
  machine.mhz_per_cpu = static_cast<int>(benchmark::CPUInfo::Get().cycles_per_second / 1e6);
  return machine;
}

std::string processor_model() {
  const std::string model = proc_value("/proc/cpuinfo", "model name");
  return model.empty() ? "unknown processor" : model;
}

std::uint64_t available_host_memory() {
  std::uint64_t bytes = std::stoull(proc_value("/proc/meminfo", "MemAvailable")) * 1024;
  if (std::uint64_t group_limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> group_limit) {
    bytes = std::min(bytes, group_limit);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  return bytes;
}

bool has_gpu() {
  const char* visible = std::getenv("CUDA_VISIBLE_DEVICES");
  if (visible != nullptr && (*visible == '\0' || *visible == '-')) return false;
  std::error_code unreadable;
  return std::filesystem::exists("/dev/nvidiactl", unreadable) ||
         std::filesystem::exists("/usr/lib/wsl/lib/libcuda.so.1", unreadable);
}

Backend choose_backend(const std::string& name) {
  return name == "gpu" || (name == "auto" && has_gpu()) ? Backend::gpu : Backend::cpu;
}

}  // namespace layoutbench
