// Converts between layouts with one Thrust pass, a thread for each record.
#pragma once

#include "kernels/method.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

struct CopyRecords : Method {
  static constexpr const char* name = "stock";

  template <class In, class Out>
  static void run(const ConvertJob<In, Out>& job) {
    copy_records(job.context, job.in, job.out);
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
