#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace layoutbench {

enum class Tier : std::uint8_t { idiom, stock, tuned };

// sort/record:u32_32/layout:aos/method:tuned/keys:uniform/n:1048576
struct CaseName {
  std::string workload;
  std::string record;
  std::string layout;
  std::string method;
  std::string keys;
  std::uint64_t n = 0;

  bool operator==(const CaseName&) const = default;
  std::strong_ordering operator<=>(const CaseName&) const = default;
};

std::string to_string(const CaseName& name);

// Ignores what Google Benchmark appends, such as "/manual_time". Empty for a name of any other form.
std::optional<CaseName> parse_case_name(std::string_view text);

// A method's name starts with its tier.
Tier tier_of(std::string_view method);
std::string_view to_string(Tier tier);

// `zip` is a way to address `soa`, so their methods compete. Every other layout is its own storage.
std::string_view storage_of(std::string_view layout);

// Sorting these layouts orders pointers and moves no object, which is less work.
bool holds_pointers(std::string_view layout);

}  // namespace layoutbench
