// Finds the fields that --key and --max-of name.
#pragma once

#include <string>
#include <vector>

#include "benchmarks/advise/plugin/shape.hpp"

namespace layoutbench::advise {

struct KeyPart {
  Member member;           // only its name, for a function of the header
  Call call = Call::none;  // none for a field
  bool descending = false;
};

bool is_computed(const std::vector<KeyPart>& key);

struct KeyName {
  std::string name;
  bool descending = false;

  bool operator==(const KeyName&) const = default;
};

// Cuts "row,col:desc" at its commas and colons, except those that belong to a field's name.
std::vector<KeyName> split_names(const std::string& list, const Shape& shape);

// The scalar of this name, or all those of an array or vector. Letter case counts only where it tells two
// apart. Empty if there is none. Throws InputError, naming `flag`, if one is not a number.
std::vector<Member> find_numbers(const std::string& name, const Shape& shape, const std::string& flag);

std::vector<Member> numbers_of(const Shape& shape);

// "its fields are x, y, score", for an error message.
std::string list_fields(const Shape& shape);

bool is_identifier(const std::string& name);

}  // namespace layoutbench::advise
