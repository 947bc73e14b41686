// Describes a struct as a list of fields, from which every layout is made:
//
//   struct Particle { Vec3 pos; float vel[3]; std::uint32_t cell; };
//   LAYOUTBENCH_RECORD(Particle, pos.x, pos.y, pos.z, vel, cell);
//
// Each listed member becomes one column.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include <layoutbench/coverage.hpp>
#include <layoutbench/field.hpp>

// Global, so that argument-dependent lookup finds a description there as well as beside the struct.
template <class T>
struct LayoutbenchTag {};

#define LAYOUTBENCH_RECORD(Record, ...)                                                        \
  [[maybe_unused]] constexpr auto layoutbench_describe(LayoutbenchTag<Record>) {               \
    return ::layoutbench::Description<Record LAYOUTBENCH_EACH(LAYOUTBENCH_LISTED_TYPE, Record, \
                                                              __VA_ARGS__)>{                   \
        #Record, {LAYOUTBENCH_EACH(LAYOUTBENCH_LISTED_NAME, Record, __VA_ARGS__)}};            \
  }                                                                                            \
  static_assert(::layoutbench::Described<Record>)

#define LAYOUTBENCH_LISTED_TYPE(Record, member) , LAYOUTBENCH_FIELD_TYPE(Record, member)
#define LAYOUTBENCH_LISTED_NAME(Record, member) #member,

// Each rescan expands one more member; there are enough to get past the limit and report it.
#define LAYOUTBENCH_EACH(macro, Record, ...) \
  LAYOUTBENCH_RESCAN_256(LAYOUTBENCH_EACH_STEP(macro, Record, __VA_ARGS__))
#define LAYOUTBENCH_EACH_STEP(macro, Record, member, ...) \
  macro(Record, member) __VA_OPT__(LAYOUTBENCH_EACH_AGAIN LAYOUTBENCH_PARENTHESES(macro, Record, __VA_ARGS__))
#define LAYOUTBENCH_EACH_AGAIN() LAYOUTBENCH_EACH_STEP
#define LAYOUTBENCH_PARENTHESES ()
#define LAYOUTBENCH_RESCAN_256(...) \
  LAYOUTBENCH_RESCAN_64(LAYOUTBENCH_RESCAN_64(LAYOUTBENCH_RESCAN_64(LAYOUTBENCH_RESCAN_64(__VA_ARGS__))))
#define LAYOUTBENCH_RESCAN_64(...) \
  LAYOUTBENCH_RESCAN_16(LAYOUTBENCH_RESCAN_16(LAYOUTBENCH_RESCAN_16(LAYOUTBENCH_RESCAN_16(__VA_ARGS__))))
#define LAYOUTBENCH_RESCAN_16(...) \
  LAYOUTBENCH_RESCAN_4(LAYOUTBENCH_RESCAN_4(LAYOUTBENCH_RESCAN_4(LAYOUTBENCH_RESCAN_4(__VA_ARGS__))))
#define LAYOUTBENCH_RESCAN_4(...) \
  LAYOUTBENCH_RESCAN(LAYOUTBENCH_RESCAN(LAYOUTBENCH_RESCAN(LAYOUTBENCH_RESCAN(__VA_ARGS__))))
#define LAYOUTBENCH_RESCAN(...) __VA_ARGS__

namespace layoutbench {

inline constexpr std::size_t max_record_bytes = 4096;
inline constexpr std::size_t max_record_fields = 256;

template <class T>
concept HalfFloat = std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16>;

// What can be a key, or have a maximum.
template <class T>
concept Scalar = (std::is_arithmetic_v<T> || std::is_enum_v<T> || HalfFloat<T>) && sizeof(T) <= 8;

template <class T, class... Fields>
struct Description {
  static_assert(std::is_trivially_copyable_v<T>, "layoutbench: a record must be trivially copyable");
  static_assert(sizeof(T) <= max_record_bytes, "layoutbench: a record can have at most 4096 bytes");
  static_assert(sizeof...(Fields) <= max_record_fields, "layoutbench: a record can have at most 256 fields");
  static_assert(!detail::fields_overlap<Fields...>(), "layoutbench: LAYOUTBENCH_RECORD lists a field twice");
  static_assert(detail::fields_are_complete<T, Fields...>(),
                "layoutbench: a field of the struct is missing from LAYOUTBENCH_RECORD; list every one");

  static constexpr std::size_t count = sizeof...(Fields);
  template <std::size_t I>
  using At = std::tuple_element_t<I, std::tuple<Fields...>>;

  std::string_view name;
  std::array<std::string_view, count> field_names;
};

}  // namespace layoutbench

// A number alone is a record of one field.
template <layoutbench::Scalar T>
constexpr auto layoutbench_describe(LayoutbenchTag<T> /*tag*/) {
  return layoutbench::Description<T, layoutbench::Field<T, T, 0>>{"value", {"value"}};
}

namespace layoutbench {

template <class T>
using DescriptionOf = decltype(layoutbench_describe(LayoutbenchTag<std::remove_cv_t<T>>{}));

template <class T>
concept Described = requires { typename DescriptionOf<T>; };

template <Described T>
inline constexpr std::size_t field_count = DescriptionOf<T>::count;

template <Described T, std::size_t I>
using FieldAt = typename DescriptionOf<T>::template At<I>;

template <Described T>
constexpr std::string_view record_name() {
  return layoutbench_describe(LayoutbenchTag<T>{}).name;
}

template <Described T>
constexpr std::string_view field_name(std::size_t index) {
  return layoutbench_describe(LayoutbenchTag<T>{}).field_names.at(index);
}

// The I-th listed field, of whichever record it is used with.
template <std::size_t I>
struct Column {
  static constexpr std::size_t index = I;
};
template <std::size_t I>
inline constexpr Column<I> column{};

template <class F>
concept FieldName = is_field<F> || std::is_same_v<F, Column<F::index>>;

namespace detail {

template <class T, class F>
struct Resolved {
  using Type = F;
};
template <class T, std::size_t I>
struct Resolved<T, Column<I>> {
  static_assert(I < field_count<T>, "layoutbench: the record has no column with this number");
  using Type = FieldAt<T, (I < field_count<T> ? I : 0)>;
};

#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
template <class T, class Visit, std::size_t... I>
LAYOUTBENCH_HOST_DEVICE void for_each_field(Visit& visit, std::index_sequence<I...> /*columns*/) {
  (visit(FieldAt<T, I>{}, Column<I>{}), ...);
}

}  // namespace detail

// The Field that a Field or a Column stands for in T.
template <class T, class F>
using FieldOf = typename detail::Resolved<T, F>::Type;

// Calls visit(Field, Column) for each listed field, in order.
template <Described T, class Visit>
LAYOUTBENCH_HOST_DEVICE void for_each_field(Visit visit) {
  detail::for_each_field<T>(visit, std::make_index_sequence<field_count<T>>{});
}

}  // namespace layoutbench
