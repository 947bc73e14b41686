// Streams, graphs, and what a call does with memory that it cannot use.
#include <gmock/gmock.h>

#include <layoutbench/layoutbench.cuh>

#include "tests/kernels/device_records.cuh"
#include "tests/kernels/records.hpp"
#include "tests/kernels/reference.hpp"

namespace layoutbench::testing {
namespace {

using Workspaces = GpuTest;
constexpr auto key = LAYOUTBENCH_FIELD(Pair, key);

// Sorts and then finds the greatest key, on a stream of its own.
class Pipeline {
 public:
  explicit Pipeline(std::size_t size)
      : in_(size),
        out_(size),
        bytes_(
            std::max(sort_scratch_bytes(in_.view(), out_.view(), key), max_scratch_bytes(out_.view(), key))) {
    EXPECT_EQ(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking), cudaSuccess);
  }
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline() { cudaStreamDestroy(stream_); }

  cudaStream_t stream() const { return stream_; }

  void fill(const Pattern& pattern) {
    records_ = make_records<Pair>(in_.view().size, pattern, key);
    in_.upload(records_);
    EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  }

  void enqueue() {
    const Workspace workspace{scratch_.get(), bytes_, stream_};
    sort(workspace, in_.view(), out_.view(), key);
    max(workspace, out_.view(), static_cast<Greatest*>(greatest_.get()), key);
  }

  void check() {
    ASSERT_EQ(cudaStreamSynchronize(stream_), cudaSuccess);
    const auto less = [](Pair a, Pair b) { return a.key < b.key; };
    std::stable_sort(records_.begin(), records_.end(), less);
    EXPECT_TRUE(same_records(out_.download(), records_));
    std::uint64_t index = 0;
    copy(&index, &cuda::std::get<0>(*static_cast<Greatest*>(greatest_.get())).index, sizeof index);
    EXPECT_EQ(index, std::max_element(records_.begin(), records_.end(), less) - records_.begin());
  }

 private:
  using Greatest = Extrema<Aos<Pair>, LAYOUTBENCH_FIELD_TYPE(Pair, key)>;

  std::vector<Pair> records_;
  DeviceRecords<Aos<Pair>> in_;
  DeviceRecords<Aos<Pair>> out_;
  std::size_t bytes_;
  decltype(detail::allocate(0)) scratch_ = detail::allocate(bytes_);
  decltype(detail::allocate(0)) greatest_ = detail::allocate(sizeof(Greatest));
  cudaStream_t stream_ = nullptr;
};

// The strictest capture fails on any allocation or wait.
TEST_F(Workspaces, AGraphReplaysOnOtherData) {
  for (const std::size_t size : {3000, 200'000, 2'100'000}) {
    Pipeline pipeline(size);
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t replay = nullptr;
    ASSERT_EQ(cudaStreamBeginCapture(pipeline.stream(), cudaStreamCaptureModeGlobal), cudaSuccess);
    pipeline.enqueue();
    ASSERT_EQ(cudaStreamEndCapture(pipeline.stream(), &graph), cudaSuccess);
    ASSERT_EQ(cudaGraphInstantiate(&replay, graph), cudaSuccess);
    for (const Pattern& pattern : {patterns[0], patterns[2], patterns[3]}) {
      pipeline.fill(pattern);
      ASSERT_EQ(cudaGraphLaunch(replay, pipeline.stream()), cudaSuccess);
      pipeline.check();
    }
    cudaGraphExecDestroy(replay);
    cudaGraphDestroy(graph);
  }
}

TEST_F(Workspaces, TwoStreamsRunAtOnce) {
  Pipeline large(2'000'003);
  Pipeline small(150'000);
  large.fill(patterns[0]);
  small.fill(patterns[3]);
  for (int round = 0; round < 10; ++round) {
    large.enqueue();
    small.enqueue();
  }
  large.check();
  small.check();
}

template <class Call>
void expect_refusal(Call call, const char* cause) {
  EXPECT_THAT(call, ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause)));
  EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
}

TEST_F(Workspaces, UnusableMemoryIsRefusedAndNothingIsWritten) {
  constexpr std::size_t size = 10'000;
  auto records = make_records<Pair>(size, patterns[0]);
  DeviceRecords<Aos<Pair>> data(records);
  const DeviceRecords<Aos<Pair>> other(size);
  const Aos<Pair> in = data.view();
  const Aos<Pair> out = other.view();
  const std::size_t bytes = sort_scratch_bytes(in, out, key);
  const auto scratch = detail::allocate(bytes);

  expect_refusal([&] { sort(records, out, key); }, "the input is a host pointer");
  expect_refusal([&] { sort(in, records, key); }, "the output is a host pointer");
  expect_refusal([&] { max(records, key); }, "the input is a host pointer");
  expect_refusal([&] { sort(Aos<Pair>{nullptr, size}, out, key); }, "the input is a null pointer");
  expect_refusal([&] { sort({scratch.get(), bytes - 1}, in, out, key); }, "too little scratch");
  expect_refusal([&] { sort(in, in, key); }, "overlaps");
  expect_refusal([&] { convert(Aos{in.data + 99, 100}, Aos{in.data, 100}); },
                 "the input overlaps the output");
  expect_refusal(
      [&] { sort({scratch.get(), bytes}, Aos{static_cast<Pair*>(scratch.get()) + 8, size}, out, key); },
      "the input overlaps the scratch");
  expect_refusal([&] { sort(in, Aos{out.data, size - 1}, key); }, "differ in size: 10000 and 9999");
  expect_refusal([&] { max(Aos{reinterpret_cast<Pair*>(reinterpret_cast<char*>(in.data) + 1), 9}, key); },
                 "not aligned");
  EXPECT_TRUE(same_records(data.download(), records));
}

TEST(Limits, TooManyRecordsAreRefusedWithoutAGpu) {
  const Aos<Pair> endless{nullptr, max_sort_size + 1};
  EXPECT_THAT([&] { sort(endless, endless, key); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("at most 2^32 - 1")));
}

}  // namespace
}  // namespace layoutbench::testing
