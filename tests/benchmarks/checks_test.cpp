// The checks must reject each kind of wrong answer, and the reference must follow the documented order.
#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "benchmarks/verify/check.hpp"
#include "benchmarks/verify/expected.hpp"
#include "tests/benchmarks/on_backend.hpp"

namespace layoutbench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Pair {
  std::uint32_t key;
  std::uint32_t payload;
};

struct Nested {
  struct {
    double wide;
    std::uint8_t narrow;
  } inner;
};
LAYOUTBENCH_RECORD(Nested, inner);

std::vector<Strip> strips_of(const Pair* pairs) {
  return {{bytes_at(pairs), 4, sizeof(Pair)}, {bytes_at(pairs, 4), 4, sizeof(Pair)}};
}

template <class T>
Numbers numbers_at(const T* values, bool descending = false, NumberKind kind = kind_of<T>()) {
  return {{bytes_at(values), sizeof(T), sizeof(T)}, kind, descending};
}

std::vector<std::uint32_t> order_of(Context& context, const std::vector<Numbers>& key, std::size_t n) {
  auto* order = context.arena.take<std::uint32_t>(n);
  find_right_order(context, key, n, order);
  return download(context, order, n);
}

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

BACKEND_TEST(SortCheckCatchesEachKindOfWrongOutput) {
  for (const std::size_t n : {std::size_t{100}, host_reference_limit + 7}) {
    std::vector<Pair> input(n);
    for (std::uint32_t i = 0; i < n; ++i) input[i] = {i * 7919 % 13, i + 1};
    std::vector<Pair> sorted = input;
    std::ranges::stable_sort(sorted, {}, &Pair::key);
    const std::vector<Strip> source = strips_of(put(input));
    const std::uint32_t* order = put(order_of(context(), {{source[0]}}, n));

    const auto check_after = [&](auto spoil) {
      std::vector<Pair> output = sorted;
      spoil(output);
      return check_records(context(), source, strips_of(put(output)), n, order);
    };
    EXPECT_EQ(check_after([](auto&) {}), "");
    EXPECT_THAT(check_after([](auto& out) { out[50].payload = 0; }), HasSubstr("field 1 differs"))
        << "lost field";
    ASSERT_EQ(sorted[2].key, sorted[3].key);
    EXPECT_THAT(check_after([](auto& out) { std::swap(out[2], out[3]); }), HasSubstr("output 2 "))
        << "swapped ties";
    EXPECT_THAT(check_after([](auto& out) { out[3] = out[2]; }), HasSubstr("output 3 "))
        << "duplicated record";
    EXPECT_NE(check_after([](auto& out) { out.back() = {0xa5a5a5a5, 0xa5a5a5a5}; }), "")
        << "unwritten output";
  }
}

BACKEND_TEST(CheckIgnoresPaddingInsideAFieldAndNothingElse) {
  const auto records_with = [&](std::size_t changed_byte) {
    std::vector<std::uint8_t> bytes(sizeof(Nested) + 1);
    bytes.at(changed_byte) = 1;
    return Aos{reinterpret_cast<Nested*>(put(bytes)), 1};
  };
  const std::vector<Strip> expected = expected_strips(context(), records_with(sizeof(Nested)));
  for (std::size_t byte = 0; byte < sizeof(Nested); ++byte) {
    const std::string fault =
        check_records(context(), expected, AosStorage<Nested>::strips(records_with(byte)), 1);
    EXPECT_EQ(fault.empty(), byte > sizeof(double)) << "byte " << byte;
  }
}

BACKEND_TEST(ProofAcceptsOnlyTheStableOrder) {
  const std::vector key{numbers_at(put(std::vector{5, -1, 5, 0}))};
  std::vector<std::uint32_t> order{0, 1, 2, 3};
  do {
    const bool right = order == std::vector<std::uint32_t>{1, 3, 0, 2};
    EXPECT_EQ(is_right_order(context(), key, 4, put(order)), right) << testing::PrintToString(order);
  } while (std::ranges::next_permutation(order).found);
  EXPECT_FALSE(is_right_order(context(), key, 4, put<std::uint32_t>({1, 3, 0, 0})));
  EXPECT_FALSE(is_right_order(context(), key, 4, put<std::uint32_t>({1, 3, 0, 4})));
}

BACKEND_TEST(ReferenceOrdersZerosNansAndCompoundKeys) {
  EXPECT_THAT(order_of(context(), {numbers_at(put<float>({0.0F, -2, -0.0F, 0.0F}))}, 4),
              ElementsAre(1, 0, 2, 3));
  EXPECT_THAT(
      order_of(context(), {numbers_at(put<float>({3, -not_a_number, -infinity, not_a_number, 1}))}, 5),
      ElementsAre(2, 4, 0, 1, 3));
  EXPECT_THAT(order_of(context(), {numbers_at(put<double>({0.5, 0.9, 0.5, 0.9}), true)}, 4),
              ElementsAre(1, 3, 0, 2));
  EXPECT_THAT(order_of(context(),
                       {numbers_at(put<std::int8_t>({2, 1, 2, 1})), numbers_at(put<int>({1, 8, 0, 3}))}, 4),
              ElementsAre(3, 1, 2, 0));

  // -NaN, 1, the least subnormal, -0, -inf, +0, +inf
  const auto* halves = put<std::uint16_t>({0xfe00, 0x3c00, 0x0001, 0x8000, 0xfc00, 0x0000, 0x7c00});
  const auto* bfloats = put<std::uint16_t>({0xffc0, 0x3f80, 0x0001, 0x8000, 0xff80, 0x0000, 0x7f80});
  for (const Numbers& key : {numbers_at(halves, false, NumberKind::ieee_float),
                             numbers_at(bfloats, false, NumberKind::bfloat16)}) {
    EXPECT_THAT(order_of(context(), {key}, 7), ElementsAre(4, 3, 5, 2, 1, 6, 0));
  }
}

BACKEND_TEST(LargeReferenceAgreesWithTheStandardLibrary) {
  const std::size_t n = host_reference_limit + 100;
  std::vector<double> major(n);
  std::vector<std::int16_t> minor(n);
  for (std::size_t i = 0; i < n; ++i) {
    major[i] = static_cast<double>(i * 7919 % 101) - 50;
    minor[i] = static_cast<std::int16_t>(i * 31 % 7 - 3);
  }
  std::vector<std::uint32_t> expected(n);
  std::iota(expected.begin(), expected.end(), 0);
  std::ranges::stable_sort(expected, {}, [&](std::uint32_t i) { return std::pair(-major[i], minor[i]); });

  EXPECT_EQ(order_of(context(), {numbers_at(put(major), true), numbers_at(put(minor))}, n), expected);
  EXPECT_EQ(find_right_maximum(context(), numbers_at(put(major)), n).answer.index, expected.front() % 101);
}

BACKEND_TEST(MaxCheckCatchesALaterTieAndAnotherZero) {
  const Numbers values = numbers_at(put<float>({-3, -0.0F, 0.0F}));
  const std::vector right{find_right_maximum(context(), values, 3)};
  EXPECT_EQ(check_maxima(right, {maximum_at(1, -0.0F)}), "");
  EXPECT_THAT(check_maxima(right, {maximum_at(2, 0.0F)}), HasSubstr("is at 1, not 2"));
  EXPECT_THAT(check_maxima(right, {maximum_at(1, 0.0F)}), HasSubstr("not that element's value"));
  for (std::uint64_t index = 0; index <= 3; ++index) {
    EXPECT_EQ(is_right_maximum(context(), values, 3, index), index == 1);
  }
}

}  // namespace
}  // namespace layoutbench
