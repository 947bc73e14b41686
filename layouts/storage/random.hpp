// Random numbers that depend on a seed and an index alone. They use integers only, so that every back end and
// thread count makes the same input.
#pragma once

#include <cstdint>

#include <layoutbench/portability.hpp>

namespace layoutbench {

// SplitMix64.
class Random {
 public:
  // Each (seed, stream) is a sequence of its own.
  LAYOUTBENCH_HOST_DEVICE Random(std::uint64_t seed, std::uint64_t stream)
      : state_(scramble(scramble(seed + step) + stream * step)) {}

  LAYOUTBENCH_HOST_DEVICE std::uint64_t next() { return scramble(state_ += step); }

 private:
  static constexpr std::uint64_t step = 0x9e37'79b9'7f4a'7c15;

  LAYOUTBENCH_HOST_DEVICE static std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58'476d'1ce4'e5b9;
    x = (x ^ (x >> 27U)) * 0x94d0'49bb'1331'11eb;
    return x ^ (x >> 31U);
  }

  std::uint64_t state_;
};

// A random permutation of the numbers below n: a Feistel network, applied again while it lands outside.
class Shuffle {
 public:
  Shuffle(std::uint64_t n, std::uint64_t seed) : n_(n), seed_(seed) {
    while (half_bits_ < 32 && std::uint64_t{1} << (2 * half_bits_) < n) ++half_bits_;
  }

  LAYOUTBENCH_HOST_DEVICE std::uint64_t operator()(std::uint64_t i) const {
    const std::uint64_t mask = (std::uint64_t{1} << half_bits_) - 1;
    do {
      for (std::uint64_t round = 0; round < 4; ++round) {
        const std::uint64_t low = i & mask;
        i = low << half_bits_ | (((i >> half_bits_) ^ Random(seed_ + round, low).next()) & mask);
      }
    } while (i >= n_);
    return i;
  }

 private:
  std::uint64_t n_;
  std::uint64_t seed_;
  unsigned half_bits_ = 1;
};

}  // namespace layoutbench
