// Comes before the user's header in every unit, so that one header serves both back ends.
#pragma once

#include <cstdint>

#include <layoutbench/record.hpp>

// nvcc includes the runtime's header by itself, so headers use float3 and __device__ without asking.
#if __has_include(<crt/host_defines.h>)
#include <cuda_runtime.h>
#else
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
#define __host__
#define __device__
#define __forceinline__ inline
#define __align__(bytes) alignas(bytes)

struct __half {
  std::uint16_t bits;
};

// Without a CUDA toolkit: its vector types, with the sizes and alignments that it gives them.
#define LAYOUTBENCH_VECTORS(name, Part)                    \
  struct alignas(2 * sizeof(Part)) name##2 { Part x, y; }; \
  struct name##3 { Part x, y, z; };                        \
  struct alignas(sizeof(Part) < 4 ? 4 * sizeof(Part) : 16) name##4 { Part x, y, z, w; }
LAYOUTBENCH_VECTORS(char, signed char);
LAYOUTBENCH_VECTORS(uchar, unsigned char);
LAYOUTBENCH_VECTORS(short, short);
LAYOUTBENCH_VECTORS(ushort, unsigned short);
LAYOUTBENCH_VECTORS(int, int);
LAYOUTBENCH_VECTORS(uint, unsigned);
LAYOUTBENCH_VECTORS(longlong, long long);
LAYOUTBENCH_VECTORS(ulonglong, unsigned long long);
LAYOUTBENCH_VECTORS(float, float);
LAYOUTBENCH_VECTORS(double, double);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif

#define LAYOUTBENCH_ENTRY extern "C" __attribute__((visibility("default"))) void layoutbench_entry
