#pragma once

#include <cuda_runtime.h>

#include <stdexcept>
#include <string>

namespace layoutbench {

inline void check_cuda(cudaError_t status, const char* doing) {
  if (status != cudaSuccess) {
    throw std::runtime_error(std::string("CUDA failed ") + doing + ": " + cudaGetErrorString(status));
  }
}

}  // namespace layoutbench
