// Checks one way of sorting against the standard library, on every path that the sort can take.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include <layoutbench/sort.cuh>

#include "tests/kernels/device_records.cuh"
#include "tests/kernels/reference.hpp"

namespace layoutbench::testing {

// Paths that only large inputs, rare samples or older GPUs take are forced at small sizes.
struct Path {
  const char* name;
  std::vector<std::size_t> sizes;
  void (*force)(tuned::Job& job);
};

inline void pretend_sm75(tuned::Job& job) {
  job.queue.device.shared_bytes_per_block = job.queue.device.shared_bytes_per_multiprocessor = 64 << 10;
  job.queue.device.has_sm90_features = false;
}

inline const std::array paths{
    Path{"one launch", {0, 1, 2, 31, 32, 33, 1023, 1025, 4095, 4096, 4097, 8191, 8192}, [](tuned::Job&) {}},
    Path{"one partition", {8193, 16384, 16385, 70'001}, [](tuned::Job&) {}},
    Path{"one partition of little",
         {1, 2, 511, 512, 513, 1500},
         [](tuned::Job& job) { job.tuning.small_sort_limit = 0; }},
    Path{"collected keys, and tiles of five rows",
         {33, 2500, 9001},
         [](tuned::Job& job) {
           job.queue.device.multiprocessors = 2;
           job.tuning.most_reread_bytes = 0;
         }},
    Path{"full tiles and buckets",
         {4096 * 4, 5120 * 4 + 1, 6144 * 3 - 1, 6144 * 4},
         [](tuned::Job& job) {
           job.queue.device.multiprocessors = 1;
           job.tuning.without_cells_limit = 0;
           job.tuning.least_routed_bytes = 0;
         }},
    Path{"two and three partitions",
         {40'000, 6144 * 12, 100'003},
         [](tuned::Job& job) {
           job.tuning.widest_level = 4;
           job.tuning.least_routed_bytes = 0;
         }},
    Path{"oversized buckets",
         {20'000, 90'001},
         [](tuned::Job& job) {
           job.queue.device.multiprocessors = 1;
           job.tuning.widest_level = 3;
           job.tuning.headroom = job.tuning.single_level_headroom = 0.5F;
         }},
    Path{"sm_75", {50'001}, pretend_sm75},
    Path{"sm_75 with two partitions",
         {60'001},
         [](tuned::Job& job) {
           pretend_sm75(job);
           job.tuning.widest_level = 8;
         }},
};

// Runs a call with exactly the scratch that it asks for, misaligned. Returns the oversized buckets.
template <class Call>
std::uint32_t run_on(const Path& path, const Call& call) {
  auto job = tuned::Job::on_current_device();
  path.force(job);
  const std::size_t bytes = call.scratch_bytes(job);
  const auto scratch = detail::allocate(bytes + 1);
  const Workspace workspace{static_cast<char*>(scratch.get()) + 1, bytes};
  call.run(workspace, job);
  return oversized_buckets(workspace);
}

// Each path and size gets this many patterns, in turn. LAYOUTBENCH_TEST_PATTERNS=13 gives it all of them.
inline std::size_t patterns_per_size() {
  const char* wanted = std::getenv("LAYOUTBENCH_TEST_PATTERNS");  // NOLINT(concurrency-mt-unsafe)
  return wanted != nullptr ? std::stoul(wanted) : 4;
}

// Calls check(path, size, pattern, misaligned) until one fails.
inline void for_each_case(const std::function<void(const Path&, std::size_t, const Pattern&, bool)>& check) {
  std::size_t turn =
      std::hash<std::string>{}(::testing::UnitTest::GetInstance()->current_test_info()->name());
  for (const Path& path : paths) {
    for (const std::size_t size : path.sizes) {
      for (std::size_t i = 0; i < patterns_per_size() && !::testing::Test::HasFailure(); ++i, ++turn) {
        const Pattern& pattern = patterns.at(turn % patterns.size());
        SCOPED_TRACE(std::string(path.name) + ", " + std::to_string(size) + " records, " + pattern.name);
        check(path, size, pattern, turn % 2 == 1);
      }
    }
  }
}

template <class In, class Out = In, class Key, class Compare, class... Fields>
void check_sort(Key key, Compare compare, Fields... key_fields) {
  using T = typename In::Record;
  for_each_case([&](const Path& path, std::size_t size, const Pattern& pattern, bool misaligned) {
    const auto records = make_records<T>(size, pattern, key_fields...);
    // A packed struct's columns need more alignment than the struct.
    const std::size_t shift = !misaligned                 ? 0
                              : is_aos<In> && is_aos<Out> ? alignof(T)
                                                          : std::max<std::size_t>(alignof(T), 8);
    DeviceRecords<In> in(records, shift);
    DeviceRecords<Out> out(size, shift);
    run_on(path, detail::sort_call(in.view(), out.view(), key));
    EXPECT_TRUE(same_records(out.download(), in_order(records, stable_order(records, compare))));
    EXPECT_TRUE(same_records(in.download(), records)) << "the input changed";
  });
}

template <class F>
auto comparing(F field) {
  return [field](const auto& a, const auto& b) {
    return compare_values(read_field(field, &a), read_field(field, &b));
  };
}

template <class In, class Out = In, class F>
void check_sort_by_field(F field) {
  check_sort<In, Out>(field, comparing(field), field);
}

}  // namespace layoutbench::testing
