// Records on the GPU in any layout, at a chosen misalignment, between guard bytes.
#pragma once

#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <vector>

#include <layoutbench/aosoa.hpp>
#include <layoutbench/soa.hpp>
#include <layoutbench/workspace.cuh>

namespace layoutbench::testing {

class GpuTest : public ::testing::Test {
  void SetUp() override {
    int devices = 0;
    if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) GTEST_SKIP() << "no GPU";
  }
};

inline void copy(void* to, const void* from, std::size_t bytes) {
  detail::require_success(cudaMemcpy(to, from, bytes, cudaMemcpyDefault), "copy");
}

// A layout's view of one block of memory. No layout needs more than these bytes.
template <class T>
std::size_t block_bytes(std::size_t size) {
  return (size + 64) * sizeof(T);
}

template <class T>
Aos<T> view_block(std::type_identity<Aos<T>> /*layout*/, char* block, std::size_t size) {
  return {reinterpret_cast<T*>(block), size};
}

template <class T>
Aosoa<T> view_block(std::type_identity<Aosoa<T>> /*layout*/, char* block, std::size_t size) {
  return {block, size};
}

template <class T>
Soa<T> view_block(std::type_identity<Soa<T>> /*layout*/, char* block, std::size_t size) {
  Soa<T> view{{}, size};
  for_each_field<T>([&](auto field, auto column) {
    view.columns[column.index] = block;
    block += (size / 32 + 1) * 32 * field.size;
  });
  return view;
}

template <class V>
class DeviceRecords {
 public:
  using Record = typename V::Record;

  // Starts as poison. `shift` moves the block off the alignment that cudaMalloc gives.
  explicit DeviceRecords(std::size_t size, std::size_t shift = 0)
      : size_(size),
        start_(guard + shift),
        host_(start_ + block_bytes<Record>(size) + guard, poison),
        device_(detail::allocate(host_.size())) {
    copy(device_.get(), host_.data(), host_.size());
  }

  explicit DeviceRecords(const std::vector<Record>& records, std::size_t shift = 0)
      : DeviceRecords(records.size(), shift) {
    upload(records);
  }

  V view() const { return view_of(static_cast<char*>(device_.get())); }

  void upload(const std::vector<Record>& records) {
    const V mirror = view_of(host_.data());
    for (std::size_t i = 0; i < size_; ++i) mirror.store(i, records[i]);
    copy(device_.get(), host_.data(), host_.size());
  }

  // Fails the test if anything outside the view was written.
  std::vector<Record> download() {
    copy(host_.data(), device_.get(), host_.size());
    const V mirror = view_of(host_.data());
    std::vector<Record> records;
    records.reserve(size_);
    for (std::size_t i = 0; i < size_; ++i) records.push_back(mirror.load(i));
    for (const Region& region : mirror.regions())
      std::memset(const_cast<void*>(region.begin), poison, region.bytes);
    EXPECT_EQ(std::count(host_.begin(), host_.end(), poison), std::ssize(host_)) << "a stray write";
    return records;
  }

 private:
  static constexpr std::size_t guard = 256;
  static constexpr char poison = 0x5a;

  V view_of(char* memory) const { return view_block(std::type_identity<V>{}, memory + start_, size_); }

  std::size_t size_;
  std::size_t start_;
  std::vector<char> host_;
  decltype(detail::allocate(0)) device_;
};

template <class T>
::testing::AssertionResult same_records(const std::vector<T>& actual, const std::vector<T>& expected) {
  if (actual.size() != expected.size()) return ::testing::AssertionFailure() << "the sizes differ";
  for (std::size_t i = 0; i < actual.size(); ++i) {
    bool same = true;
    for_each_field<T>([&](auto field, auto /*column*/) {
      same &= std::memcmp(reinterpret_cast<const char*>(&actual[i]) + field.offset,
                          reinterpret_cast<const char*>(&expected[i]) + field.offset, field.size) == 0;
    });
    if (!same)
      return ::testing::AssertionFailure() << "record " << i << " of " << actual.size() << " differs";
  }
  return ::testing::AssertionSuccess();
}

}  // namespace layoutbench::testing
