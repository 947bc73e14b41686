#include <cstdlib>

#include "benchmarks/device/gpu_start.cuh"
#include "tests/benchmarks/fake_subject.hpp"
#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench {
namespace {

__global__ void write_through(int* pointer) { *pointer = 1; }

TEST(GpuStart, TellsTheTroublesApart) {
  EXPECT_EQ(trouble_of(cudaErrorInsufficientDriver, 0), GpuTrouble::absent);
  EXPECT_EQ(trouble_of(cudaErrorInsufficientDriver, 11'080), GpuTrouble::old_driver);
  EXPECT_EQ(trouble_of(cudaErrorNoKernelImageForDevice, 13'000), GpuTrouble::other_architecture);
  EXPECT_EQ(trouble_of(cudaErrorDevicesUnavailable, 13'000), GpuTrouble::busy);
  EXPECT_EQ(trouble_of(cudaErrorMemoryAllocation, 13'000), GpuTrouble::full);
}

int cases_settled_as_expected_after_a_fault() {
  const std::vector subjects{fake_subject({{"stock", [](FakeCall call) {
                                              if (call.input.n == 2)
                                                write_through<<<1, 1, 0, stream_of(call.input.context)>>>(
                                                    nullptr);
                                              write_right_answer(call);
                                            }}})};
  const Results results =
      run_plan(make_plan(subjects, {.sizes = {"1", "2", "3"}}, Backend::gpu), {.backend = Backend::gpu});
  return (results.cases[0].status == Status::ok) + (results.cases[1].status == Status::failed) +
         (results.cases[2].status == Status::pending);
}

// In a process of its own, since the fault ends CUDA for good.
BACKEND_TEST(AFaultFailsItsCaseAndKeepsTheFinishedOnes) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::_Exit(cases_settled_as_expected_after_a_fault()), testing::ExitedWithCode(3), "");
}

}  // namespace
}  // namespace layoutbench
