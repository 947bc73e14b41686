// A detector's candidate, sorted by falling score before non-maximum suppression.
//   layoutbench advise --record examples/records/detection_box.hpp --key score:desc --n 1000,8400,30000
#pragma once

#include <cmath>
#include <cstdint>
#include <random>

#include <layoutbench/record.hpp>

struct DetectionBox {
  float left, top, right, bottom;
  float score;
  std::int32_t label;
};
LAYOUTBENCH_RECORD(DetectionBox, left, top, right, bottom, score, label);

// Scores are sigmoids of logits: most candidates are background near 0, and one in fifty is an object.
inline void layoutbench_generate(DetectionBox& box, std::size_t /*index*/, std::size_t /*count*/,
                                 std::mt19937_64& random) {
  const float logit = std::normal_distribution<float>(random() % 50 == 0 ? 1.5F : -5.0F, 1.5F)(random);
  box.score = 1 / (1 + std::exp(-logit));
  box.label = static_cast<std::int32_t>(random() % 80);
  box.right += box.left;
  box.bottom += box.top;
}
