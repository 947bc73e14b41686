// What lets one header serve both nvcc and a plain C++ compiler.
#pragma once

#ifdef __CUDACC__
#define LAYOUTBENCH_HOST_DEVICE __host__ __device__
#else
#define LAYOUTBENCH_HOST_DEVICE
#endif

// Declared here so that only users of these types pay for their headers.
struct __half;         // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
struct __nv_bfloat16;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
