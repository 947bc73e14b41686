// Reads what g++ and nvcc write: their messages, and the files that they read.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace layoutbench::advise {

// The compiler saw `target` under this name.
struct Link {
  std::string name;
  std::filesystem::path target;
};
using Links = std::vector<Link>;

// The errors in the user's own files; where there are none, the first error and the user's line that led to
// it.
std::string errors_for_user(const std::string& text, const Links& links);

// The prerequisites of a make rule, but for the unit's own source.
std::vector<std::filesystem::path> dependencies_in(const std::string& rule, const Links& links);

}  // namespace layoutbench::advise
