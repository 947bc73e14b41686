// The 100 bytes of a path tracer's ray, sorted by one of eight materials so that a warp runs one shader.
//   layoutbench advise --record examples/records/path_ray.hpp --key material --n 2073600
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

struct PathRay {
  float origin[3];
  float direction[3];
  float throughput[3];
  float radiance[3];
  float normal[3];
  float u, v;
  float distance;
  float pdf;
  std::uint32_t sampler[2];
  std::uint32_t pixel;
  std::uint32_t primitive;
  std::uint32_t depth;
  std::uint32_t material;
};
LAYOUTBENCH_RECORD(PathRay, origin, direction, throughput, radiance, normal, u, v, distance, pdf, sampler,
                   pixel, primitive, depth, material);
static_assert(sizeof(PathRay) == 100);

// After a bounce, neighbouring rays hit unrelated surfaces, and most surfaces are of two or three materials.
inline void layoutbench_generate(PathRay& ray, std::size_t index, std::size_t /*count*/,
                                 std::mt19937_64& random) {
  constexpr std::array<std::uint64_t, 7> percent_below{42, 66, 80, 89, 94, 97, 99};
  ray.material = static_cast<std::uint32_t>(std::ranges::upper_bound(percent_below, random() % 100) -
                                            percent_below.begin());
  ray.pixel = static_cast<std::uint32_t>(index);
  ray.depth = 1;
}
