#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <vector>

#include <layoutbench/aosoa.hpp>
#include <layoutbench/pointers.hpp>
#include <layoutbench/soa.hpp>

namespace physics {

struct Vec3 {
  float x, y, z;
};

struct Particle {
  Vec3 pos;
  float vel[3];
  std::uint8_t kind;
  double mass;
};

}  // namespace physics

LAYOUTBENCH_RECORD(physics::Particle, pos.x, pos.y, pos.z, vel, kind, mass);

namespace layoutbench {
namespace {

using physics::Particle;
constexpr Particle particle{{1, 2, 3}, {4, 5, 6}, 7, 8};

void expect_particle(const Particle& p) {
  EXPECT_EQ(
      (std::array<double, 8>{p.pos.x, p.pos.y, p.pos.z, p.vel[0], p.vel[1], p.vel[2], 1.0 * p.kind, p.mass}),
      (std::array<double, 8>{1, 2, 3, 4, 5, 6, 7, 8}));
}

TEST(Record, KnowsItsFields) {
  EXPECT_EQ(record_name<Particle>(), "physics::Particle");
  EXPECT_EQ(field_name<Particle>(1), "pos.y");
  std::vector<std::pair<std::size_t, std::size_t>> fields;
  for_each_field<Particle>(
      [&](auto field, auto /*column*/) { fields.emplace_back(field.offset, field.size); });
  EXPECT_EQ(fields, (decltype(fields){{0, 4}, {4, 4}, {8, 4}, {12, 12}, {24, 1}, {32, 8}}));
}

TEST(Soa, PutsEachFieldInItsColumn) {
  std::array<float, 2> x{};
  std::array<float, 2> y{};
  std::array<float, 2> z{};
  std::array<float, 6> vel{};
  std::array<std::uint8_t, 2> kind{};
  std::array<double, 2> mass{};
  const Soa<Particle> view{{x.data(), y.data(), z.data(), vel.data(), kind.data(), mass.data()}, 2};
  view.store(1, particle);
  EXPECT_EQ(y, (std::array<float, 2>{0, 2}));
  EXPECT_EQ(vel, (std::array<float, 6>{0, 0, 0, 4, 5, 6}));
  EXPECT_EQ(view.get(LAYOUTBENCH_FIELD(Particle, vel[2]), 1), 6);
  EXPECT_EQ(view.get(column<5>, 1), 8);
  expect_particle(view.load(1));
}

TEST(Aosoa, SplitsEachBlockIntoColumnsWithoutPadding) {
  ASSERT_EQ(Aosoa<Particle>::bytes_for(33), 2 * 32 * 33);
  std::vector<float> memory(Aosoa<Particle>::bytes_for(33) / sizeof(float));
  const Aosoa<Particle> view{memory.data(), 33};
  view.store(32, particle);
  const std::size_t second_block = memory.size() / 2;
  EXPECT_EQ(memory[second_block], 1);
  EXPECT_EQ(memory[second_block + 32], 2);
  expect_particle(view.load(32));
}

TEST(Pointers, ReadThroughTheArray) {
  const std::array<const Particle*, 2> addresses{nullptr, &particle};
  const Pointers view{addresses.data(), addresses.size()};
  EXPECT_EQ(view.get(LAYOUTBENCH_FIELD(Particle, pos.z), 1), 3);
  EXPECT_EQ(&view.load(1), &particle);
}

TEST(Columns, MakeRowsWithNoGap) {
  const std::array<char, 1> flags{'a'};
  const std::array<double, 1> times{2.5};
  const std::array<int, 1> ids{7};
  const auto row = columns(1, flags.data(), times.data(), ids.data()).load(0);
  EXPECT_EQ(sizeof row, 16);
  EXPECT_EQ(std::tuple(get<0>(row), get<1>(row), get<2>(row)), std::tuple('a', 2.5, 7));
}

}  // namespace
}  // namespace layoutbench
