// Takes the place of gpu_device.cu in a build without CUDA.
#include "benchmarks/device/device.hpp"
#include "benchmarks/device/host.hpp"

namespace layoutbench {
namespace {

[[noreturn]] void refuse() {
  throw InputError(has_gpu()
                       ? "there is a GPU, but this program was built without CUDA. Install the CUDA toolkit "
                         "and build again with -DLAYOUTBENCH_CUDA=ON, or use --backend cpu."
                       : "there is no GPU here, and this program was built without CUDA. Use --backend cpu.");
}

}  // namespace

int gpu_architecture() { refuse(); }

std::unique_ptr<Device> open_gpu(const MemoryNeeds& /*needs*/) { refuse(); }

}  // namespace layoutbench
