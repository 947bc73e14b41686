// The max workload.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "benchmarks/verify/check.hpp"
#include "benchmarks/verify/right_order.hpp"
#include "benchmarks/workloads/matrix.hpp"
#include "benchmarks/workloads/tuned.hpp"
#include "kernels/idiom/max_element.hpp"
#include "kernels/idiom/reduce.hpp"
#include "kernels/stock/arg_max.hpp"
#include "kernels/stock/transform_reduce.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

using MaxMethods =
    List<SplitThenMaxElement, MaxElementEach, ReduceOnce, ArgMaxEach, TransformReduceAll, Tuned>;

// Empty for an empty input.
template <class T, class... Fields>
struct RightMaxima : std::vector<RightMaximum> {
  RightMaxima(Context& context, Aos<T> records) {
    if (records.size == 0) return;
    for (const Numbers& values : {numbers_of_field<Fields>(records)...}) {
      push_back(find_right_maximum(context, values, records.size));
    }
  }
};

template <class L, class M, class T, class... Fields>
class MaxTrial : public Trial {
  static constexpr std::size_t count = sizeof...(Fields);

 public:
  explicit MaxTrial(Input& input)
      : right_(input.shared<RightMaxima<T, Fields...>>(input.context, records_of<T>(input))),
        job_{input.context, stored<L, T>(input), nullptr} {}

  void prepare() override {
    on_host_.assign(count, {0, no_index});
    job_.maxima = M::waits_for_host ? on_host_.data() : job_.context.arena.template take<Maximum>(count);
  }

  void run() override {
    if (job_.storage.view.size > 0) M::run(job_);
  }

  std::string check() override {
    if constexpr (requires { M::collect(job_); }) {
      return check_maxima(right_, M::collect(job_));
    } else {
      return check_maxima(right_, download(job_.context, job_.maxima, count));
    }
  }

  [[nodiscard]] std::uint64_t useful_bytes() const override {
    return job_.storage.view.size * (Fields::size + ...);
  }

  std::map<std::string, double> counters() override {
    return {{"buffer_bytes", bytes_held(job_.storage.view)}};
  }

  void add_answer(Answers& answers) override {
    answers.maxima.resize(count);
    for (std::size_t f = 0; f < right_.size(); ++f) answers.maxima[f] = right_[f].answer;
  }

 private:
  std::vector<RightMaximum> right_;
  MaxJob<StorageOf<L, T>, typename L::template FieldFor<T, Fields>...> job_;
  std::vector<Maximum> on_host_;
};

// Adds every way to find the maxima of these fields of T on the given layouts, or on all.
template <class T, class... Layouts, class... Fields>
void add_max(Subject& subject, Fields... /*fields*/) {
  ChosenOrAll<Layouts...>::for_each([&]<class L>(L) {
    if constexpr (L::template holds<T>) {
      MaxMethods::for_each([&]<class M>(M) {
        if constexpr (M::template serves<L, T, FieldOf<T, Fields>...>) {
          enter<L, M, MaxTrial<L, M, T, FieldOf<T, Fields>...>>(subject, "max");
        }
      });
    }
  });
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
