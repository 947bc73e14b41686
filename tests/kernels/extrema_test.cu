#include <bit>
#include <limits>

#include <layoutbench/extrema.cuh>

#include "tests/kernels/device_records.cuh"
#include "tests/kernels/records.hpp"
#include "tests/kernels/reference.hpp"

namespace layoutbench::testing {
namespace {

using ExtremaOf = GpuTest;

template <class T, class F>
void expect_extremum(const std::vector<T>& records, F field, bool greatest,
                     Extremum<typename F::Type> found) {
  ASSERT_EQ(found.found(), !records.empty());
  if (records.empty()) return;
  const auto less = [field](const T& a, const T& b) {
    return std::is_lt(compare_values(read_field(field, &a), read_field(field, &b)));
  };
  const auto wanted = greatest ? std::max_element(records.begin(), records.end(), less)
                               : std::min_element(records.begin(), records.end(), less);
  EXPECT_EQ(found.index, wanted - records.begin()) << "field at " << field.offset;
  using Bits = Unsigned<F::size>;
  EXPECT_EQ(std::bit_cast<Bits>(found.value), std::bit_cast<Bits>(read_field(field, &*wanted)));
}

template <class V, class... Fields>
void check_extrema(Fields... fields) {
  using T = typename V::Record;
  std::size_t turn = 0;
  for (const std::size_t size :
       {0, 1, 31, 512, 513, 4096, 4097, 20'001, 32'768, 32'769, 65'536, 65'537, 135'168, 135'171, 600'002}) {
    for (int i = 0; i < 4; ++i, ++turn) {
      const Pattern& pattern = patterns.at(turn % patterns.size());
      SCOPED_TRACE(std::to_string(size) + " records, " + pattern.name);
      const auto records = make_records<T>(size, pattern, fields...);
      const DeviceRecords<V> data(records, i == 3 ? 8 : 0);
      for (const bool greatest : {true, false}) {
        cuda::std::apply([&](auto... found) { (expect_extremum(records, fields, greatest, found), ...); },
                         greatest ? max(data.view(), fields...) : min(data.view(), fields...));
      }
    }
  }
}

template <class V>
void check_every_field() {
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    check_extrema<V>(FieldAt<typename V::Record, I>{}...);
  }(std::make_index_sequence<field_count<typename V::Record>>{});
}

TEST_F(ExtremaOf, SmallStructs) { check_every_field<Aos<Pair>>(); }
TEST_F(ExtremaOf, PaddedStructs) { check_every_field<Aos<Triple>>(); }
TEST_F(ExtremaOf, MixedColumns) { check_every_field<Soa<Triple>>(); }
TEST_F(ExtremaOf, BlocksWithDoubles) { check_every_field<Aosoa<Quad>>(); }

TEST_F(ExtremaOf, StructsWithFieldsOfOneType) {
  check_extrema<Aos<Wide>>(LAYOUTBENCH_FIELD(Wide, payload[1]), LAYOUTBENCH_FIELD(Wide, payload[26]));
}

TEST_F(ExtremaOf, PackedStructs) {
  check_extrema<Aos<Packed>>(LAYOUTBENCH_FIELD(Packed, time), LAYOUTBENCH_FIELD(Packed, channel));
}

TEST_F(ExtremaOf, MoreFieldsThanOnePassTakes) {
  []<std::size_t... I>(std::index_sequence<I...>) {
    check_extrema<Soa<Ray>>(Field<Ray, float, 4 * I>{}...);
  }(std::make_index_sequence<18>{});
}

TEST_F(ExtremaOf, TheDocumentedCorners) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const auto index_of_max = [](const std::vector<float>& values) {
    return cuda::std::get<0>(max(DeviceRecords<Aos<float>>(values).view(), column<0>)).index;
  };
  EXPECT_EQ(index_of_max({4, 9, 1, 9}), 1);
  EXPECT_EQ(index_of_max({-infinity, -infinity}), 0);
  EXPECT_EQ(index_of_max({1, infinity, -std::nanf(""), std::nanf("")}), 2);
  EXPECT_EQ(index_of_max({-1, -0.0F, 0.0F}), 1);
}

template <class T>
void check_values_alone(std::initializer_list<Unsigned<sizeof(T)>> patterns_of_bits) {
  for (const auto bits : patterns_of_bits) {
    const std::vector<T> values{std::bit_cast<T>(bits)};
    const DeviceRecords<Aos<T>> data(values);
    for (const auto& found : {max(data.view(), column<0>), min(data.view(), column<0>)}) {
      EXPECT_EQ(std::bit_cast<Unsigned<sizeof(T)>>(cuda::std::get<0>(found).value), bits);
    }
  }
}

// Both zeros, the least numbers, infinities, NaNs with payloads, and the ends of an integer's range.
TEST_F(ExtremaOf, TheValueKeepsItsBits) {
  check_values_alone<__half>({0, 0x8000, 1, 0x8001, 0x7c00, 0xfc00, 0x7c01, 0xfe02});
  check_values_alone<float>({0, 0x8000'0000, 1, 0x8000'0001, 0x7f80'0000, 0xff80'0000, 0xffc0'0002});
  check_values_alone<std::int8_t>({0, 0x7f, 0x80, 0xff});
}

}  // namespace
}  // namespace layoutbench::testing
