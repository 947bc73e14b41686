// Sizes at which 32-bit arithmetic would wrap. The answers follow from how the inputs are made.
#include <layoutbench/layoutbench.cuh>

#include "tests/kernels/device_records.cuh"

namespace layoutbench::testing {
namespace {

constexpr unsigned blocks = 4096;
constexpr unsigned threads = 256;

// Each number below `size` once, since the step shares no factor with the size.
__global__ void fill(Aos<std::uint32_t> values, std::uint64_t step) {
  for (std::uint64_t i = blockIdx.x * threads + threadIdx.x; i < values.size; i += blocks * threads) {
    values.data[i] = static_cast<std::uint32_t>(i * step % values.size);
  }
}

__global__ void flag_misplaced(Aos<std::uint32_t> values, std::uint32_t* misplaced) {
  for (std::uint64_t i = blockIdx.x * threads + threadIdx.x; i < values.size; i += blocks * threads) {
    if (values.data[i] != i) *misplaced = 1;
  }
}

class Large : public GpuTest {
 protected:
  static bool has_room(std::size_t bytes) {
    std::size_t free = 0;
    std::size_t total = 0;
    return cudaMemGetInfo(&free, &total) == cudaSuccess && free > bytes + (std::size_t{1} << 30);
  }
};

TEST_F(Large, SortAndMaxPastTwoToThe31) {
  constexpr std::size_t size = (std::size_t{1} << 31) + 1;
  if (!has_room(size * 18)) GTEST_SKIP() << "needs 40 GB of free GPU memory";
  const auto memory = detail::allocate(2 * size * sizeof(std::uint32_t));
  const Aos shuffled{static_cast<std::uint32_t*>(memory.get()), size};
  const Aos sorted{shuffled.data + size, size};
  fill<<<blocks, threads>>>(shuffled, 1'327'217'909);
  ASSERT_EQ(cudaMemset(sorted.data, 0xff, size * sizeof(std::uint32_t)), cudaSuccess);

  sort(shuffled, sorted, column<0>);
  DeviceRecords<Aos<std::uint32_t>> misplaced(std::vector<std::uint32_t>{0});
  flag_misplaced<<<blocks, threads>>>(sorted, misplaced.view().data);
  EXPECT_EQ(misplaced.download()[0], 0U);

  const auto [greatest] = max(sorted, column<0>);
  EXPECT_EQ(greatest.value, size - 1);
  EXPECT_EQ(greatest.index, size - 1);
}

TEST_F(Large, MaxPastTwoToThe32) {
  constexpr std::size_t size = (std::size_t{1} << 32) + 1000;
  if (!has_room(size)) GTEST_SKIP() << "needs 6 GB of free GPU memory";
  const auto memory = detail::allocate(size);
  const Aos bytes{static_cast<std::uint8_t*>(memory.get()), size};
  ASSERT_EQ(cudaMemset(bytes.data, 1, size), cudaSuccess);
  ASSERT_EQ(cudaMemset(bytes.data + size - 500, 2, 100), cudaSuccess);
  EXPECT_EQ(cuda::std::get<0>(max(bytes, column<0>)).index, size - 500);
}

}  // namespace
}  // namespace layoutbench::testing
