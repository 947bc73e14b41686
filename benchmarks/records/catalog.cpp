#include "benchmarks/records/catalog.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace layoutbench {
namespace {

std::vector<std::pair<Backend, Subject (*)()>>& registered() {
  static std::vector<std::pair<Backend, Subject (*)()>> makers;
  return makers;
}

}  // namespace

Registration::Registration(Backend backend, Subject (*make)()) noexcept {
  registered().emplace_back(backend, make);
}

std::vector<Subject> built_in_subjects(Backend backend) {
  std::vector<Subject> subjects;
  for (const auto& [compiled_for, make] : registered()) {
    if (compiled_for == backend) subjects.push_back(make());
  }
  std::ranges::sort(subjects, [](const Subject& a, const Subject& b) {
    return strverscmp(a.record.name.c_str(), b.record.name.c_str()) < 0;
  });
  return subjects;
}

}  // namespace layoutbench
