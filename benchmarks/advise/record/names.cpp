#include "benchmarks/advise/record/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <cctype>
#include <span>

#include "reports/error.hpp"

namespace layoutbench::advise {
namespace {

std::vector<Member> find_members(const std::string& name, const Shape& shape) {
  const auto select = [&](auto matches) {
    std::vector<Member> found;
    std::ranges::copy_if(shape.scalars, std::back_inserter(found), matches, &Member::name);
    return found;
  };
  std::vector<Member> found = select([&](const std::string& field) { return field == name; });
  if (found.empty()) {
    found = select([&](const std::string& field) {
      return field.starts_with(name + ".") || field.starts_with(name + "[");
    });
  }
  if (found.empty()) {
    found = select([&](const std::string& field) { return boost::iequals(field, name); });
    if (found.size() > 1) found.clear();
  }
  return found;
}

KeyName with_direction(const std::string& text, const Shape& shape) {
  const std::string whole = boost::trim_copy(text);
  const std::size_t colon = whole.rfind(':');
  if (colon == std::string::npos || !find_members(whole, shape).empty()) return {whole};
  const std::string name = boost::trim_copy(whole.substr(0, colon));
  const std::string direction = boost::to_lower_copy(boost::trim_copy(whole.substr(colon + 1)));
  if (direction == "desc" || direction == "descending") return {name, true};
  if (direction == "asc" || direction == "ascending") return {name};
  return {whole};
}

}  // namespace

bool is_computed(const std::vector<KeyPart>& key) {
  return std::ranges::any_of(key, [](const KeyPart& part) { return part.call != Call::none; });
}

std::vector<KeyName> split_names(const std::string& list, const Shape& shape) {
  std::vector<std::string> pieces;
  boost::split(pieces, list, [](char c) { return c == ','; });
  std::size_t most_pieces = 1;
  for (const Member& scalar : shape.scalars) {
    most_pieces = std::max<std::size_t>(most_pieces, 1 + std::ranges::count(scalar.name, ','));
  }
  std::vector<KeyName> names;
  for (std::span<const std::string> rest = pieces; !rest.empty();) {
    std::size_t count = std::min(most_pieces, rest.size());
    const auto name = [&] {
      return with_direction(fmt::format("{}", fmt::join(rest.first(count), ",")), shape);
    };
    while (count > 1 && find_members(name().name, shape).empty()) --count;
    names.push_back(name());
    rest = rest.subspan(count);
  }
  return names;
}

std::vector<Member> find_numbers(const std::string& name, const Shape& shape, const std::string& flag) {
  std::vector<Member> found = find_members(name, shape);
  for (const Member& member : found) {
    if (member.kind == Kind::text) {
      throw InputError(fmt::format("{} needs numbers, and '{}' is text or blank; {}", flag, member.name,
                                   list_fields(shape)));
    }
    if (member.kind == Kind::opaque) {
      throw InputError(
          fmt::format("{} needs numbers, and '{}' is none; if it is a struct, list its members in "
                      "LAYOUTBENCH_RECORD",
                      flag, member.name));
    }
  }
  return found;
}

std::vector<Member> numbers_of(const Shape& shape) {
  std::vector<Member> numbers;
  std::ranges::copy_if(shape.scalars, std::back_inserter(numbers), &Member::is_number);
  return numbers;
}

std::string list_fields(const Shape& shape) {
  std::vector<std::string> names;
  for (const Member& number : numbers_of(shape)) {
    names.push_back(number.name.find_first_of(" ,") == std::string::npos ? number.name
                                                                         : "'" + number.name + "'");
  }
  return names.empty() ? "the record has no numeric field"
                       : fmt::format("the numeric fields are {}", fmt::join(names, ", "));
}

bool is_identifier(const std::string& name) {
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

}  // namespace layoutbench::advise
