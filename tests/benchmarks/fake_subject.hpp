// A subject whose methods are plain functions, to test the planner and the runner on their own.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "benchmarks/subject.hpp"
#include "layouts/storage/backend.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct FakeCall {
  Input& input;
  std::uint8_t* output;
  int earlier_calls;
};

inline void write_right_answer(FakeCall call) { fill_memory(call.input.context, call.output, 42, 1); }

struct FakeMethod {
  std::string name;
  std::function<void(FakeCall)> run = write_right_answer;
  std::string layout = "aos";
  std::size_t storage_bytes = 0;
};

class FakeTrial : public Trial {
 public:
  FakeTrial(Input& input, const FakeMethod& method) : input_(&input), run_(method.run) {
    input.context.arena.take_bytes(method.storage_bytes);
  }

  void prepare() override { output_ = input_->context.arena.take<std::uint8_t>(1); }
  void run() override { run_({*input_, output_, calls_++}); }
  std::string check() override { return download(input_->context, output_, 1).front() == 42 ? "" : "not 42"; }
  [[nodiscard]] std::uint64_t useful_bytes() const override { return 1; }

 private:
  Input* input_;
  std::function<void(FakeCall)> run_;
  std::uint8_t* output_ = nullptr;
  int calls_ = 0;
};

inline Subject fake_subject(const std::vector<FakeMethod>& methods, const std::string& name = "fake") {
  Subject subject{.record = {name, 4, {{"key", "u32", 0, 4}}, {"key"}}, .default_n = 10};
  for (const FakeMethod& method : methods) {
    subject.competitors.push_back(
        {.workload = "sort",
         .layout = method.layout,
         .method = method.name,
         .gpu_only = method.name == "tuned",
         .make_trial = [method](Input& input) { return std::make_unique<FakeTrial>(input, method); }});
  }
  return subject;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
