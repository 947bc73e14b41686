#include "benchmarks/verify/reference.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <stdexcept>

#include <layoutbench/order.hpp>

#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {
namespace {

// Numbers of an array of structs, copied to the host.
struct HostNumbers {
  std::vector<std::byte> bytes;
  Numbers numbers;

  HostNumbers(Context& context, const Numbers& source, std::size_t first, std::size_t n)
      : bytes(download(context, source.strip.at(first), (n - 1) * source.strip.stride + source.strip.bytes)),
        numbers(source) {
    numbers.strip.first = bytes.data();
  }
};

LAYOUTBENCH_HOST_DEVICE int compare_keys(const Numbers* key, std::size_t parts, std::size_t a,
                                         std::size_t b) {
  int result = 0;
  for (std::size_t part = 0; part < parts && result == 0; ++part) result = key[part].compare(a, b);
  return result;
}

void order_on_host(Context& context, const std::vector<Numbers>& key, std::size_t n, std::uint32_t* order) {
  std::vector<HostNumbers> copies;
  std::vector<Numbers> parts;
  copies.reserve(key.size());
  parts.reserve(key.size());
  for (const Numbers& part : key) parts.push_back(copies.emplace_back(context, part, 0, n).numbers);

  std::vector<std::uint32_t> positions(n);
  std::iota(positions.begin(), positions.end(), 0);
  std::ranges::stable_sort(positions, [&](std::uint32_t a, std::uint32_t b) {
    return compare_keys(parts.data(), parts.size(), a, b) < 0;
  });
  copy_memory(context, order, positions.data(), n * sizeof(*order));
  wait_for(context);
}

// Only for guessing an answer, which the proof then has to accept.
LAYOUTBENCH_HOST_DEVICE std::uint64_t guessed_rank(const Numbers& numbers, std::size_t i) {
  std::uint64_t rank = numbers.bits(i);
  if (numbers.kind == NumberKind::signed_integer) {
    rank = ordered_bits(numbers.signed_value(i));
  } else if (numbers.kind != NumberKind::unsigned_integer) {
    rank = ordered_bits(numbers.real_value(i));
  }
  return numbers.descending ? ~rank : rank;
}

void guess_order(Context& context, const std::vector<Numbers>& key, std::size_t n, std::uint32_t* order) {
  for_each_index(context, n,
                 [=] LAYOUTBENCH_KERNEL(std::size_t i) { order[i] = static_cast<std::uint32_t>(i); });
  for (std::size_t remaining = key.size(); remaining > 0; --remaining) {
    const ArenaScope scope(context.arena);
    const Numbers part = key[remaining - 1];
    auto* ranks = context.arena.take<std::uint64_t>(n);
    for_each_index(context, n,
                   [=] LAYOUTBENCH_KERNEL(std::size_t i) { ranks[i] = guessed_rank(part, order[i]); });
    const std::uint32_t* sorted = sort_indices(context, ranks, order, n, {0, 64});
    if (sorted != order) copy_memory(context, order, sorted, n * sizeof(*order));
  }
}

std::uint64_t guess_maximum(Context& context, Numbers values, std::size_t n) {
  const std::uint64_t greatest =
      ~least(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) { return ~guessed_rank(values, i); });
  return least(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    return guessed_rank(values, i) == greatest ? i : no_index;
  });
}

std::uint64_t maximum_on_host(Context& context, const Numbers& values, std::size_t n) {
  const HostNumbers copy(context, values, 0, n);
  std::vector<std::size_t> positions(n);
  std::iota(positions.begin(), positions.end(), 0);
  return *std::ranges::max_element(
      positions, [&](std::size_t a, std::size_t b) { return copy.numbers.compare(a, b) < 0; });
}

}  // namespace

// Pairs (key, position) that strictly increase are all different, so n positions below n are a permutation.
bool is_right_order(Context& context, const std::vector<Numbers>& key, std::size_t n,
                    const std::uint32_t* order) {
  const ArenaScope scope(context.arena);
  const Numbers* parts = upload(context, std::span(key));
  const std::size_t count = key.size();
  return no_index == least(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) -> std::uint64_t {
           if (order[i] >= n) return i;
           if (i == 0 || order[i - 1] >= n) return no_index;
           const int step = compare_keys(parts, count, order[i - 1], order[i]);
           return step < 0 || (step == 0 && order[i - 1] < order[i]) ? no_index : i;
         });
}

void find_right_order(Context& context, const std::vector<Numbers>& key, std::size_t n,
                      std::uint32_t* order) {
  if (n == 0) return;
  if (n <= host_reference_limit) return order_on_host(context, key, n, order);
  guess_order(context, key, n, order);
  if (!is_right_order(context, key, n, order))
    throw std::runtime_error("the reference order failed its proof");
}

bool is_right_maximum(Context& context, const Numbers& values, std::size_t n, std::uint64_t index) {
  return index < n && no_index == least(
                                      context, n,
                                      [=] LAYOUTBENCH_KERNEL(std::size_t i) {
                                        const int against = values.compare(i, index);
                                        return against > 0 || (against == 0 && i < index) ? i : no_index;
                                      });
}

RightMaximum find_right_maximum(Context& context, const Numbers& values, std::size_t n) {
  const bool small = n <= host_reference_limit;
  const std::uint64_t index = small ? maximum_on_host(context, values, n) : guess_maximum(context, values, n);
  if (!small && !is_right_maximum(context, values, n, index)) {
    throw std::runtime_error("the reference maximum failed its proof");
  }

  const HostNumbers element(context, values, index, 1);
  RightMaximum right{{element.numbers.bits(0), index}, element.numbers.bits(0), values.strip.bytes};
  if (values.kind == NumberKind::signed_integer) {
    right.answer.value = element.numbers.signed_value(0);
  } else if (values.kind != NumberKind::unsigned_integer) {
    right.answer.value = element.numbers.real_value(0);
  }
  return right;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
