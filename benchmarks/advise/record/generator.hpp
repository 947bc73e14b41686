// Makes the values of a user's record that no data file gives.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "benchmarks/advise/record/names.hpp"

namespace layoutbench::advise {

// Whole records, by the header's layoutbench_generate if it has one. The same seed gives the same records on
// any number of threads.
void generate_records(std::span<std::byte> records, const Shape& shape, std::uint64_t seed);

// Only these fields: random integers, and floats between 0 and 1.
void generate_fields(std::span<std::byte> records, std::size_t record_bytes,
                     const std::vector<Member>& fields, std::uint64_t seed);

// Gives the key's fields one of the kinds of --keys, as if they were one number.
void generate_keys(std::span<std::byte> records, std::size_t record_bytes, const std::vector<KeyPart>& key,
                   const std::string& kind, std::uint64_t seed);

}  // namespace layoutbench::advise
