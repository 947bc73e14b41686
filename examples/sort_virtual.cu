// Sorts pointers to polymorphic objects by a virtual key. The classes stay as they are,
// and the key is called once for each object, where a comparator calls it twice for each comparison.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <algorithm>
#include <cstdio>

#include <layoutbench/sort.cuh>

struct Shape {
  __device__ virtual ~Shape() {}
  __device__ virtual float area() const = 0;
};

struct Circle : Shape {
  float radius;
  __device__ explicit Circle(float r) : radius(r) {}
  __device__ float area() const override { return 3.14159265F * radius * radius; }
};

struct Box : Shape {
  double width, height;
  __device__ Box(double w, double h) : width(w), height(h) {}
  __device__ float area() const override { return static_cast<float>(width * height); }
};

__global__ void make(Shape** shapes) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const auto size = static_cast<float>(i * 7919 % 1000);
  shapes[i] = i % 2 == 0 ? static_cast<Shape*>(new Circle(size)) : new Box(size, 2);
}

__global__ void measure_and_delete(Shape** shapes, float* areas) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  areas[i] = shapes[i]->area();
  delete shapes[i];
}

int main() {
  constexpr unsigned blocks = 40;
  constexpr unsigned threads = 256;
  thrust::device_vector<Shape*> shapes(blocks * threads);
  make<<<blocks, threads>>>(shapes.data().get());

  layoutbench::sort(shapes, [] __device__(const Shape& shape) -> float { return shape.area(); });

  thrust::device_vector<float> areas(shapes.size());
  measure_and_delete<<<blocks, threads>>>(shapes.data().get(), areas.data().get());
  const thrust::host_vector<float> result = areas;
  const bool rising = std::is_sorted(result.begin(), result.end());
  std::printf("areas from %g to %g, %s\n", result.front(), result.back(),
              rising ? "in order" : "OUT OF ORDER");
  return rising ? 0 : 1;
}
