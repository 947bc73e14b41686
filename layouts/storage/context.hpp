// Where work runs: one block of memory, handed out like a stack, and one stream.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>

namespace layoutbench {

enum class Backend : std::uint8_t { cpu, gpu };

class OutOfMemory : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Thrown for an input on which a recipe cannot give the right answer. The case is skipped with this reason.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Taking memory costs a few instructions, so methods take their scratch inside the timed call, and the same
// sequence of calls always gets the same addresses, so a captured CUDA graph stays valid.
class Arena {
 public:
  static constexpr std::size_t alignment = 256;

  Arena() = default;
  explicit Arena(std::span<std::byte> memory)
      : memory_(memory.first(memory.size() / alignment * alignment)) {}

  std::byte* take_bytes(std::uint64_t count, std::size_t bytes_each = 1) {
    if (count > (memory_.size() - used_) / bytes_each) {
      throw OutOfMemory("does not fit in memory");
    }
    std::byte* block = top();
    used_ += (count * bytes_each + alignment - 1) / alignment * alignment;
    peak_ = std::max(peak_, used_);
    return block;
  }

  template <class T>
  T* take(std::uint64_t count) {
    return reinterpret_cast<T*>(take_bytes(count, sizeof(T)));
  }

  // Gives back everything taken since used() was `mark`.
  void rewind(std::size_t mark) { used_ = mark; }
  void reset_peak() { peak_ = used_; }

  [[nodiscard]] std::byte* top() const { return memory_.data() + used_; }
  [[nodiscard]] std::size_t used() const { return used_; }
  [[nodiscard]] std::size_t peak() const { return peak_; }
  [[nodiscard]] std::size_t capacity() const { return memory_.size(); }

 private:
  std::span<std::byte> memory_;
  std::size_t used_ = 0;
  std::size_t peak_ = 0;
};

// Gives back, at the end of a scope, what was taken inside it.
class ArenaScope {
 public:
  explicit ArenaScope(Arena& arena) : arena_(&arena), mark_(arena.used()) {}
  ArenaScope(const ArenaScope&) = delete;
  ArenaScope& operator=(const ArenaScope&) = delete;
  ~ArenaScope() { arena_->rewind(mark_); }

 private:
  Arena* arena_;
  std::size_t mark_;
};

struct Context {
  Arena arena;
  void* stream = nullptr;  // a cudaStream_t on the GPU
};

}  // namespace layoutbench
