// A fluid particle, sorted by grid cell on every step. Few particles change cell between two sorts.
//   layoutbench advise --record examples/records/sph_particle.hpp --key cell --n 5e6 --mix sort=1,drift=2
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

struct Vec3 {
  float x, y, z;
};

struct SphParticle {
  Vec3 pos;
  float vel[3];
  float density;
  std::uint32_t cell;
};
LAYOUTBENCH_RECORD(SphParticle, pos.x, pos.y, pos.z, vel, density, cell);

LAYOUTBENCH_HOST_DEVICE inline void drift(SphParticle& p) {
  constexpr float time_step = 0.01F;
  p.pos.x += time_step * p.vel[0];
  p.pos.y += time_step * p.vel[1];
  p.pos.z += time_step * p.vel[2];
}

// Eight particles to a cell, in cell order, then moved by one step.
inline void layoutbench_generate(SphParticle& p, std::size_t index, std::size_t count,
                                 std::mt19937_64& random) {
  const auto side = static_cast<std::size_t>(std::cbrt(static_cast<double>(count) / 8)) + 1;
  std::uniform_real_distribution<float> unit;
  const auto inside = [&](std::size_t cell) { return static_cast<float>(cell % side) + unit(random); };
  const std::size_t cell = index / 8;
  p.pos = {inside(cell), inside(cell / side), inside(cell / side / side)};
  for (float& speed : p.vel) speed = 4 * unit(random) - 2;
  drift(p);
  const auto along = [&](float x) { return std::min(static_cast<std::size_t>(std::max(x, 0.0F)), side - 1); };
  p.cell = static_cast<std::uint32_t>((along(p.pos.z) * side + along(p.pos.y)) * side + along(p.pos.x));
}
