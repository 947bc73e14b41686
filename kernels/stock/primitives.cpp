#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

LAYOUTBENCH_COMMON_SORTS(template, std::uint32_t);
LAYOUTBENCH_COMMON_SORTS(template, std::uint64_t);

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
