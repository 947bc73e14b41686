// Pack the columns into rows, sort (key, index), and gather rows back into columns. A gather reads whole
// sectors, so this moves far fewer bytes than a gather for each column.
#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>

#include "kernels/stock/order.hpp"
#include "layouts/storage/aos.hpp"
#include "layouts/storage/soa.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// Records, each padded and aligned for vector loads and stores.
template <class T>
struct AlignedRows {
  using Record = T;
  struct alignas(std::max(alignof(T), std::min<std::size_t>(16, std::bit_ceil(sizeof(T))))) Padded {
    T record;
  };

  Padded* rows;
  std::size_t size;

  [[nodiscard]] LAYOUTBENCH_HOST_DEVICE const T& load(std::size_t i) const { return rows[i].record; }
};

template <class V>
struct PackRow {
  V in;
  AlignedRows<typename V::Record> out;

  LAYOUTBENCH_HOST_DEVICE void operator()(std::size_t i) const { out.rows[i].record = in.load(i); }
};

struct PackAndGather : Method {
  static constexpr const char* name = "stock_pack";
  template <class L, class T, class Key>
  static constexpr bool serves =
      !L::of_pointers && !std::same_as<L, AosLayout> && !std::same_as<L, ZipLayout>;

  template <class V, class Key>
  static void run(const SortJob<V, Key>& job) {
    using Rows = AlignedRows<typename V::Record>;
    const Rows rows{job.context.arena.template take<typename Rows::Padded>(job.in.size), job.in.size};
    const std::uint32_t* order = sorted_order(job, PackRow<V>{job.in, rows});
    gather_records<sorted_column<SortJob<V, Key>>>(job.context, rows, order, job.out);
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
