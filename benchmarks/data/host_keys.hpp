#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace layoutbench {

// n keys of 1 to 64 bits on the host, the same as a back end generates. `kind` is a value of --keys.
std::vector<std::uint64_t> host_keys(std::string_view kind, unsigned bits, std::uint64_t n,
                                     std::uint64_t seed);

}  // namespace layoutbench
