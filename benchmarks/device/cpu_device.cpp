#include <omp.h>
#include <unistd.h>

#include <chrono>
#include <memory>
#include <new>
#include <vector>

#include "benchmarks/device/backend_device.hpp"
#include "benchmarks/device/host.hpp"

namespace layoutbench {
namespace {

struct FreeBlock {
  void operator()(std::byte* block) const { operator delete(block, std::align_val_t{Arena::alignment}); }
};
using Block = std::unique_ptr<std::byte, FreeBlock>;

Block allocate(std::size_t bytes) {
  return Block(static_cast<std::byte*>(operator new(bytes, std::align_val_t{Arena::alignment})));
}

std::uint32_t read_words(const std::byte* memory, std::size_t bytes) {
  const auto* words = reinterpret_cast<const std::uint64_t*>(memory);
  std::uint64_t sum = 0;
#pragma omp parallel for simd reduction(^ : sum)
  for (std::size_t i = 0; i < bytes / 8; ++i) sum ^= words[i];
  return static_cast<std::uint32_t>(sum ^ sum >> 32U);
}

class CpuDevice final : public BackendDevice {
 public:
  explicit CpuDevice(const MemoryNeeds& needs)
      : l2_bytes_(std::max<long>(sysconf(_SC_LEVEL2_CACHE_SIZE), 0)),
        flush_(2 * l2_bytes_ * omp_get_max_threads()) {
    // Thrust's temporaries come from the heap, and need the other half.
    const std::uint64_t allowed = available_host_memory() / 2;
    const std::size_t probe = std::min<std::uint64_t>(allowed / 16 * 16, std::uint64_t{128} << 20U);
    bandwidth_ = read_bandwidth(allocate(probe).get(), probe);

    const std::size_t bytes = std::min(needs.arena, allowed);
    memory_ = allocate(bytes);
    context().arena = Arena({memory_.get(), bytes});
  }

  Machine machine() override {
    Machine facts = describe_host();
    facts.backend = "cpu";
    facts.device = processor_model();
    facts.cccl_version = cccl_version();
    facts.memory_bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    facts.l2_bytes = l2_bytes_;
    facts.peak_bytes_per_second = bandwidth_;
    return facts;
  }

  std::vector<std::string> disturbances() override { return {}; }
  bool survived() override { return true; }

  Lap time(const Call& call, Start start) override {
    if (start != Start::warm) sink_ = read_words(flush_.data(), flush_.size());
    const auto began = std::chrono::steady_clock::now();
    call();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    return {took.count(), took.count()};
  }

  Call capture(const Call& /*call*/) override { throw Unsupported("CUDA graphs need a GPU"); }
  void add_work(std::uint64_t steps) override { sink_ = chain_of_hashes(steps); }
  void read(const std::byte* memory, std::size_t bytes) override { checksum_ = read_words(memory, bytes); }
  std::uint32_t read_checksum() override { return checksum_; }

 private:
  std::size_t l2_bytes_;
  std::vector<std::byte> flush_;
  Block memory_;
  double bandwidth_ = 0;
  std::uint32_t checksum_ = 0;
  volatile std::uint64_t sink_ = 0;
};

}  // namespace

std::unique_ptr<Device> open_cpu(const MemoryNeeds& needs) { return std::make_unique<CpuDevice>(needs); }

}  // namespace layoutbench
