// Makes inputs in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "benchmarks/subject.hpp"
#include "layouts/storage/backend.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// n keys of `bits` bits, in the arena. `kind` is one of key_kind_names.
std::uint64_t* generate_keys(Context& context, std::string_view kind, unsigned bits, std::uint64_t n,
                             std::uint64_t seed);

// As Device::load.
const std::byte* load_records(Context& context, const Subject& subject, const CaseName& input,
                              std::uint64_t seed);

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
