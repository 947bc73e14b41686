// Finds the greatest x and the greatest y, each with its index, in one pass over the points.
#include <thrust/device_vector.h>

#include <cstdio>

#include <layoutbench/extrema.cuh>

int main() {
  const thrust::device_vector<float2> points{{-5, -2}, {-3, -8}, {-4, -2}};

  const auto [x, y] = layoutbench::max(points, LAYOUTBENCH_FIELD(float2, x), LAYOUTBENCH_FIELD(float2, y));

  std::printf("x: %g at %lu, y: %g at %lu\n", x.value, x.index, y.value, y.index);
  return x.index == 1 && y.index == 0 ? 0 : 1;
}
