// The read workload: a plain read of the records, which is the limit for a max of all their fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "benchmarks/device/device.hpp"
#include "benchmarks/verify/check.hpp"
#include "benchmarks/workloads/matrix.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct PlainRead : Method {
  static constexpr const char* name = "stock_read";
};

class ReadTrial : public Trial {
 public:
  explicit ReadTrial(Input& input) : input_(&input), bytes_(input.n * input.subject.record.bytes / 16 * 16) {}

  void prepare() override {}
  void run() override { input_->device.read(input_->records, bytes_); }
  std::string check() override {
    const bool same =
        input_->device.read_checksum() == word_checksum(input_->context, input_->records, bytes_);
    return same ? "" : "its checksum is not that of the input";
  }
  [[nodiscard]] std::uint64_t useful_bytes() const override { return bytes_; }

 private:
  Input* input_;
  std::size_t bytes_;
};

inline void add_read(Subject& subject) { enter<AosLayout, PlainRead, ReadTrial>(subject, "read"); }

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
