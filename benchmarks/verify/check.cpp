#include "benchmarks/verify/check.hpp"

#include <cstring>
#include <functional>
#include <numeric>
#include <span>

namespace layoutbench::inline LAYOUTBENCH_BACKEND {
namespace {

// The quick way to agree, which is nearly always enough.
LAYOUTBENCH_HOST_DEVICE bool same_words(const std::byte* a, const std::byte* b, std::size_t bytes) {
  if ((reinterpret_cast<std::uintptr_t>(a) | reinterpret_cast<std::uintptr_t>(b) | bytes) % 4 != 0)
    return false;
  for (std::size_t at = 0; at < bytes; at += 4) {
    if (read_bytes<std::uint32_t>(a + at) != read_bytes<std::uint32_t>(b + at)) return false;
  }
  return true;
}

}  // namespace

std::string check_records(Context& context, const std::vector<Strip>& input, const std::vector<Strip>& output,
                          std::size_t n, const std::uint32_t* order) {
  const ArenaScope scope(context.arena);
  const Strip* expected = upload(context, std::span(input));
  const Strip* actual = upload(context, std::span(output));
  const std::size_t fields = input.size();
  const std::uint64_t wrong = least(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) -> std::uint64_t {
    const std::size_t source = order != nullptr ? order[i] : i;
    for (std::size_t f = 0; f < fields; ++f) {
      const std::byte* found = actual[f].at(i);
      if (same_words(expected[f].at(source), found, expected[f].bytes)) continue;
      if (!expected[f].holds(source, found)) return i * fields + f;
    }
    return no_index;
  });
  if (wrong == no_index) return {};

  const std::uint64_t position = wrong / fields;
  const std::uint64_t source = order != nullptr ? download(context, order + position, 1).front() : position;
  return "output " + std::to_string(position) + " should be input " + std::to_string(source) +
         ", but field " + std::to_string(wrong % fields) + " differs";
}

std::string check_maxima(const std::vector<RightMaximum>& right, const std::vector<Maximum>& found) {
  for (std::size_t f = 0; f < right.size(); ++f) {
    const std::string which = "the maximum of field " + std::to_string(f);
    if (found.at(f).index != right[f].answer.index) {
      return which + " is at " + std::to_string(right[f].answer.index) + ", not " +
             std::to_string(found[f].index);
    }
    if (std::memcmp(&found[f].bits, &right[f].bits, right[f].bytes) != 0) {
      return which + " has the right index but not that element's value";
    }
  }
  return {};
}

std::uint32_t word_checksum(Context& context, const std::byte* memory, std::size_t bytes) {
  constexpr std::size_t lanes = std::size_t{1} << 16U;
  const ArenaScope scope(context.arena);
  auto* sums = context.arena.take<std::uint32_t>(lanes);
  for_each_index(context, lanes, [=] LAYOUTBENCH_KERNEL(std::size_t lane) {
    std::uint32_t sum = 0;
    for (std::size_t word = lane; word < bytes / 4; word += lanes)
      sum ^= read_bytes<std::uint32_t>(memory + 4 * word);
    sums[lane] = sum;
  });
  const std::vector<std::uint32_t> all = download(context, sums, lanes);
  return std::reduce(all.begin(), all.end(), std::uint32_t{0}, std::bit_xor<>{});
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
