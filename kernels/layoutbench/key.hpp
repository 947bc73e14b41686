// A sort key is a field, a functor of the record, descending(key) or by(key, key...).
// Its image is an unsigned number, as wide as its parts together, that compares as the key does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <layoutbench/aos.hpp>
#include <layoutbench/order.hpp>

namespace layoutbench {

template <class Key>
struct Descending {
  Key key;
};

// Second decides where First ties.
template <class First, class Second>
struct Compound {
  First first;
  Second second;
};

template <class Key>
LAYOUTBENCH_HOST_DEVICE constexpr Descending<Key> descending(Key key) {
  return {key};
}

template <class First, class... Rest>
LAYOUTBENCH_HOST_DEVICE constexpr auto by(First first, Rest... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return first;
  } else {
    return Compound<First, decltype(by(rest...))>{first, by(rest...)};
  }
}

// The image of a key of more than 64 bits. The most significant word comes first.
template <int Words>
struct WideImage {
  std::uint64_t words[Words];

  friend LAYOUTBENCH_HOST_DEVICE bool operator<(const WideImage& a, const WideImage& b) {
    for (int w = 0; w < Words; ++w) {
      if (a.words[w] != b.words[w]) return a.words[w] < b.words[w];
    }
    return false;
  }
};

template <int Bits>
using ImageOfBits =
    std::conditional_t<Bits <= 32, std::uint32_t,
                       std::conditional_t<Bits <= 64, std::uint64_t, WideImage<(Bits + 63) / 64>>>;

namespace detail {

// Shifts Bits more bits in at the low end of an image.
template <int Bits, bool Reversed, class Image>
LAYOUTBENCH_HOST_DEVICE void append(Image& image, std::uint64_t part) {
  if constexpr (Reversed) part ^= ~std::uint64_t{0} >> (64 - Bits);
  // Two shifts, because one by the whole width is undefined.
  if constexpr (std::is_integral_v<Image>) {
    image = static_cast<Image>((image << (Bits - 1) << 1) | part);
  } else {
    for (int w = sizeof(Image) / 8 - 1; w >= 0; --w) {
      const std::uint64_t carry = image.words[w] >> (64 - Bits);
      image.words[w] = (image.words[w] << (Bits - 1) << 1) | part;
      part = carry;
    }
  }
}

#if defined(__NVCC__) && defined(__CUDACC_EXTENDED_LAMBDA__)
template <class Functor>
inline constexpr bool is_device_lambda = __nv_is_extended_device_lambda_closure_type(Functor);
template <class Functor>
inline constexpr bool declares_result = __nv_is_extended_device_lambda_with_preserved_return_type(Functor);
#else
template <class Functor>
inline constexpr bool is_device_lambda = false;
template <class Functor>
inline constexpr bool declares_result = false;
#endif

template <class Record>
struct ReferenceTo {
  LAYOUTBENCH_HOST_DEVICE operator Record&() const;  // NOLINT(google-explicit-constructor)
};

template <class Functor, class Record>
LAYOUTBENCH_HOST_DEVICE constexpr auto functor_result() {
  if constexpr (is_device_lambda<Functor> && !declares_result<Functor>) {
    // Host code cannot see what such a lambda returns, so it gets the widest image.
    return std::type_identity<std::uint64_t>{};
  } else if constexpr (is_device_lambda<Functor>) {
    // Its host stand-in takes arguments by value, which an abstract class cannot be.
    return std::invoke_result<Functor&, ReferenceTo<Record>>{};
  } else if constexpr (requires(const Functor& functor, Record& record) { functor(record); }) {
    return std::type_identity<decltype(std::declval<const Functor&>()(std::declval<Record&>()))>{};
  } else {
    return std::type_identity<void>{};
  }
}

template <class T>
inline constexpr int scalar_bits = 0;
template <Scalar T>
inline constexpr int scalar_bits<T> = 8 * sizeof(T);

}  // namespace detail

// The primary template is the functor's. A key that does not suit the record has no bits.
template <class Key, class Record>
struct KeyTraits {
  static constexpr int bits = detail::scalar_bits<
      std::remove_cvref_t<typename decltype(detail::functor_result<Key, Record>())::type>>;
  static constexpr bool computed = true;

#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
  template <bool Reversed, class Image, class V>
  LAYOUTBENCH_HOST_DEVICE static void append(Image& image, const Key& key, const V& view, std::size_t i) {
    detail::append<bits, Reversed>(image, ordered_bits(key(view.load(i))));
  }
};

template <class Key, class Record>
  requires is_field<FieldOf<Record, Key>>
struct KeyTraits<Key, Record> {
  using Member = FieldOf<Record, Key>;
  static constexpr int bits =
      std::is_same_v<typename Member::Record, Record> ? detail::scalar_bits<typename Member::Type> : 0;
  static constexpr bool computed = false;

  template <bool Reversed, class Image, class V>
  LAYOUTBENCH_HOST_DEVICE static void append(Image& image, const Key& key, const V& view, std::size_t i) {
    detail::append<bits, Reversed>(image, ordered_bits(view.get(key, i)));
  }
};

template <class Key, class Record>
struct KeyTraits<Descending<Key>, Record> : KeyTraits<Key, Record> {
  template <bool Reversed, class Image, class V>
  LAYOUTBENCH_HOST_DEVICE static void append(Image& image, const Descending<Key>& key, const V& view,
                                             std::size_t i) {
    KeyTraits<Key, Record>::template append<!Reversed>(image, key.key, view, i);
  }
};

template <class First, class Second, class Record>
struct KeyTraits<Compound<First, Second>, Record> {
  using Major = KeyTraits<First, Record>;
  using Minor = KeyTraits<Second, Record>;
  static constexpr int bits = Major::bits > 0 && Minor::bits > 0 ? Major::bits + Minor::bits : 0;
  static constexpr bool computed = Major::computed || Minor::computed;

  template <bool Reversed, class Image, class V>
  LAYOUTBENCH_HOST_DEVICE static void append(Image& image, const Compound<First, Second>& key, const V& view,
                                             std::size_t i) {
    Major::template append<Reversed>(image, key.first, view, i);
    Minor::template append<Reversed>(image, key.second, view, i);
  }
};

template <class Key, class Record>
inline constexpr int key_bits = KeyTraits<Key, Record>::bits;

template <class Key, class Record>
using Image = ImageOfBits<key_bits<Key, Record>>;

// The image of the i-th record's key. Only the fields that the key names are read.
template <class Key, View V>
LAYOUTBENCH_HOST_DEVICE Image<Key, typename V::Record> encode(const Key& key, const V& view, std::size_t i) {
  Image<Key, typename V::Record> image{};
  KeyTraits<Key, typename V::Record>::template append<false>(image, key, view, i);
  return image;
}

template <class Key, class Record>
LAYOUTBENCH_HOST_DEVICE Image<Key, Record> encode(const Key& key, const Record& record) {
  return encode(key, Aos<const Record>{&record, 1}, 0);
}

}  // namespace layoutbench
