// The workload pass_NAME: one function, run once on every record.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include <layoutbench/update.hpp>

#include "benchmarks/verify/expected.hpp"
#include "benchmarks/workloads/matrix.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// Stands for whatever a program does with its records after sorting them: it reads every field.
struct ReadEveryField {
  template <class T>
  LAYOUTBENCH_HOST_DEVICE std::uint32_t operator()(const T& record) const {
    std::uint32_t sum = 0;
    for_each_field<T>([&](auto field, auto /*column*/) {
      for_each_word(field, [&](std::uint32_t word) { sum += word; }, record);
    });
    return sum;
  }
};

// Calls the function and keeps what it returns, so that no work can be optimised away.
template <class T, class Function>
struct KeepResult {
  using Returned = std::remove_cvref_t<std::invoke_result_t<Function, T&>>;
  static constexpr std::size_t result_bytes =
      sizeof(std::conditional_t<std::is_void_v<Returned>, char, Returned>) * !std::is_void_v<Returned>;

  std::byte* results;
  std::size_t i;

  LAYOUTBENCH_KERNEL void operator()(T& record) const {
    if constexpr (std::is_void_v<Returned>) {
      Function{}(record);
    } else {
      reinterpret_cast<Returned*>(results)[i] = Function{}(record);
    }
  }
};

template <class Function, class V>
struct RunPass {
  V view;
  std::byte* results;
  LAYOUTBENCH_KERNEL void operator()(std::size_t i) const {
    update(view, i, KeepResult<typename V::Record, Function>{results, i});
  }
};

// A copy of the input that a pass may change, with room for what it returns.
template <class T, class Function>
struct PassInput {
  static constexpr std::size_t result_bytes = KeepResult<T, Function>::result_bytes;
  Aos<T> records;
  std::byte* results;

  explicit PassInput(Input& input)
      : records{input.context.arena.take<T>(input.n), input.n},
        results(input.context.arena.take_bytes(input.n * result_bytes)) {
    copy_memory(input.context, records.data, input.records, input.n * sizeof(T));
  }
};

// The right answer is the function's on a plain array. It runs on the same back end, as it may be __device__.
template <class T, class Function>
struct RunPlainly {
  T* records;
  std::byte* results;
  LAYOUTBENCH_KERNEL void operator()(std::size_t i) const { KeepResult<T, Function>{results, i}(records[i]); }
};

template <class T, class Function>
struct ExpectedPass : PassInput<T, Function> {
  explicit ExpectedPass(Input& input) : PassInput<T, Function>(input) {
    for_each_index(input.context, input.n, RunPlainly<T, Function>{this->records.data, this->results});
  }
};

struct FindDifference {
  Strip expected;
  Strip actual;
  bool through_pointers =
      false;  // then `actual` holds pointers, and the bytes lie at this offset behind each
  std::size_t offset = 0;

  LAYOUTBENCH_KERNEL std::uint64_t operator()(std::size_t i) const {
    const std::byte* bytes =
        through_pointers ? *reinterpret_cast<const std::byte* const*>(actual.at(i)) + offset : actual.at(i);
    return expected.holds(i, bytes) ? no_index : i;
  }
};

template <class L, class T, class Function>
class PassTrial final : public Trial {
  using Storage = StorageOf<L, T>;
  using V = decltype(Storage::view);
  static constexpr std::size_t result_bytes = PassInput<T, Function>::result_bytes;

 public:
  explicit PassTrial(Input& input)
      : input_(&input), expected_(&input.shared<ExpectedPass<T, Function>>(input)) {}

  void prepare() override {
    const PassInput<T, Function> copy(*input_);
    run_ = {Storage(input_->context, copy.records, input_->seed).view, copy.results};
  }

  void run() override { for_each_index(input_->context, input_->n, run_); }

  std::string check() override {
    const ArenaScope scope(input_->context.arena);
    const std::vector<Strip> expected = expected_strips(input_->context, expected_->records);
    const std::vector<Strip> actual = Storage::strips(run_.view);
    for (std::size_t f = 0; f < expected.size(); ++f) {
      const auto offset = static_cast<std::size_t>(expected[f].first - bytes_at(expected_->records.data));
      const FindDifference find{expected[f], actual[is_pointers<V> ? 0 : f], is_pointers<V>, offset};
      if (const std::uint64_t i = least(input_->context, input_->n, find); i != no_index) {
        return "field " + std::string(field_name<T>(f)) + " of record " + std::to_string(i) + differs;
      }
    }
    const FindDifference find{{expected_->results, result_bytes, result_bytes},
                              {run_.results, result_bytes, result_bytes}};
    const std::uint64_t i = least(input_->context, input_->n, find);
    return i == no_index ? "" : "the result for record " + std::to_string(i) + differs;
  }

  // Which fields a user's function touches is not known, so it is credited with none.
  [[nodiscard]] std::uint64_t useful_bytes() const override {
    return std::is_same_v<Function, ReadEveryField> ? input_->n * (field_bytes<T> + result_bytes) : 0;
  }

  std::map<std::string, double> counters() override {
    return {{"buffer_bytes", bytes_held(run_.view) + static_cast<double>(input_->n * result_bytes)}};
  }

 private:
  static constexpr const char* differs = " is not what the function gives on a plain array";

  Input* input_;
  const ExpectedPass<T, Function>* expected_;
  RunPass<Function, V> run_{};
};

// On every layout that holds the records themselves, and not objects made from them.
template <class T, class Function>
void add_pass(Subject& subject, const std::string& name) {
  AllLayouts::for_each([&]<class L>(L) {
    if constexpr (L::template holds<T> && !std::is_base_of_v<VirtualLayout, L> &&
                  !std::is_same_v<L, ZipLayout>) {
      enter<L, Method, PassTrial<L, T, Function>>(subject, "pass_" + name, "idiom_for_each");
    }
  });
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
