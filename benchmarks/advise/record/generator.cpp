#include "benchmarks/advise/record/generator.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "benchmarks/data/host_keys.hpp"

namespace layoutbench::advise {
namespace {

constexpr std::size_t block_records = 4096;  // Each block has its own stream of random numbers.

template <class Fill>
void for_each_record(std::span<std::byte> records, std::size_t record_bytes, std::uint64_t seed, Fill fill) {
  const std::size_t n = records.size() / record_bytes;
#pragma omp parallel for schedule(dynamic)
  for (std::size_t start = 0; start < n; start += block_records) {
    std::mt19937_64 random(seed * n + start);
    for (std::size_t i = start; i < std::min(n, start + block_records); ++i) {
      fill(&records[i * record_bytes], i, random);
    }
  }
}

int bits_of(const Member& field) {
  return field.kind == Kind::boolean ? 1 : static_cast<int>(8 * field.bytes);
}

// Stores the value that lies `rank` steps above the field's least, out of 2^bits. Floats span 0 to 1.
void store_rank(std::byte* record, const Member& field, std::uint64_t rank, int bits) {
  const double share = static_cast<double>(rank) / std::ldexp(1.0, bits);
  constexpr double half_one = 0x3c00;  // The bits of positive floats rise with their values.
  constexpr double bfloat_one = 0x3f80;
  if (field.kind == Kind::signed_integer) {
    rank -= std::uint64_t{1} << (bits - 1);
  } else if (field.kind == Kind::bfloat || (field.kind == Kind::floating && field.bytes == 2)) {
    rank = static_cast<std::uint64_t>(share * (field.kind == Kind::bfloat ? bfloat_one : half_one));
  } else if (field.kind == Kind::floating) {
    rank = field.bytes == sizeof(float) ? std::bit_cast<std::uint32_t>(static_cast<float>(share))
                                        : std::bit_cast<std::uint64_t>(share);
  }
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(record + field.offset, &rank, field.bytes);
}

void store_random(std::byte* record, const Member& field, std::uint64_t random) {
  if (field.is_number()) {
    store_rank(record, field, random >> (64 - bits_of(field)), bits_of(field));
    return;
  }
  // Digits: readable as text, and finite as floats.
  for (std::size_t i = 0; i < field.bytes; ++i) {
    record[field.offset + i] =
        static_cast<std::byte>('0' + (std::rotr(random, static_cast<int>(3 * i)) & 7U));
  }
}

}  // namespace

void generate_records(std::span<std::byte> records, const Shape& shape, std::uint64_t seed) {
  const std::size_t n = records.size() / shape.bytes;
  for_each_record(records, shape.bytes, seed, [&](std::byte* record, std::size_t i, std::mt19937_64& random) {
    std::memset(record, 0, shape.bytes);
    for (const Member& field : shape.scalars) store_random(record, field, random());
    if (shape.generate != nullptr) shape.generate(record, i, n, random);
  });
}

void generate_fields(std::span<std::byte> records, std::size_t record_bytes,
                     const std::vector<Member>& fields, std::uint64_t seed) {
  for_each_record(records, record_bytes, seed, [&](std::byte* record, std::size_t, std::mt19937_64& random) {
    for (const Member& field : fields) store_random(record, field, random());
  });
}

void generate_keys(std::span<std::byte> records, std::size_t record_bytes, const std::vector<KeyPart>& key,
                   const std::string& kind, std::uint64_t seed) {
  // The fields share 64 bits, the most significant first. Any that come after those are constant.
  std::vector<int> widths;
  int bits = 0;
  for (const KeyPart& part : key) {
    widths.push_back(std::min(bits_of(part.member), 64 - bits));
    bits += widths.back();
  }
  const std::vector<std::uint64_t> keys =
      host_keys(kind, static_cast<unsigned>(bits), records.size() / record_bytes, seed);
  for_each_record(records, record_bytes, seed, [&](std::byte* record, std::size_t i, std::mt19937_64&) {
    std::uint64_t rest = keys[i] << (64 - bits);
    for (std::size_t part = 0; part < key.size(); ++part) {
      const int width = std::max(widths[part], 1);
      store_rank(record, key[part].member, (key[part].descending ? ~rest : rest) >> (64 - width), width);
      rest = rest << (width - 1) << 1U;
    }
  });
}

}  // namespace layoutbench::advise
