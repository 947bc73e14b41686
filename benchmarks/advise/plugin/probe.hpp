// Finds the records that a header describes, and their shapes. It comes before the header.
#pragma once

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <typeinfo>

#include <layoutbench/record.hpp>

#include "benchmarks/advise/plugin/shape.hpp"

namespace layoutbench::advise {

template <class T>
constexpr Kind kind_of() {
  if constexpr (!Scalar<T>) {
    return Kind::opaque;
  } else if constexpr (std::is_enum_v<T>) {
    return kind_of<std::underlying_type_t<T>>();
  } else if constexpr (std::is_same_v<T, bool>) {
    return Kind::boolean;
  } else if constexpr (std::is_integral_v<T>) {
    return std::is_signed_v<T> ? Kind::signed_integer : Kind::unsigned_integer;
  } else {
    return std::is_same_v<T, __nv_bfloat16> ? Kind::bfloat : Kind::floating;
  }
}

// float3, __half2, and any struct like them that is only its x, y, z and w.
template <class T>
constexpr std::size_t vector_width() {
  if constexpr (requires { requires Scalar<decltype(T::x)> && std::is_standard_layout_v<T>; }) {
    using Part = decltype(T::x);
    constexpr bool y =
        requires { requires std::is_same_v<decltype(T::y), Part> && offsetof(T, y) == sizeof(Part); };
    constexpr bool z =
        requires { requires std::is_same_v<decltype(T::z), Part> && offsetof(T, z) == 2 * sizeof(Part); };
    constexpr bool w =
        requires { requires std::is_same_v<decltype(T::w), Part> && offsetof(T, w) == 3 * sizeof(Part); };
    constexpr std::size_t width = 1 + int{y} + int{y && z} + int{y && z && w};
    return width * sizeof(Part) == sizeof(T) ? width : 0;
  } else {
    return 0;
  }
}

template <class T>
struct Unwrapped : std::type_identity<T> {};
template <class Array>
struct Unwrapped<Wrapped<Array>> : std::type_identity<Array> {};

inline Member part_of(const Member& whole, const std::string& suffix, std::size_t offset) {
  return {whole.name + suffix, whole.designator.empty() ? "" : whole.designator + suffix, Kind::opaque,
          whole.offset + offset};
}

template <class T>
void add_scalars(Member member, std::vector<Member>& scalars);

template <class Element>
void add_elements(const Member& array, std::size_t count, std::vector<Member>& scalars) {
  for (std::size_t i = 0; i < count; ++i) {
    add_scalars<Element>(part_of(array, "[" + std::to_string(i) + "]", i * sizeof(Element)), scalars);
  }
}

template <class T>
void add_fields(const Member& whole, std::vector<Member>& scalars) {
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    (add_scalars<typename Unwrapped<typename FieldAt<T, I>::Type>::type>(
         part_of(whole, "." + std::string(field_name<T>(I)), FieldAt<T, I>::offset), scalars),
     ...);
  }(std::make_index_sequence<field_count<T>>{});
}

template <class T>
void add_scalars(Member member, std::vector<Member>& scalars) {
  if constexpr (std::is_same_v<T, char[sizeof(T)]>) {
    scalars.push_back({member.name, member.designator, Kind::text, member.offset, sizeof(T)});
  } else if constexpr (std::is_array_v<T>) {
    add_elements<std::remove_extent_t<T>>(member, std::extent_v<T>, scalars);
  } else if constexpr (requires {
                         typename T::value_type;
                         std::tuple_size<T>::value;
                       }) {
    member.designator.clear();
    add_elements<typename T::value_type>(member, std::tuple_size_v<T>, scalars);
  } else if constexpr (!Scalar<T> && Described<T>) {
    add_fields<T>(member, scalars);
  } else if constexpr (vector_width<T>() > 0) {
    for (std::size_t i = 0; i < vector_width<T>(); ++i) {
      add_scalars<decltype(T::x)>(part_of(member, {'.', "xyzw"[i]}, i * sizeof(T::x)), scalars);
    }
  } else {
    scalars.push_back({member.name, member.designator, kind_of<T>(), member.offset, sizeof(T)});
  }
}

template <class T>
void generate_one(void* record, std::size_t index, std::size_t count, std::mt19937_64& random) {
  layoutbench_generate(*static_cast<T*>(record), index, count, random);
}

inline std::vector<Shape>& found_shapes() {
  static std::vector<Shape> shapes;
  return shapes;
}

template <class T>
bool add_shape() {
  if constexpr (!Scalar<T> && Described<T>) {
    const std::unique_ptr<char, void (*)(void*)> type(
        abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr), std::free);
    Shape shape{type.get(), sizeof(T), {}};
    add_fields<T>({.name = "", .designator = "."}, shape.scalars);
    for (Member& scalar : shape.scalars) {
      scalar.name.erase(0, 1);
      scalar.designator.erase(0, 2);
    }
    if constexpr (requires(T& record, std::size_t n, std::mt19937_64& random) {
                    layoutbench_generate(record, n, n, random);
                  }) {
      shape.generate = generate_one<T>;
    }
    found_shapes().push_back(std::move(shape));
  }
  return true;
}

template <class T>
inline const bool is_found = add_shape<T>();

}  // namespace layoutbench::advise

// LAYOUTBENCH_RECORD completes this tag, in whichever namespace it stands. Naming is_found<T> here makes
// the unit add the record's shape when it is loaded.
template <class T>
  requires std::is_class_v<T>
struct LayoutbenchTag<T> {
  std::integral_constant<const bool*, &layoutbench::advise::is_found<T>> found;
};
