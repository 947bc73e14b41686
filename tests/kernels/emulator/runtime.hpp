// The part of the CUDA runtime and of CCCL that the library uses, for a pretend H100 in host memory.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <tuple>
#include <type_traits>

#include "tests/kernels/emulator/device_code.hpp"

namespace cuda {
namespace std = ::std;  // NOLINT(misc-unused-alias-decls)
}  // namespace cuda

namespace thrust {
template <class Iterator>
inline constexpr bool is_contiguous_iterator_v = std::is_pointer_v<Iterator>;
auto* unwrap_contiguous_iterator(auto* pointer) { return pointer; }
}  // namespace thrust

// NOLINTBEGIN(readability-identifier-naming): these are CUDA's names
enum cudaError_t { cudaSuccess, cudaErrorFailed };
using cudaStream_t = struct Stream*;

// Each attribute's number is its value.
enum cudaDeviceAttr {
  cudaDevAttrComputeCapabilityMajor = 9,
  cudaDevAttrMultiProcessorCount = 132,
  cudaDevAttrReservedSharedMemoryPerBlock = 1 << 10,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = 227 << 10,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor = 228 << 10,
};

enum Option {
  cudaFuncAttributeMaxDynamicSharedMemorySize,
  cudaLaunchAttributeClusterDimension,
  cudaLaunchAttributeProgrammaticStreamSerialization,
  cudaMemcpyDefault,
  cudaMemcpyDeviceToHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged,
};

struct cudaFuncAttributes {
  int ptxVersion;
};

struct cudaPointerAttributes {
  Option type;
  int device;
};

struct cudaLaunchAttribute {
  Option id;
  struct {
    int programmaticStreamSerializationAllowed;
    struct {
      unsigned x, y, z;
    } clusterDim;
  } val;
};

struct cudaLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  std::size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute* attrs;
  unsigned numAttrs;
};

template <class T>
cudaError_t answer(T* place, T value) {
  *place = value;
  return cudaSuccess;
}

inline cudaError_t cudaGetLastError() { return cudaSuccess; }
inline const char* cudaGetErrorString(cudaError_t /*error*/) { return "refused by the emulator"; }
inline cudaError_t cudaStreamSynchronize(cudaStream_t /*stream*/) { return cudaSuccess; }
inline cudaError_t cudaGetDevice(int* device) { return answer(device, 0); }
inline cudaError_t cudaGetDeviceCount(int* count) { return answer(count, 1); }
inline cudaError_t cudaDeviceGetAttribute(int* value, int name, int /*device*/) {
  return answer(value, name);
}
cudaError_t cudaFuncSetAttribute(auto /*kernel*/, Option /*name*/, int /*value*/) { return cudaSuccess; }
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* facts, auto /*kernel*/) { return answer(facts, {90}); }

inline cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* facts, const void* /*pointer*/) {
  return answer(facts, {cudaMemoryTypeDevice, 0});
}

cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config, auto kernel, const auto&... arguments) {
  if (config->dynamicSmemBytes > cudaDevAttrMaxSharedMemoryPerBlockOptin) return cudaErrorFailed;
  layoutbench::emulator::run_grid(config->gridDim.x, config->blockDim.x, config->dynamicSmemBytes,
                                  [&] { kernel(arguments...); });
  return cudaSuccess;
}

inline cudaError_t cudaMemsetAsync(void* to, int byte, std::size_t bytes) {
  std::memset(to, byte, bytes);
  return cudaSuccess;
}

inline cudaError_t cudaMemcpy(void* to, const void* from, std::size_t bytes, Option /*kind*/) {
  std::memcpy(to, from, bytes);
  return cudaSuccess;
}

inline cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, Option kind,
                                   cudaStream_t /*stream*/) {
  return cudaMemcpy(to, from, bytes, kind);
}

// New memory holds rubbish, as on a GPU.
inline cudaError_t cudaMalloc(void** memory, std::size_t bytes) {
  *memory = std::aligned_alloc(256, (bytes / 256 + 1) * 256);
  return *memory != nullptr ? cudaMemsetAsync(*memory, 0xc3, bytes) : cudaErrorFailed;
}

inline cudaError_t cudaFree(void* memory) {
  std::free(memory);
  return cudaSuccess;
}
// NOLINTEND(readability-identifier-naming)
