// One record with each thing that a user's header may have.
#pragma once

#include <array>
#include <cstdint>

#include "benchmarks/advise/plugin/prelude.hpp"  // float2 and __device__, for tools that read this file alone

namespace game {

enum class Team : std::uint8_t { red, blue };

struct Span {
  std::int16_t first, last;
};

struct Unit {
  Team team;  // then padding
  double health;
  float2 pos;
  Span span;
  std::array<std::uint16_t, 2> ammo;
  std::int32_t grid[2][2];
  bool alive;
  char name[5];

  [[nodiscard]] __device__ int length() const { return span.last - span.first; }
};
LAYOUTBENCH_RECORD(Unit, team, health, pos, span.first, span.last, ammo, grid, alive, name);

__device__ inline float height(const Unit& unit) { return unit.pos.y; }

__device__ inline void heal(Unit& unit) {
  if (unit.alive) unit.health += 1;
}

}  // namespace game
