// How the library reports bad arguments and CUDA failures.
#pragma once

#include <cuda_runtime_api.h>

#include <stdexcept>
#include <string>

namespace layoutbench {

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause) : std::runtime_error("layoutbench: " + cause) {}
};

namespace detail {

inline void require_success(cudaError_t status, const char* action) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Reported here, so the caller's next CUDA call should not report it again.
  throw Error(std::string("could not ") + action + ": " + cudaGetErrorString(status));
}

}  // namespace detail
}  // namespace layoutbench
