// Records of the shapes that take different paths through the library.
#pragma once

#include <cstdint>

#include <layoutbench/record.hpp>

namespace layoutbench::testing {

struct Pair {
  std::uint32_t key;
  float value;
};
LAYOUTBENCH_RECORD(Pair, key, value);

struct Triple {
  std::int16_t id;
  std::int8_t level;
  float score;
  std::uint32_t tag;
};
LAYOUTBENCH_RECORD(Triple, id, level, score, tag);

struct Quad {
  float x;
  std::uint32_t id;
  double key;
};
LAYOUTBENCH_RECORD(Quad, x, id, key);

struct Ray {
  float path[24];
  std::uint8_t material;
};
LAYOUTBENCH_RECORD(Ray, path, material);

struct Wide {
  std::int64_t key;
  std::uint64_t minor;
  float x;
  std::int32_t payload[27];
};
LAYOUTBENCH_RECORD(Wide, key, minor, x, payload);

#pragma pack(push, 1)
struct Packed {
  std::uint8_t flag;
  double time;
  std::int16_t channel;
  float samples[3];
};
#pragma pack(pop)
LAYOUTBENCH_RECORD(Packed, flag, time, channel, samples);

struct Huge {
  std::uint32_t key;
  std::uint16_t kind;
  float text[80];
};
LAYOUTBENCH_RECORD(Huge, key, kind, text);

}  // namespace layoutbench::testing
