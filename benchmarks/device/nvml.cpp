#include "benchmarks/device/nvml.hpp"

#include <dlfcn.h>

#include <array>

namespace layoutbench {
namespace {

// From nvml.h: nvmlClocksThrottleReasonSwPowerCap and HwPowerBrakeSlowdown; HwSlowdown and the two thermal
// ones.
constexpr unsigned long long power_reasons = 0x4U | 0x80U;
constexpr unsigned long long heat_reasons = 0x8U | 0x20U | 0x40U;

}  // namespace

template <class... Arguments>
bool Nvml::call(const char* function, Arguments... arguments) const {
  void* symbol = library_ != nullptr ? dlsym(library_, function) : nullptr;
  return symbol != nullptr && reinterpret_cast<int (*)(Arguments...)>(symbol)(arguments...) == 0;
}

Nvml::Nvml(const std::string& pci_bus_id, const char* library) : library_(dlopen(library, RTLD_NOW)) {
  if (!call("nvmlInit_v2") || !call("nvmlDeviceGetHandleByPciBusId_v2", pci_bus_id.c_str(), &device_)) {
    device_ = nullptr;
  }
}

std::string Nvml::driver_version() const {
  std::array<char, 80> text{};
  call("nvmlSystemGetDriverVersion", text.data(), static_cast<unsigned>(text.size()));
  return text.data();
}

std::vector<std::string> Nvml::disturbances() const {
  unsigned long long reasons = 0;
  if (device_ == nullptr || !call("nvmlDeviceGetCurrentClocksThrottleReasons", device_, &reasons)) {
    return {"NVML did not answer, so a throttled or shared GPU would not have been noticed."};
  }
  std::vector<std::string> found;
  if ((reasons & power_reasons) != 0) found.emplace_back("The GPU was throttled by its power limit.");
  if ((reasons & heat_reasons) != 0)
    found.emplace_back("The GPU was throttled by heat or a hardware slowdown.");

  // Given no room for the list, it fails and says how long the list is.
  unsigned processes = 0;
  call("nvmlDeviceGetComputeRunningProcesses_v3", device_, &processes, static_cast<void*>(nullptr));
  if (processes > 1) found.emplace_back("The GPU was shared with another process.");
  return found;
}

}  // namespace layoutbench
