// A weighted edge, sorted by source and then by target to build compressed sparse rows.
//   layoutbench advise --record examples/records/graph_edge.hpp --key source,target --n 2^24
#pragma once

#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

struct GraphEdge {
  std::uint32_t source;
  std::uint32_t target;
  float weight;
};
LAYOUTBENCH_RECORD(GraphEdge, source, target, weight);

// An R-MAT graph with 16 edges to a vertex: each bit picks a quarter of the adjacency matrix, with chances of
// 57, 19, 19 and 5 in 100, so a few vertices have most of the edges.
inline void layoutbench_generate(GraphEdge& edge, std::size_t /*index*/, std::size_t count,
                                 std::mt19937_64& random) {
  edge.source = edge.target = 0;
  for (std::size_t vertices = count / 16; vertices > 1; vertices /= 2) {
    const auto chance = random() % 100;
    edge.source = 2 * edge.source + (chance >= 76 ? 1 : 0);
    edge.target = 2 * edge.target + ((chance >= 57 && chance < 76) || chance >= 95 ? 1 : 0);
  }
}
