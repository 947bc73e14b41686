// Sorts structs by a field, as they are. Splitting them into columns first is not needed for speed.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <random>

#include <layoutbench/sort.cuh>

struct Particle {
  float3 position;
  float3 velocity;
  std::uint32_t cell;
  std::uint32_t id;
};

int main() {
  std::mt19937 random(1);
  thrust::host_vector<Particle> particles;
  for (std::uint32_t id = 0; id < 1'000'000; ++id)
    particles.push_back({{}, {}, std::uint32_t(random() % 50'000), id});

  const thrust::device_vector<Particle> unsorted = particles;
  thrust::device_vector<Particle> sorted(unsorted.size());
  layoutbench::sort(unsorted, sorted, LAYOUTBENCH_FIELD(Particle, cell));

  const thrust::host_vector<Particle> result = sorted;
  std::stable_sort(particles.begin(), particles.end(), [](auto& a, auto& b) { return a.cell < b.cell; });
  const bool agrees = std::equal(result.begin(), result.end(), particles.begin(),
                                 [](auto& a, auto& b) { return a.id == b.id; });
  std::puts(agrees ? "same order as std::stable_sort" : "WRONG ORDER");
  return agrees ? 0 : 1;
}
