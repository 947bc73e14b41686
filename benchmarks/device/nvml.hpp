// What only NVIDIA's management library knows. It comes with the driver, so it is loaded at run time.
#pragma once

#include <string>
#include <vector>

namespace layoutbench {

class Nvml {
 public:
  explicit Nvml(const std::string& pci_bus_id, const char* library = "libnvidia-ml.so.1");

  [[nodiscard]] std::string driver_version() const;
  // As Device::disturbances.
  [[nodiscard]] std::vector<std::string> disturbances() const;

 private:
  // True if the function exists and succeeds.
  template <class... Arguments>
  bool call(const char* function, Arguments... arguments) const;

  void* library_;
  void* device_ = nullptr;
};

}  // namespace layoutbench
