#pragma once

#include <span>

namespace layoutbench {

// By default OpenMP's threads spin for milliseconds while they wait, which makes the CPU back end a hundred
// times slower as soon as another process wants a core. Only the environment at start-up can change that, so
// a command that will measure the CPU starts again with it set. `arguments` is main's argv.
void restart_with_patient_threads(std::span<char*> arguments);

}  // namespace layoutbench
