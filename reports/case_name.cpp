#include "reports/case_name.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace layoutbench {
namespace {

// Takes the text up to the next slash, which must start with `label`, and returns what follows the label.
std::string_view take_part(std::string_view& text, std::string_view label) {
  const auto slash = text.find('/');
  const auto part = text.substr(0, slash);
  text = slash == std::string_view::npos ? std::string_view{} : text.substr(slash + 1);
  return part.starts_with(label) ? part.substr(label.size()) : std::string_view{};
}

}  // namespace

std::string to_string(const CaseName& name) {
  return fmt::format("{}/record:{}/layout:{}/method:{}/keys:{}/n:{}", name.workload, name.record, name.layout,
                     name.method, name.keys, name.n);
}

std::optional<CaseName> parse_case_name(std::string_view text) {
  CaseName name;
  for (const auto& [label, part] :
       {std::pair{"", &name.workload}, std::pair{"record:", &name.record}, std::pair{"layout:", &name.layout},
        std::pair{"method:", &name.method}, std::pair{"keys:", &name.keys}}) {
    *part = take_part(text, label);
    if (part->empty()) return std::nullopt;
  }
  const auto digits = take_part(text, "n:");
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), name.n);
  if (error != std::errc{} || stop != digits.data() + digits.size()) return std::nullopt;
  return name;
}

Tier tier_of(std::string_view method) {
  if (method.starts_with("tuned")) return Tier::tuned;
  return method.starts_with("idiom") ? Tier::idiom : Tier::stock;
}

std::string_view to_string(Tier tier) {
  if (tier == Tier::tuned) return "tuned";
  return tier == Tier::idiom ? "idiom" : "stock";
}

std::string_view storage_of(std::string_view layout) { return layout == "zip" ? "soa" : layout; }

bool holds_pointers(std::string_view layout) {
  return layout.starts_with("pointers") || layout.starts_with("virtual");
}

}  // namespace layoutbench
