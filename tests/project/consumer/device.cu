// The device lambda compiles only if the library's target brings its nvcc flags along.
#include <thrust/device_vector.h>

#include <layoutbench/layoutbench.cuh>

int main() {
  thrust::device_vector<float> values{2, -3, 1};
  layoutbench::sort(values, [] __host__ __device__(float value) { return value * value; });
  return values[2] == -3 ? 0 : 1;
}
