// Where a call runs and what scratch it may use, and the checks that every call makes on its memory.
#pragma once

#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include <layoutbench/error.cuh>
#include <layoutbench/tuned/job.cuh>
#include <layoutbench/view.hpp>

namespace layoutbench {

// A call that takes a workspace only enqueues kernels: it neither allocates nor waits, so a CUDA graph can
// capture it. The scratch needs no alignment and no clearing. Calls that run at once each need their own.
struct Workspace {
  void* scratch;
  std::size_t bytes;
  cudaStream_t stream = nullptr;
};

namespace detail {

struct Buffer {
  Region region;
  const char* name;
  bool is_written;

  std::uintptr_t begin() const { return reinterpret_cast<std::uintptr_t>(region.begin); }
  std::uintptr_t end() const { return begin() + region.bytes; }
};

inline void require_device_memory(const Buffer& buffer, int device) {
  const auto refuse = [&](const std::string& fault) {
    throw Error(std::string("the ") + buffer.name + fault);
  };
  if (buffer.region.begin == nullptr) refuse(" is a null pointer");
  if (buffer.begin() % buffer.region.alignment != 0) {
    refuse(" is not aligned to the " + std::to_string(buffer.region.alignment) +
           " bytes that its type needs");
  }
  cudaPointerAttributes memory{};
  require_success(cudaPointerGetAttributes(&memory, buffer.region.begin), "look up a pointer");
  if (memory.type == cudaMemoryTypeManaged) return;
  if (memory.type != cudaMemoryTypeDevice)
    refuse(" is a host pointer; it must be in device or managed memory");
  if (memory.device != device) {
    refuse(" is on GPU " + std::to_string(memory.device) + ", but the current GPU is " +
           std::to_string(device));
  }
}

// Inputs may overlap each other; nothing may overlap what is written.
template <std::size_t Count>
void require_usable(std::array<Buffer, Count> buffers, int device) {
  std::sort(buffers.begin(), buffers.end(),
            [](const Buffer& a, const Buffer& b) { return a.begin() < b.begin(); });
  const Buffer* furthest = nullptr;
  for (const Buffer& buffer : buffers) {
    if (buffer.region.bytes == 0) continue;
    require_device_memory(buffer, device);
    if (furthest != nullptr && buffer.begin() < furthest->end() &&
        (buffer.is_written || furthest->is_written)) {
      throw Error(std::string("the ") + buffer.name + " overlaps the " + furthest->name);
    }
    if (furthest == nullptr || buffer.end() > furthest->end()) furthest = &buffer;
  }
}

inline auto allocate(std::size_t bytes) {
  void* memory = nullptr;
  require_success(cudaMalloc(&memory, bytes),
                  ("allocate " + std::to_string(bytes) + " bytes of scratch").c_str());
  return std::unique_ptr<void, decltype(&cudaFree)>(memory, cudaFree);
}

// One call of the library: the memory that it reads and writes, and `enqueue(job)`, which does the work.
template <std::size_t Inputs, std::size_t Outputs, class Enqueue>
struct Call {
  std::array<Region, Inputs> inputs;
  std::array<Region, Outputs> outputs;
  Enqueue enqueue;

  std::size_t scratch_bytes(tuned::Job job = tuned::Job::on_current_device()) const {
    enqueue(job);
    return job.peak == 0 ? 0 : job.peak + tuned::scratch_alignment - 1;
  }

  void run(const Workspace& workspace, tuned::Job job = tuned::Job::on_current_device()) const {
    const std::size_t needed = scratch_bytes(job);
    if (workspace.bytes < needed) {
      throw Error("too little scratch: this call needs " + std::to_string(needed) +
                  " bytes, but the workspace has " + std::to_string(workspace.bytes));
    }
    std::array<Buffer, Inputs + Outputs + 1> buffers{Buffer{{workspace.scratch, needed, 1}, "scratch", true}};
    std::size_t count = 1;
    for (const Region& region : inputs) buffers[count++] = {region, "input", false};
    for (const Region& region : outputs) buffers[count++] = {region, "output", true};
    require_usable(buffers, job.queue.device.ordinal);
    job.start(workspace.scratch, workspace.stream);
    enqueue(job);
  }

  void run_and_wait() const {
    const std::size_t bytes = scratch_bytes();
    const auto scratch = allocate(bytes);
    run({scratch.get(), bytes});
    require_success(cudaStreamSynchronize(nullptr), "finish the call");
  }
};

template <std::size_t Inputs, std::size_t Outputs, class Enqueue>
Call(std::array<Region, Inputs>, std::array<Region, Outputs>, Enqueue) -> Call<Inputs, Outputs, Enqueue>;

}  // namespace detail
}  // namespace layoutbench
