// The scalar types of a record, as NumPy, C++ and the results file spell them.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "benchmarks/advise/plugin/shape.hpp"

namespace layoutbench::advise {

struct ScalarType {
  Kind kind;
  std::size_t bytes;
  std::string_view numpy;
  std::string_view cpp;
  std::string_view results;
};

inline constexpr auto scalar_types = std::to_array<ScalarType>({
    {Kind::text, 1, "text", "char", "char"},
    {Kind::boolean, 1, "bool", "bool", "bool"},
    {Kind::unsigned_integer, 1, "uint8", "std::uint8_t", "u8"},
    {Kind::unsigned_integer, 2, "uint16", "std::uint16_t", "u16"},
    {Kind::unsigned_integer, 4, "uint32", "std::uint32_t", "u32"},
    {Kind::unsigned_integer, 8, "uint64", "std::uint64_t", "u64"},
    {Kind::signed_integer, 1, "int8", "std::int8_t", "i8"},
    {Kind::signed_integer, 2, "int16", "std::int16_t", "i16"},
    {Kind::signed_integer, 4, "int32", "std::int32_t", "i32"},
    {Kind::signed_integer, 8, "int64", "std::int64_t", "i64"},
    {Kind::floating, 2, "float16", "__half", "f16"},
    {Kind::bfloat, 2, "bfloat16", "__nv_bfloat16", "bf16"},
    {Kind::floating, 4, "float32", "float", "f32"},
    {Kind::floating, 8, "float64", "double", "f64"},
});

// What is not a number travels as characters.
inline const ScalarType& type_of(const Member& member) {
  const auto* type = std::ranges::find_if(scalar_types, [&](const ScalarType& each) {
    return each.kind == member.kind && each.bytes == member.bytes;
  });
  return type == scalar_types.end() ? scalar_types.front() : *type;
}

inline const ScalarType& type_named(std::string_view name, std::string_view ScalarType::* spelling) {
  const auto* type = std::ranges::find(scalar_types, name, spelling);
  return type == scalar_types.end() ? scalar_types.front() : *type;
}

}  // namespace layoutbench::advise
