// CUB's ArgMax once for each field, on the values' images, since on floats it would miss a NaN.
#pragma once

#include <cstddef>

#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

template <class Reader>
struct ReadImage {
  Reader read;
  LAYOUTBENCH_HOST_DEVICE auto operator()(std::size_t i) const { return ordered_bits(read(i)); }
};

template <class Reader>
struct WriteMaximum {
  Reader read;
  Maximum* maximum;
  LAYOUTBENCH_HOST_DEVICE void operator()(std::ptrdiff_t /*slot*/, std::size_t index) const {
    *maximum = maximum_at(index, read(index));
  }
};

struct ArgMaxEach : Method {
  static constexpr const char* name = "stock_argmax_each";

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    Maximum* maximum = job.maxima;
    (find(job.context, job.storage.view.size, job.storage.reader(Fields{}), maximum++), ...);
  }

  template <class Reader>
  static void find(Context& context, std::size_t n, Reader read, Maximum* maximum) {
    arg_max(context, n, ReadImage<Reader>{read}, WriteMaximum<Reader>{read, maximum});
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
