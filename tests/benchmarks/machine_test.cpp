#include <gmock/gmock.h>

#include "benchmarks/device/gpu_trouble.hpp"
#include "benchmarks/device/nvml.hpp"

namespace layoutbench {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Nvml, FlagsAThrottledAndSharedGpu) {
  const Nvml nvml("0000:01:00.0", FAKE_NVML);
  EXPECT_EQ(nvml.driver_version(), "580.1");
  EXPECT_THAT(nvml.disturbances(), ElementsAre(HasSubstr("throttled by heat"), HasSubstr("shared")));
}

TEST(Nvml, SaysSoWhenItCannotLook) {
  EXPECT_THAT(Nvml("0000:01:00.0", "no-such-library.so").disturbances(),
              ElementsAre(HasSubstr("did not answer")));
}

TEST(GpuTrouble, EachMessageSaysWhatToDo) {
  const auto advice = [](GpuTrouble trouble) { return advice_for(trouble, "CUDA's words"); };
  EXPECT_THAT(advice(GpuTrouble::absent), AllOf(HasSubstr("CUDA's words"), HasSubstr("--backend cpu")));
  EXPECT_THAT(advice(GpuTrouble::old_driver), HasSubstr("Update the driver"));
  EXPECT_THAT(advice(GpuTrouble::other_architecture), HasSubstr("CMAKE_CUDA_ARCHITECTURES=native"));
  EXPECT_THAT(advice(GpuTrouble::busy), HasSubstr("CUDA_VISIBLE_DEVICES"));
  EXPECT_THAT(advice(GpuTrouble::full), HasSubstr("nvidia-smi"));
}

}  // namespace
}  // namespace layoutbench
