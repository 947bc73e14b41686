// Turns the ways in which a GPU refuses to start into what the user can do about it.
#pragma once

#include <cstdint>
#include <string>

namespace layoutbench {

enum class GpuTrouble : std::uint8_t { absent, old_driver, other_architecture, busy, full, other };

// `detail` is CUDA's own message.
std::string advice_for(GpuTrouble trouble, const std::string& detail);

}  // namespace layoutbench
