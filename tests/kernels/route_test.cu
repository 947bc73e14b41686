#include <type_traits>
#include <utility>

#include "tests/kernels/records.hpp"
#include "tests/kernels/sort_check.cuh"

namespace layoutbench::testing {
namespace {

using Routes = GpuTest;
using tuned::Route;

constexpr auto key = LAYOUTBENCH_FIELD(Wide, key);
using Keys = tuned::ReadKeys<std::remove_const_t<decltype(key)>, Soa<Wide>>;

constexpr Pattern few_and_rare{"few, and a fifth of rare ones",
                               [](Random& r, auto, auto) -> std::uint64_t { return r() % 5 == 0 ? r() : 7; }};
constexpr Pattern few_high_bits{"few, apart only in the upper half",
                                [](Random& r, auto, auto) -> std::uint64_t { return r() % 50 << 40; }};
constexpr Pattern many_high_bits{"many, apart only in the upper half",
                                 [](Random& r, auto, auto) -> std::uint64_t { return r() << 40; }};

TEST_F(Routes, FollowTheKeys) {
  constexpr std::uint32_t size = 20'000;
  const auto scratch = detail::allocate(2 * tuned::scratch_alignment);
  for (const auto& [pattern, expected] : {std::pair{patterns[0], Route::pack},
                                          {many_high_bits, Route::pack},
                                          {few_and_rare, Route::pack},
                                          {patterns[2], Route::deal},
                                          {few_high_bits, Route::deal},
                                          {patterns[5], Route::gather},
                                          {patterns[6], Route::gather}}) {
    const DeviceRecords<Soa<Wide>> in(make_records<Wide>(size, pattern, key));
    auto job = tuned::Job::on_current_device();
    job.start(scratch.get(), nullptr);
    tuned::Routing routing{};
    copy(&routing, tuned::choose_route<Wide>(job, Keys{key, in.view()}, size), sizeof routing);
    EXPECT_EQ(routing.route, expected) << pattern.name;
  }
}

// Each route must also cope with what another left in the scratch.
template <class In, class Out, class Field>
void check_every_route(Field field) {
  using T = typename In::Record;
  for (const std::size_t size : {9 * 1024, 9 * 1024 + 1, 20'015}) {
    auto job = tuned::Job::on_current_device();
    job.tuning.least_routed_bytes = 0;
    DeviceRecords<In> in(size);
    DeviceRecords<Out> out(size);
    const auto call = detail::sort_call(in.view(), out.view(), field);
    const std::size_t bytes = call.scratch_bytes(job);
    const auto scratch = detail::allocate(bytes);
    for (const Pattern& pattern : {patterns[0], patterns[2], patterns[8], patterns[5]}) {
      const auto records = make_records<T>(size, pattern, field);
      in.upload(records);
      call.run({scratch.get(), bytes}, job);
      EXPECT_TRUE(same_records(out.download(), in_order(records, stable_order(records, comparing(field)))))
          << size << " records, " << pattern.name;
    }
  }
}

TEST_F(Routes, SortLongRows) { check_every_route<Soa<Wide>, Soa<Wide>>(key); }

TEST_F(Routes, SortRecordsTooLargeForRegisters) {
  check_every_route<Soa<Huge>, Soa<Huge>>(LAYOUTBENCH_FIELD(Huge, key));
}

TEST_F(Routes, SortShortRowsIntoStructs) {
  check_every_route<Soa<Packed>, Aos<Packed>>(LAYOUTBENCH_FIELD(Packed, time));
}

}  // namespace
}  // namespace layoutbench::testing
