// The kinds of keys. Each key is a function of its index, so they are made in parallel where they are used.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "layouts/storage/random.hpp"

namespace layoutbench {

enum class KeyKind : std::uint8_t {
  uniform,
  narrow,
  few,
  zipf,
  clustered,
  nearly_sorted,
  sorted,
  reversed,
  equal
};

inline constexpr std::array<std::string_view, 9> key_kind_names{
    "uniform", "narrow", "few", "zipf", "clustered", "nearly_sorted", "sorted", "reversed", "equal"};

struct KeyRecipe {
  KeyKind kind;
  unsigned bits;  // 1 to 64
  std::uint64_t n;
  std::uint64_t seed;

  [[nodiscard]] bool needs_sorting() const {
    return kind == KeyKind::nearly_sorted || kind == KeyKind::sorted || kind == KeyKind::reversed;
  }

  // The kinds that need sorting start out uniform.
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::uint64_t draw(std::uint64_t i) const {
    Random random(seed, i);
    switch (kind) {
      case KeyKind::narrow:
        return uniform(random) & ((1U << 20U) - 1);
      case KeyKind::few:
        return shared_value(random.next() % 16);
      case KeyKind::zipf:
        return shared_value(zipf_rank(random));
      case KeyKind::clustered:
        return morton_code_in_blob(random);
      case KeyKind::equal:
        return shared_value(0);
      default:
        return uniform(random);
    }
  }

  // The i-th key of such a kind, given all draws in ascending order.
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::uint64_t arrange(const std::uint64_t* ascending,
                                                              std::uint64_t i) const {
    Random random(seed, n + i);
    if (kind == KeyKind::nearly_sorted && random.next() % 100 == 0) return uniform(random);
    return ascending[kind == KeyKind::reversed ? n - 1 - i : i];
  }

 private:
  LAYOUTBENCH_HOST_DEVICE std::uint64_t uniform(Random& random) const { return random.next() >> (64 - bits); }

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::uint64_t shared_value(std::uint64_t which) const {
    Random random(seed, ~which);
    return uniform(random);
  }

  // Rank r with a probability of exactly 1/r, scaled: draws from a random octave, and thins it to that curve.
  LAYOUTBENCH_HOST_DEVICE std::uint64_t zipf_rank(Random& random) const {
    std::uint64_t octaves = 0;
    for (std::uint64_t rest = n; rest != 0; rest >>= 1U) ++octaves;
    for (;;) {
      const std::uint64_t lowest = std::uint64_t{1} << random.next() % octaves;
      const std::uint64_t rank = lowest + (random.next() & (lowest - 1));
      if (rank <= n && random.next() % rank < lowest) return rank;
    }
  }

  // A coordinate in a cube of side 2^24. The sum of twelve uniform numbers stands in for the Gaussian.
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::uint64_t coordinate(Random& random, std::uint64_t blob,
                                                                 std::uint64_t axis) const {
    constexpr std::int64_t side = std::int64_t{1} << 24U;
    constexpr std::int64_t sigma = side / 100;
    // Centres keep seven sigmas from the walls, so every point is inside.
    const auto centre =
        7 * sigma + static_cast<std::int64_t>(Random(seed, ~(3 * blob + axis)).next() % (86 * sigma));
    std::int64_t sum = -6 * (std::int64_t{1} << 32U);
    for (int pair = 0; pair < 6; ++pair) {
      const std::uint64_t two = random.next();
      sum += static_cast<std::int64_t>((two >> 32U) + (two & 0xffff'ffffU));
    }
    return static_cast<std::uint64_t>(centre + (sum * sigma >> 32U));
  }

  LAYOUTBENCH_HOST_DEVICE std::uint64_t morton_code_in_blob(Random& random) const {
    const std::uint64_t blob = random.next() % 8;
    const unsigned levels = bits / 3;
    std::uint64_t code = 0;
    for (unsigned axis = 0; axis < 3; ++axis) {
      const std::uint64_t cell = coordinate(random, blob, axis) >> (24 - levels);
      for (unsigned level = 0; level < levels; ++level) code |= (cell >> level & 1U) << (3 * level + axis);
    }
    return code;
  }
};

}  // namespace layoutbench
