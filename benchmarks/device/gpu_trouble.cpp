#include "benchmarks/device/gpu_trouble.hpp"

namespace layoutbench {

std::string advice_for(GpuTrouble trouble, const std::string& detail) {
  const auto message = [&](const std::string& what, const std::string& remedy) {
    return what + " (" + detail + "). " + remedy + ", or measure the CPU with --backend cpu.";
  };
  switch (trouble) {
    case GpuTrouble::absent:
      return message("CUDA finds no GPU", "Check nvidia-smi and CUDA_VISIBLE_DEVICES");
    case GpuTrouble::old_driver:
      return message("the NVIDIA driver is too old for this program",
                     "Update the driver, or build again with an older CUDA toolkit");
    case GpuTrouble::other_architecture:
      return message("this program was built for another GPU architecture",
                     "Build it again on this machine with -DCMAKE_CUDA_ARCHITECTURES=native");
    case GpuTrouble::busy:
      return message("the GPU is reserved by another process",
                     "Wait, choose another with CUDA_VISIBLE_DEVICES");
    case GpuTrouble::full:
      return message("the GPU's memory is nearly full",
                     "End what nvidia-smi shows to be using it, choose another with CUDA_VISIBLE_DEVICES");
    default:
      return message("the GPU cannot be used", "Check that nvidia-smi works");
  }
}

}  // namespace layoutbench
