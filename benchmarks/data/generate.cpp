#include "benchmarks/data/generate.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "benchmarks/data/key_kinds.hpp"
#include "kernels/stock/primitives.hpp"

namespace layoutbench::inline LAYOUTBENCH_BACKEND {
namespace {

void sort_and_arrange(Context& context, KeyRecipe recipe, std::uint64_t* keys) {
  const ArenaScope scope(context.arena);
  const std::uint64_t n = recipe.n;
  if (n >> 32U != 0) throw Unsupported("ordered keys are made for at most 2^32 - 1 records");
  auto* ascending = context.arena.take<std::uint64_t>(n);
  sort_pairs<false>(context, keys, ascending, keys, context.arena.take<std::uint64_t>(n), n,
                    {0, static_cast<int>(recipe.bits)});
  for_each_index(context, n,
                 [=] LAYOUTBENCH_KERNEL(std::size_t i) { keys[i] = recipe.arrange(ascending, i); });
}

// Every record gets a payload of its own, so that the checks notice when equal keys change places.
void fill_with_noise(Context& context, std::byte* memory, std::size_t bytes, std::uint64_t seed) {
  auto* words = reinterpret_cast<std::uint64_t*>(memory);
  for_each_index(context, (bytes + 7) / 8,
                 [=] LAYOUTBENCH_KERNEL(std::size_t i) { words[i] = Random(seed, i).next(); });
}

// A float is its key scaled to the range from 0 to 1, which keeps the keys' order.
void write_keys(Context& context, const std::uint64_t* keys, std::uint64_t n, std::byte* first,
                std::size_t stride, const FieldInfo& field) {
  const bool is_float = field.type == "f32";
  const bool is_long = field.type == "u64";
  if (!is_float && !is_long && field.type != "u32") {
    throw std::invalid_argument("only fields of type u32, u64 and f32 are generated, not " + field.type);
  }
  for_each_index(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) {
    void* target = first + i * stride;
    if (is_float) {
      *static_cast<float*>(target) = static_cast<float>(keys[i]) * 0x1p-32F;
    } else if (is_long) {
      *static_cast<std::uint64_t*>(target) = keys[i];
    } else {
      *static_cast<std::uint32_t*>(target) = static_cast<std::uint32_t>(keys[i]);
    }
  });
}

}  // namespace

std::uint64_t* generate_keys(Context& context, std::string_view kind, unsigned bits, std::uint64_t n,
                             std::uint64_t seed) {
  const auto* found = std::ranges::find(key_kind_names, kind);
  if (found == key_kind_names.end())
    throw InputError("there are no keys of kind '" + std::string(kind) + "'");
  const KeyRecipe recipe{static_cast<KeyKind>(found - key_kind_names.begin()), bits, n, seed};

  auto* keys = context.arena.take<std::uint64_t>(n);
  for_each_index(context, n, [=] LAYOUTBENCH_KERNEL(std::size_t i) { keys[i] = recipe.draw(i); });
  if (recipe.needs_sorting() && n > 0) sort_and_arrange(context, recipe, keys);
  return keys;
}

const std::byte* load_records(Context& context, const Subject& subject, const CaseName& input,
                              std::uint64_t seed) {
  const RecordInfo& record = subject.record;
  std::byte* records = context.arena.take_bytes(input.n, record.bytes);
  if (subject.host_records) {
    const std::span<const std::byte> given = subject.host_records(input.keys, input.n, seed);
    if (given.size() < input.n * record.bytes) throw InputError("there are fewer records than --n asks for");
    copy_memory(context, records, given.data(), input.n * record.bytes);
    wait_for(context);
    return records;
  }

  fill_with_noise(context, records, input.n * record.bytes, Random(seed, no_index).next());
  for (const FieldInfo& field : record.fields) {
    if (!record.key.empty() && std::ranges::count(record.key, field.name) == 0) continue;
    const ArenaScope scope(context.arena);
    const std::uint64_t* keys = generate_keys(context, input.keys, 8 * static_cast<unsigned>(field.bytes),
                                              input.n, Random(seed, field.offset).next());
    write_keys(context, keys, input.n, records + field.offset, record.bytes, field);
  }
  return records;
}

}  // namespace layoutbench::inline LAYOUTBENCH_BACKEND
