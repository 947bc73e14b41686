// The one order of numbers that sort, max and min share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <layoutbench/record.hpp>

namespace layoutbench {

template <std::size_t Bytes>
using Unsigned =
    std::conditional_t<Bytes == 1, std::uint8_t,
                       std::conditional_t<Bytes == 2, std::uint16_t,
                                          std::conditional_t<Bytes <= 4, std::uint32_t, std::uint64_t>>>;

namespace detail {

// Zero for a type that has no infinity.
template <class T>
inline constexpr std::uint64_t infinity_bits = 0;
template <>
inline constexpr std::uint64_t infinity_bits<__half> = 0x7c00;
template <>
inline constexpr std::uint64_t infinity_bits<__nv_bfloat16> = 0x7f80;
template <>
inline constexpr std::uint64_t infinity_bits<float> = 0x7f80'0000;
template <>
inline constexpr std::uint64_t infinity_bits<double> = 0x7ff0'0000'0000'0000;

}  // namespace detail

// An unsigned number that compares as the value does. -0 ties with +0; all NaNs tie, above +inf.
template <Scalar T>
LAYOUTBENCH_HOST_DEVICE Unsigned<sizeof(T)> ordered_bits(T value) {
  using Bits = Unsigned<sizeof(T)>;
  constexpr Bits sign = Bits{1} << (8 * sizeof(T) - 1);
  if constexpr (std::is_enum_v<T>) {
    return ordered_bits(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<Bits>(value) ^ (std::is_signed_v<T> ? sign : Bits{0});
  } else {
    const auto bits = __builtin_bit_cast(Bits, value);
    const Bits magnitude = bits & (sign - 1);
    if (magnitude > Bits{detail::infinity_bits<T>}) return static_cast<Bits>(~Bits{0});
    return static_cast<Bits>((bits & sign) != 0 ? sign - magnitude : sign + magnitude);
  }
}

}  // namespace layoutbench
