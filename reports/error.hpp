#pragma once

#include <stdexcept>

namespace layoutbench {

// Bad usage, or input that cannot be used: the program prints the message and exits 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace layoutbench
