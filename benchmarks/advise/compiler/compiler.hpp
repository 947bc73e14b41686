// Compiles a source that includes the user's header into a shared object.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "reports/error.hpp"

namespace layoutbench::advise {

class CompileError : public InputError {
 public:
  using InputError::InputError;
};

// A user's header, or one that we wrote for the columns of a data file.
struct Header {
  std::filesystem::path path{};  // absolute; empty for one that we wrote
  std::string text{};            // only of one that we wrote
  std::vector<std::filesystem::path> include_dirs{};
};

struct Target {
  bool gpu = false;
  int architecture = 0;  // 90 for sm_90; 0 leaves it to nvcc
};

struct Unit {
  Header header;
  Target target;
  std::string source;           // the header is included before it
  std::string purpose;          // for the line "Compiling ..."
  std::string before_header{};  // one of our headers that must be included first
};

// Everything but the files that it reads that decides what a unit compiles to.
std::string recipe_of(const Unit& unit);

// Writes the shared object, and returns the files that were read for it. Throws CompileError with the
// compiler's messages.
std::vector<std::filesystem::path> compile(const Unit& unit, const std::filesystem::path& shared_object);

}  // namespace layoutbench::advise
