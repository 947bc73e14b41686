// One Gaussian in one screen tile. The key holds 13 bits of tile above the 32 bits of a positive float depth.
//   layoutbench advise --record examples/records/gaussian_splat.hpp --key tile_and_depth --n 8e6
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

struct GaussianSplat {
  std::uint64_t tile_and_depth;
  std::uint32_t id;
};
LAYOUTBENCH_RECORD(GaussianSplat, tile_and_depth, id);

// A 1920 x 1080 frame of 16-pixel tiles, crowded in the middle. Each Gaussian covers 2 x 2 tiles.
inline void layoutbench_generate(GaussianSplat& splat, std::size_t index, std::size_t /*count*/,
                                 std::mt19937_64& /*random*/) {
  constexpr int columns = 120;
  constexpr int rows = 68;
  splat.id = static_cast<std::uint32_t>(index / 4);
  // Seeded by the Gaussian, so that its four records agree.
  std::minstd_rand gaussian(std::hash<float>{}(static_cast<float>(splat.id)));
  const auto corner = [&](int tiles) {
    std::normal_distribution<float> place(0.5F * static_cast<float>(tiles), 0.2F * static_cast<float>(tiles));
    return static_cast<std::uint64_t>(std::clamp(static_cast<int>(place(gaussian)), 0, tiles - 2));
  };
  const std::uint64_t column = corner(columns) + index % 2;
  const std::uint64_t row = corner(rows) + index / 2 % 2;
  const float depth = std::lognormal_distribution<float>(1.5F, 0.7F)(gaussian);
  splat.tile_and_depth = (row * columns + column) << 32U | std::bit_cast<std::uint32_t>(depth);
}
