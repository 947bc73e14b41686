// What the two devices do in the same way.
#pragma once

#include <thrust/version.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>

#include "benchmarks/data/generate.hpp"
#include "benchmarks/device/device.hpp"
#include "layouts/storage/random.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// Each step depends on the last, so no compiler or processor can shorten the chain.
LAYOUTBENCH_HOST_DEVICE inline std::uint64_t chain_of_hashes(std::uint64_t steps) {
  std::uint64_t value = 0;
  for (std::uint64_t step = 0; step < steps; ++step) value = Random(0, value).next();
  return value;
}

class BackendDevice : public Device {
 public:
  Context& context() final { return context_; }

  const std::byte* load(const Subject& subject, const CaseName& input, std::uint64_t seed) final {
    return load_records(context_, subject, input, seed);
  }

  void poison(std::byte* memory, std::size_t bytes) final { fill_memory(context_, memory, 0xa5, bytes); }

 protected:
  static std::string cccl_version() {
    return std::to_string(THRUST_MAJOR_VERSION) + "." + std::to_string(THRUST_MINOR_VERSION) + "." +
           std::to_string(THRUST_SUBMINOR_VERSION);
  }

  // The best of several reads of a block much larger than the caches, in bytes a second.
  double read_bandwidth(std::byte* block, std::size_t bytes) {
    poison(block, bytes);
    double best = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < 5; ++attempt) {
      best = std::min(best, time([&] { read(block, bytes); }, Start::behind_flush).seconds);
    }
    return static_cast<double>(bytes) / best;
  }

 private:
  Context context_;
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
