#include "benchmarks/data/host_keys.hpp"

#include <memory>

#include "benchmarks/data/generate.hpp"

namespace layoutbench {

std::vector<std::uint64_t> host_keys(std::string_view kind, unsigned bits, std::uint64_t n,
                                     std::uint64_t seed) {
  // Room for the two further arrays of an ordered kind; pages that stay untouched cost nothing.
  const std::size_t bytes = 3 * (n * sizeof(std::uint64_t) + Arena::alignment);
  const auto memory = std::make_unique_for_overwrite<std::byte[]>(bytes);
  Context context{Arena({memory.get(), bytes})};
  return download(context, generate_keys(context, kind, bits, n, seed), n);
}

}  // namespace layoutbench
