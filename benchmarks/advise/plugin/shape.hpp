// What the program learns about a user's struct by compiling its header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace layoutbench::advise {

enum class Kind : std::uint8_t { unsigned_integer, signed_integer, boolean, floating, bfloat, text, opaque };

// A listed field, or one number inside it, such as vel[1] or pos.x.
struct Member {
  std::string name;
  std::string designator;  // as offsetof spells it; empty inside a std::array, where it cannot
  Kind kind = Kind::opaque;
  std::size_t offset = 0;
  std::size_t bytes = 0;

  bool is_number() const { return kind != Kind::text && kind != Kind::opaque; }
};

using Generate = void (*)(void* record, std::size_t index, std::size_t count, std::mt19937_64& random);

struct Shape {
  std::string type;  // with its namespaces
  std::size_t bytes = 0;
  std::vector<Member> scalars;  // every byte but padding is in one of them
  Generate generate = nullptr;  // the header's layoutbench_generate
};

// How a function of the header is called on a record.
enum class Call : std::uint8_t { none, free_function, member_function };

struct Function {
  Call call = Call::none;
  bool returns_number = false;
  bool takes_const = false;
};

}  // namespace layoutbench::advise
