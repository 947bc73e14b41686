// Errors while a GPU is being opened are the user's to fix, so each says how.
#pragma once

#include <cuda_runtime.h>

#include <string>

#include "benchmarks/device/gpu_trouble.hpp"
#include "reports/error.hpp"

namespace layoutbench {

inline std::string cuda_version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

inline GpuTrouble trouble_of(cudaError_t status, int driver_version) {
  switch (status) {
    case cudaErrorNoDevice:
    case cudaErrorStubLibrary:
      return GpuTrouble::absent;
    case cudaErrorInsufficientDriver:  // also what CUDA says when there is no driver
      return driver_version == 0 ? GpuTrouble::absent : GpuTrouble::old_driver;
    case cudaErrorUnsupportedPtxVersion:
      return GpuTrouble::old_driver;
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorInvalidDeviceFunction:
      return GpuTrouble::other_architecture;
    case cudaErrorDevicesUnavailable:
    case cudaErrorDeviceAlreadyInUse:
      return GpuTrouble::busy;
    case cudaErrorMemoryAllocation:
      return GpuTrouble::full;
    default:
      return GpuTrouble::other;
  }
}

inline void require_gpu(cudaError_t status) {
  if (status == cudaSuccess) return;
  int driver = 0;
  cudaDriverGetVersion(&driver);
  const std::string detail = driver == 0 ? "no NVIDIA driver is installed"
                                         : std::string(cudaGetErrorString(status)) +
                                               "; the driver has CUDA " + cuda_version_text(driver) +
                                               " and the program " + cuda_version_text(CUDART_VERSION);
  throw InputError(advice_for(trouble_of(status, driver), detail));
}

}  // namespace layoutbench
