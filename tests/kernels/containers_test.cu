// The library on what a Thrust program already has.
#include <thrust/device_vector.h>
#include <thrust/iterator/zip_iterator.h>

#include <layoutbench/layoutbench.cuh>

#include "tests/kernels/device_records.cuh"
#include "tests/kernels/reference.hpp"

namespace layoutbench::testing {

template <class T>
std::vector<T> on_host(const thrust::device_vector<T>& values) {
  std::vector<T> copied(values.size());
  thrust::copy(values.begin(), values.end(), copied.begin());
  return copied;
}

struct Shape {
  __device__ virtual int area() const = 0;
};

struct Square : Shape {
  int side;
  __device__ explicit Square(int length) : side(length) {}
  __device__ int area() const override { return side * side; }
};

struct Rectangle final : Shape {
  int width;
  int height = 3;
  double weight = 0;
  __device__ explicit Rectangle(int length) : width(length) {}
  __device__ int area() const override { return width * height; }
};

__host__ __device__ inline int length_of(std::uint32_t i) { return static_cast<int>(i * 7919 % 1009); }

__global__ void make_shapes(Rectangle* room, Shape** shapes, std::uint32_t count) {
  const std::uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  shapes[i] = i % 2 == 0 ? static_cast<Shape*>(new (room + i) Square(length_of(i)))
                         : new (room + i) Rectangle(length_of(i));
}

// Device lambdas cannot be written in a test's body, which is private.
void sort_by_area(thrust::device_vector<Shape*>& shapes, unsigned* calls) {
  sort(shapes, [calls] __device__(const Shape& shape) -> int {
    atomicAdd(calls, 1);
    return shape.area();
  });
}

void argsort_by_length(const thrust::device_vector<float2>& points,
                       thrust::device_vector<std::uint32_t>& order) {
  argsort(points, order, descending([] __device__(float2 p) { return p.x * p.x + p.y * p.y; }));
}

namespace {

using Containers = GpuTest;
using Order = std::vector<std::uint32_t>;

TEST_F(Containers, ArgsortFollowsTheDocumentedOrder) {
  const auto order_of = [](const std::vector<float>& values, auto key) {
    thrust::device_vector<std::uint32_t> order(values.size());
    argsort(thrust::device_vector<float>(values), order, key);
    return on_host(order);
  };
  const float nan = std::nanf("");
  EXPECT_EQ(order_of({0.0F, -2, -0.0F, 0.0F}, column<0>), (Order{1, 0, 2, 3}));
  EXPECT_EQ(order_of({3, -nan, -INFINITY, nan, 1}, column<0>), (Order{2, 4, 0, 1, 3}));
  EXPECT_EQ(order_of({0.5F, 0.9F, 0.5F, 0.9F}, descending(column<0>)), (Order{1, 3, 0, 2}));
}

TEST_F(Containers, SortsZipIteratorsIntoSeparateVectors) {
  const thrust::device_vector<int> rows{2, 1, 2, 1};
  const thrust::device_vector<short> cols{1, 8, 0, 3};
  thrust::device_vector<int> sorted_rows(4);
  thrust::device_vector<short> sorted_cols(4);
  const auto zipped = thrust::make_zip_iterator(rows.begin(), cols.begin());
  sort(view(zipped, zipped + 4), zip(sorted_rows, sorted_cols), by(column<0>, column<1>));
  EXPECT_EQ(on_host(sorted_rows), (std::vector{1, 1, 2, 2}));
  EXPECT_EQ(on_host(sorted_cols), (std::vector<short>{3, 8, 0, 1}));
}

TEST_F(Containers, TakesALambdaThatDoesNotDeclareItsResult) {
  const thrust::device_vector<float2> points{{1, 1}, {-3, 0}, {0, 2}, {3, 0}};
  thrust::device_vector<std::uint32_t> order(4);
  argsort_by_length(points, order);
  EXPECT_EQ(on_host(order), (Order{1, 3, 2, 0}));
}

TEST_F(Containers, FindsMaximaOfAnUndescribedStructAndThroughPointers) {
  thrust::device_vector<float2> points{{-5, -2}, {-3, -8}};
  const auto [x, y] = max(points, LAYOUTBENCH_FIELD(float2, x), LAYOUTBENCH_FIELD(float2, y));
  EXPECT_EQ(std::tuple(x.value, x.index, y.value, y.index), std::tuple(-3.0F, 1U, -2.0F, 0U));
  const thrust::device_vector<float2*> backwards{points.data().get() + 1, points.data().get()};
  const auto [least] = min(backwards, LAYOUTBENCH_FIELD(float2, x));
  EXPECT_EQ(std::tuple(least.value, least.index), std::tuple(-5.0F, 1U));
}

TEST_F(Containers, CallsAVirtualKeyOnceForEachObject) {
  for (const std::uint32_t count : {1000U, 100'000U}) {
    const auto room = detail::allocate(count * sizeof(Rectangle));
    thrust::device_vector<Shape*> shapes(count);
    make_shapes<<<count / 256 + 1, 256>>>(static_cast<Rectangle*>(room.get()), shapes.data().get(), count);
    const auto made = on_host(shapes);
    thrust::device_vector<unsigned> calls(1);
    sort_by_area(shapes, calls.data().get());

    std::vector<int> areas;
    areas.reserve(count);
    for (std::uint32_t i = 0; i < count; ++i) areas.push_back(length_of(i) * (i % 2 == 0 ? length_of(i) : 3));
    EXPECT_EQ(on_host(shapes), in_order(made, stable_order(areas, compare_values<int>)));
    EXPECT_EQ(on_host(calls)[0], count);
  }
}

}  // namespace
}  // namespace layoutbench::testing
