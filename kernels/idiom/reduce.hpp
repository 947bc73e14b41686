// One thrust::reduce over the fields zipped with their index.
#pragma once

#include <thrust/transform_reduce.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "kernels/method.hpp"
#include "layouts/storage/soa.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

inline constexpr std::uint32_t no_leader = ~std::uint32_t{0};

// Each field's greatest value so far, and where it is. CUB gives a thread fewer items the larger this is, so
// 64-bit indices would slow the reduction.
template <class... Values>
struct Leaders {
  using Bits = std::conditional_t<((sizeof(Values) <= 4) && ...), std::uint32_t, std::uint64_t>;
  std::uint32_t index[sizeof...(Values)];
  Bits bits[sizeof...(Values)];
};

template <class V, class... Fields>
struct ZipWithIndex {
  using Result = Leaders<typename Fields::Type...>;
  V in;

  LAYOUTBENCH_HOST_DEVICE Result operator()(std::uint32_t i) const {
    const FieldsOf<V> record{in, i};
    return {{(static_cast<void>(Fields{}), i)...},
            {static_cast<typename Result::Bits>(maximum_at(i, record.get(Fields{})).bits)...}};
  }
};

template <class... Values>
struct KeepLeaders {
  using Result = Leaders<Values...>;

  LAYOUTBENCH_HOST_DEVICE Result operator()(Result a, const Result& b) const {
    std::size_t next = 0;
    (challenge<Values>(a, b, next++), ...);
    return a;
  }

  template <class Value>
  LAYOUTBENCH_HOST_DEVICE static void challenge(Result& a, const Result& b, std::size_t f) {
    const auto held = ordered_bits(read_bytes<Value>(&a.bits[f]));
    const auto offered = ordered_bits(read_bytes<Value>(&b.bits[f]));
    const bool better = offered > held || (offered == held && b.index[f] < a.index[f]);
    if (a.index[f] == no_leader || (b.index[f] != no_leader && better)) {
      a.bits[f] = b.bits[f];
      a.index[f] = b.index[f];
    }
  }
};

struct ReduceOnce : Method {
  static constexpr const char* name = "idiom_reduce";
  static constexpr bool waits_for_host = true;
  template <class L, class T, class... Fields>
  static constexpr bool serves = !std::same_as<L, SoaLayout> && sizeof...(Fields) <= most_fields_in_one_pass;

  template <class Storage, class... Fields>
  static void run(const MaxJob<Storage, Fields...>& job) {
    Leaders<typename Fields::Type...> leaders{};
    for (std::uint32_t& index : leaders.index) index = no_leader;
    const auto first = indices<std::uint32_t>();
    leaders = thrust::transform_reduce(policy(job.context), first, first + size_in_32_bits(job.storage.view),
                                       ZipWithIndex<decltype(Storage::view), Fields...>{job.storage.view},
                                       leaders, KeepLeaders<typename Fields::Type...>{});
    for (std::size_t f = 0; f < sizeof...(Fields); ++f) job.maxima[f] = {leaders.bits[f], leaders.index[f]};
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
