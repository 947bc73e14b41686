// One CUB TransformReduce for all fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// A value's image above its inverted index, so that a plain maximum finds the first of the greatest.
template <class... Fields>
struct Ranks {
  using Rank = std::conditional_t<((Fields::size <= 4) && ...), std::uint64_t, __uint128_t>;
  Rank of[sizeof...(Fields)];
};

template <class V, class... Fields>
struct ReadRanks {
  V in;
  LAYOUTBENCH_HOST_DEVICE Ranks<Fields...> operator()(std::uint32_t i) const {
    using Rank = typename Ranks<Fields...>::Rank;
    const FieldsOf<V> record{in, i};
    return {{(Rank{ordered_bits(record.get(Fields{}))} << 32U | Rank{~i})...}};
  }
};

struct GreaterRanks {
  template <class... Fields>
  LAYOUTBENCH_HOST_DEVICE Ranks<Fields...> operator()(Ranks<Fields...> a, const Ranks<Fields...>& b) const {
    for (std::size_t f = 0; f < sizeof...(Fields); ++f) a.of[f] = a.of[f] < b.of[f] ? b.of[f] : a.of[f];
    return a;
  }
};

// An image does not keep the sign of a zero or the payload of a NaN, so the values are read again.
template <class V, class... Fields>
struct WriteMaxima {
  V in;
  Maximum* maxima;

  LAYOUTBENCH_HOST_DEVICE void operator()(std::ptrdiff_t /*slot*/, const Ranks<Fields...>& best) const {
    std::size_t next = 0;
    const Maximum found[] = {read(Fields{}, ~static_cast<std::uint32_t>(best.of[next++]))...};
    for (std::size_t f = 0; f < sizeof...(Fields); ++f) maxima[f] = found[f];
  }

  template <class F>
  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE Maximum read(F field, std::uint32_t index) const {
    return maximum_at(index, in.get(field, index));
  }
};

struct TransformReduceAll : Method {
  static constexpr const char* name = "stock_transform_reduce";
  template <class L, class T, class... Fields>
  static constexpr bool serves = sizeof...(Fields) <= most_fields_in_one_pass;

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    using V = decltype(Storage::view);
    const V& in = job.storage.view;
    transform_reduce(job.context, size_in_32_bits(in), ReadRanks<V, Fields...>{in}, GreaterRanks{},
                     Ranks<Fields...>{}, WriteMaxima<V, Fields...>{in, job.maxima});
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
