#include "benchmarks/plan/name_filter.hpp"

#include <regex.h>

#include <memory>

#include "reports/error.hpp"
#include "reports/text.hpp"

namespace layoutbench {

std::function<bool(const CaseName&)> name_filter(const std::string& pattern) {
  if (pattern.empty() || pattern == "all") return [](const CaseName& /*name*/) { return true; };

  const bool inverted = pattern.starts_with('-');
  auto compiled = std::make_unique<regex_t>();
  if (regcomp(compiled.get(), pattern.substr(inverted ? 1 : 0).c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
    throw InputError("'" + printable(pattern) + "' is not a POSIX extended regular expression.");
  }
  const std::shared_ptr<regex_t> expression(compiled.release(), [](regex_t* finished) {
    regfree(finished);
    delete finished;
  });
  return [=](const CaseName& name) {
    const auto found_in = [&](const std::string& text) {
      return regexec(expression.get(), text.c_str(), 0, nullptr, 0) == 0;
    };
    const std::string text = to_string(name);
    return (found_in(text) || found_in(text + "/manual_time")) != inverted;
  };
}

}  // namespace layoutbench
