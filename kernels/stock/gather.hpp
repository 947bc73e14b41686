// Sort (key, index), then move each record once. The three differ in how they move it.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "kernels/stock/order.hpp"
#include "kernels/stock/word.hpp"
#include "layouts/storage/aos.hpp"
#include "layouts/storage/soa.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {

// A thread for each record. Over columns, that is one zipped gather.
struct GatherRecords : Method {
  static constexpr const char* name = "stock_gather";
  template <class L, class T, class Key>
  static constexpr bool serves = !L::of_pointers && !std::same_as<L, SoaLayout>;

  template <class Job>
  static void run(const Job& job) {
    gather_records<sorted_column<Job>>(job.context, job.in, sorted_order(job), job.out);
  }
};

template <std::size_t WordsEach, class Item>
void gather_words(Context& context, const Item* in, const std::uint32_t* order, Item* out, std::size_t n) {
  for_each_index(context, n * WordsEach, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    out[i] = in[order[i / WordsEach] * WordsEach + i % WordsEach];
  });
}

// A thread for every 16 bytes, or fewer where those do not divide the record, so that wide records coalesce.
struct GatherWords : Method {
  static constexpr const char* name = "stock_gather_words";
  template <class L, class T, class Key>
  static constexpr bool serves = std::same_as<L, AosLayout> && sizeof(T) != sizeof(WidestWord<T>);

  template <class T, class Key>
  static void run(const SortJob<Aos<T>, Key>& job) {
    using Item = WidestWord<T>;
    gather_words<sizeof(T) / sizeof(Item)>(job.context, reinterpret_cast<const Item*>(job.in.data),
                                           sorted_order(job), reinterpret_cast<Item*>(job.out.data),
                                           job.in.size);
  }
};

struct GatherColumns : Method {
  static constexpr const char* name = "stock_gather_columns";
  template <class L, class T, class Key>
  static constexpr bool serves = std::same_as<L, SoaLayout>;

  template <class Job>
  static void run(const Job& job) {
    const std::uint32_t* order = sorted_order(job);
    for_each_field<typename Job::Record>([&](auto /*field*/, auto at) {
      if (at.index == sorted_column<Job>) return;
      gather_words<1>(job.context, job.in.address(at, 0), order, job.out.address(at, 0), job.in.size);
    });
  }
};

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
