// The order of numbers, written again for the checks: by comparing values, where every method compares bits.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

#include <layoutbench/field.hpp>

#include "layouts/storage/strip.hpp"

namespace layoutbench {

enum class NumberKind : std::uint8_t { unsigned_integer, signed_integer, ieee_float, bfloat16 };

template <class T>
constexpr NumberKind kind_of() {
  if constexpr (std::is_enum_v<T>) {
    return kind_of<std::underlying_type_t<T>>();
  } else if constexpr (std::is_integral_v<T>) {
    return std::is_signed_v<T> ? NumberKind::signed_integer : NumberKind::unsigned_integer;
  } else {
    return std::is_same_v<T, __nv_bfloat16> ? NumberKind::bfloat16 : NumberKind::ieee_float;
  }
}

// One number for each record.
struct Numbers {
  Strip strip;
  NumberKind kind = NumberKind::unsigned_integer;
  bool descending = false;

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::uint64_t bits(std::size_t i) const {
    const std::byte* bytes = strip.at(i);
    std::uint64_t result = 0;
    for (std::size_t b = 0; b < strip.bytes; ++b) result |= static_cast<std::uint64_t>(bytes[b]) << (8 * b);
    return result;
  }

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE std::int64_t signed_value(std::size_t i) const {
    const std::size_t spare = 64 - 8 * strip.bytes;
    return static_cast<std::int64_t>(bits(i) << spare) >> spare;
  }

  // A double holds every value of the narrower types exactly.
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE double real_value(std::size_t i) const {
    const std::uint64_t raw = bits(i);
    if (strip.bytes == 8) return read_bytes<double>(&raw);
    if (strip.bytes == 2 && kind == NumberKind::ieee_float) return half_value(raw);
    const auto single = static_cast<std::uint32_t>(kind == NumberKind::bfloat16 ? raw << 16U : raw);
    return read_bytes<float>(&single);
  }

  // Negative if record a's number comes before record b's, and zero if they tie.
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE int compare(std::size_t a, std::size_t b) const {
    return descending ? compare_ascending(b, a) : compare_ascending(a, b);
  }

 private:
  template <class T>
  LAYOUTBENCH_HOST_DEVICE static int three_way(T a, T b) {
    return static_cast<int>(a > b) - static_cast<int>(a < b);
  }

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE int compare_ascending(std::size_t a, std::size_t b) const {
    if (kind == NumberKind::unsigned_integer) return three_way(bits(a), bits(b));
    if (kind == NumberKind::signed_integer) return three_way(signed_value(a), signed_value(b));
    const double x = real_value(a);
    const double y = real_value(b);
    return std::isnan(x) || std::isnan(y) ? three_way(std::isnan(x), std::isnan(y)) : three_way(x, y);
  }

  LAYOUTBENCH_HOST_DEVICE static double half_value(std::uint64_t raw) {
    const auto exponent = static_cast<int>(raw >> 10U & 31U);
    const auto fraction = static_cast<double>(raw & 1023U);
    const double sign = raw >> 15U == 0 ? 1 : -1;
    if (exponent == 31) return fraction == 0 ? sign * HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
    return sign * (exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25));
  }
};

}  // namespace layoutbench
