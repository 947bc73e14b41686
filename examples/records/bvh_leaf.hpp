// A leaf of a linear BVH: a triangle's box, sorted by the 60-bit Morton code of its centre.
//   layoutbench advise --record examples/records/bvh_leaf.hpp --key morton --n 2^24
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

#include <layoutbench/record.hpp>

struct BvhLeaf {
  std::uint64_t morton;
  std::uint32_t index;
  float low[3];
  float high[3];
};
LAYOUTBENCH_RECORD(BvhLeaf, morton, index, low, high);

// Triangles lie on surfaces: here 64 spheres of different sizes, one mesh after another.
inline void layoutbench_generate(BvhLeaf& leaf, std::size_t index, std::size_t count,
                                 std::mt19937_64& random) {
  constexpr unsigned bits_per_axis = 20;
  const std::size_t mesh = 1 + 64 * index / count;
  const auto spread = [&](double step) { return std::fmod(static_cast<double>(mesh) * step, 1.0); };
  const double radius = 0.01 + 0.08 * spread(std::numbers::phi);
  const double centre[3] = {spread(std::numbers::sqrt2), spread(std::numbers::sqrt3),
                            spread(std::numbers::e)};

  std::uniform_real_distribution<double> signed_unit(-1, 1);
  const double z = signed_unit(random);
  const double angle = std::numbers::pi * signed_unit(random);
  const double normal[3] = {std::sqrt(1 - z * z) * std::cos(angle), std::sqrt(1 - z * z) * std::sin(angle),
                            z};

  leaf.index = static_cast<std::uint32_t>(index);
  leaf.morton = 0;
  for (unsigned axis = 0; axis < 3; ++axis) {
    const double position = 0.1 + 0.8 * centre[axis] + radius * normal[axis];
    leaf.low[axis] = static_cast<float>(position - radius / 200);
    leaf.high[axis] = static_cast<float>(position + radius / 200);
    const auto cell = static_cast<std::uint64_t>(position * (1U << bits_per_axis));
    for (unsigned bit = 0; bit < bits_per_axis; ++bit) leaf.morton |= (cell >> bit & 1U) << (3 * bit + axis);
  }
}
