// A GPU or the CPU, as the runner sees it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "benchmarks/subject.hpp"

namespace layoutbench {

// What happens just before a timed call.
enum class Start : std::uint8_t {
  behind_flush,  // the call is enqueued while the GPU still flushes its cache, which hides launch cost
  after_flush,   // the cache is flushed and the device is idle
  warm,          // the device is idle and its cache is as the last call left it
};

struct Lap {
  double seconds = 0;
  double host_seconds = 0;
};

class Device {
 public:
  using Call = std::function<void()>;

  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  virtual Context& context() = 0;
  virtual Machine machine() = 0;
  // What disturbs measurements at this moment, as sentences.
  virtual std::vector<std::string> disturbances() = 0;
  // After an exception: whether the device can still run anything.
  virtual bool survived() = 0;

  // Puts the subject's records into the arena, as an array of structs.
  virtual const std::byte* load(const Subject& subject, const CaseName& input, std::uint64_t seed) = 0;
  // Fills memory with bytes that are no right answer.
  virtual void poison(std::byte* memory, std::size_t bytes) = 0;

  virtual Lap time(const Call& call, Start start) = 0;
  // A call that replays `call` as a CUDA graph.
  virtual Call capture(const Call& call) = 0;
  // Enqueues arithmetic that takes time in proportion to `steps`.
  virtual void add_work(std::uint64_t steps) = 0;

  // Enqueues the fastest read that we know, of memory aligned to 16 bytes and a multiple of 16 long.
  virtual void read(const std::byte* memory, std::size_t bytes) = 0;
  // The exclusive or of all 32-bit words of the last read.
  virtual std::uint32_t read_checksum() = 0;
};

// Bytes that a device should set aside. It takes less if it has less.
struct MemoryNeeds {
  std::uint64_t arena = 0;
  std::uint64_t heap = 0;  // for objects made by `new` on the GPU
};

std::unique_ptr<Device> open_cpu(const MemoryNeeds& needs);
// Throws InputError, saying what to do, if there is no GPU or it cannot be used.
std::unique_ptr<Device> open_gpu(const MemoryNeeds& needs);

// The GPU's compute capability: 90 for an H100. Throws as open_gpu does.
int gpu_architecture();

// "gpu", "cpu", or "auto": the GPU wherever there is one, usable or not. Does not start CUDA.
Backend choose_backend(const std::string& name);

}  // namespace layoutbench
