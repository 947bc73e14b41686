#include "tests/kernels/emulator/threads.hpp"

#include <ucontext.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace layoutbench::tuned {
alignas(16) thread_local std::array<unsigned char, 256 << 10> layoutbench_shared;
}  // namespace layoutbench::tuned

namespace layoutbench::emulator {
namespace {

constexpr unsigned most_threads = 1024;
constexpr unsigned char poison = 0xa7;

struct Fibre {
  std::array<char, 64 << 10> stack;
  std::jmp_buf place;
  bool is_done;
};

// Values alternate between two sets: a thread can be at most one meeting ahead of the others.
template <class Values>
struct Meeting {
  unsigned arrived = 0;
  unsigned round = 0;
  std::array<Values, 2> values{};

  // Gives way to `next` until all have come.
  template <class Next>
  const Values& await(unsigned size, Next next);
};

std::array<Fibre, most_threads> fibres;
std::jmp_buf launcher;
const std::function<void()>* running = nullptr;
unsigned live = 0;
bool backwards = false;
Meeting<unsigned> block;
std::array<Meeting<std::array<std::uint64_t, 32>>, most_threads / 32> warps;

// Unlike swapcontext, this makes no system call.
[[gnu::noinline]] void jump(std::jmp_buf from, std::jmp_buf to) {
  if (_setjmp(from) == 0) _longjmp(to, 1);
}

void give_way_to(unsigned thread) {
  const unsigned from = threadIdx.x;
  threadIdx.x = thread;
  jump(fibres[from].place, fibres[thread].place);
}

unsigned neighbour(unsigned thread, unsigned among) {
  return thread / among * among + (thread + (backwards ? among - 1 : 1)) % among;
}

unsigned next_live_thread() {
  unsigned thread = neighbour(threadIdx.x, blockDim.x);
  while (fibres[thread].is_done) thread = neighbour(thread, blockDim.x);
  return thread;
}

template <class Values>
template <class Next>
const Values& Meeting<Values>::await(unsigned size, Next next) {
  const unsigned mine = round;
  if (++arrived == size) {
    arrived = 0;
    ++round;
  }
  for (unsigned turns = 0; round == mine; ++turns) {
    if (turns > 10'000) fail("some threads never reach a barrier or a warp operation");
    give_way_to(next());
  }
  return values[mine % 2];
}

void live_as_thread() {
  jump(fibres[threadIdx.x].place, launcher);
  for (;;) {
    (*running)();
    fibres[threadIdx.x].is_done = true;
    --live == 0 ? jump(fibres[threadIdx.x].place, launcher) : give_way_to(next_live_thread());
  }
}

[[gnu::noinline]] void start_fibre(Fibre& fibre) {
  ucontext_t context;
  getcontext(&context);
  context.uc_stack = {.ss_sp = fibre.stack.data(), .ss_flags = 0, .ss_size = fibre.stack.size()};
  makecontext(&context, live_as_thread, 0);
  if (_setjmp(launcher) == 0) setcontext(&context);
}

}  // namespace

void fail(const char* cause) {
  std::fprintf(stderr, "block %u, thread %u: %s\n", blockIdx.x, threadIdx.x, cause);
  std::abort();
}

unsigned meet_block(bool vote) {
  unsigned& votes = block.values[block.round % 2];
  votes = (block.arrived > 0 ? votes : 0) + (vote ? 1 : 0);
  return block.await(blockDim.x, next_live_thread);
}

std::span<const std::uint64_t, 32> meet_warp(std::uint64_t value) {
  auto& warp = warps[threadIdx.x / 32];
  warp.values[warp.round % 2][threadIdx.x % 32] = value;
  return warp.await(32, [] {
    const unsigned lane = neighbour(threadIdx.x, 32);
    if (fibres[lane].is_done) fail("a lane has left before a warp operation");
    return lane;
  });
}

void run_grid(unsigned blocks, unsigned threads, std::size_t shared_bytes,
              const std::function<void()>& kernel) {
  static std::minstd_rand random;
  if (running == nullptr) {
    for (threadIdx.x = 0; threadIdx.x < most_threads; ++threadIdx.x) start_fibre(fibres[threadIdx.x]);
  }
  running = &kernel;
  gridDim.x = blocks;
  blockDim.x = threads;
  const auto shared = std::span(tuned::layoutbench_shared).first(shared_bytes + 1024);
  // Last to first, so that the first block of a cluster finds what the others left in static shared memory.
  for (blockIdx.x = blocks; blockIdx.x-- > 0;) {
    std::ranges::fill(shared, poison);
    for (Fibre& fibre : fibres) fibre.is_done = false;
    backwards = random() % 2 == 0;
    live = threads;
    threadIdx.x = 0;
    jump(launcher, fibres[0].place);
    if (std::ranges::count(shared.last(1024), poison) != 1024) fail("a write past the shared memory");
  }
}

}  // namespace layoutbench::emulator
