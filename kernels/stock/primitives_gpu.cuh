// Include primitives.hpp instead. Nothing here allocates device memory or waits for the GPU.
#pragma once

#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/sort.h>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cuda/std/tuple>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "kernels/method.hpp"

namespace layoutbench::inline on_gpu {

// CUB's two steps: ask how much scratch, then run.
template <class Call>
void call_cub(Context& context, Call call) {
  const ArenaScope scope(context.arena);
  std::size_t bytes = 0;
  check_cuda(call(nullptr, bytes), "to size CUB's scratch");
  check_cuda(call(context.arena.take_bytes(bytes), bytes), "in CUB");
}

template <class Wide, class = std::make_index_sequence<sizeof(Wide) / 8>>
struct WordDecomposer;
template <class Wide, std::size_t... Word>
struct WordDecomposer<Wide, std::index_sequence<Word...>> {
  __host__ __device__ auto operator()(Wide& image) const { return cuda::std::tie(image.words[Word]...); }
};

// Past this, CUB's radix sort runs out of shared memory.
inline constexpr std::size_t most_radix_key_bytes = 32;

// Calls SortPairs on `buffers`, in either of its two forms.
template <bool Reversed, class Key, class... Buffers>
void radix_sort_pairs(Context& context, std::size_t n, BitRange bits, Buffers&... buffers) {
  const auto count = static_cast<std::uint32_t>(n);
  cudaStream_t stream = stream_of(context);
  call_cub(context, [&](void* scratch, std::size_t& bytes) {
    using Sort = cub::DeviceRadixSort;
    if constexpr (!std::is_arithmetic_v<Key>) {
      return Sort::SortPairs(scratch, bytes, buffers..., count, WordDecomposer<Key>{}, bits.begin, bits.end,
                             stream);
    } else if constexpr (Reversed) {
      return Sort::SortPairsDescending(scratch, bytes, buffers..., count, bits.begin, bits.end, stream);
    } else {
      return Sort::SortPairs(scratch, bytes, buffers..., count, bits.begin, bits.end, stream);
    }
  });
}

// A stable sort that leaves its input alone.
template <bool Reversed, class Key, class Value>
void sort_pairs(Context& context, const Key* keys, Key* sorted_keys, const Value* values,
                Value* sorted_values, std::size_t n, BitRange bits) {
  if constexpr (sizeof(Key) > most_radix_key_bytes) {
    copy_memory(context, sorted_keys, keys, n * sizeof(Key));
    copy_memory(context, sorted_values, values, n * sizeof(Value));
    thrust::stable_sort_by_key(policy(context), sorted_keys, sorted_keys + n, sorted_values);
  } else {
    radix_sort_pairs<Reversed, Key>(context, n, bits, keys, sorted_keys, values, sorted_values);
  }
}

// A stable sort that overwrites both arrays, which saves scratch. Returns the positions in key order.
template <class Key>
const std::uint32_t* sort_indices(Context& context, Key* keys, std::uint32_t* positions, std::size_t n,
                                  BitRange bits) {
  if constexpr (sizeof(Key) > most_radix_key_bytes) {
    thrust::stable_sort_by_key(policy(context), keys, keys + n, positions);
    return positions;
  } else {
    cub::DoubleBuffer<Key> key_buffers(keys, context.arena.take<Key>(n));
    cub::DoubleBuffer<std::uint32_t> position_buffers(positions, context.arena.take<std::uint32_t>(n));
    radix_sort_pairs<false, Key>(context, n, bits, key_buffers, position_buffers);
    return position_buffers.Current();
  }
}

// Sorts whole records by the fields that the decomposer picks out.
template <bool Reversed, class T, class Decomposer>
void sort_decomposed(Context& context, const T* in, T* out, std::size_t n, Decomposer decomposer,
                     BitRange bits) {
  const auto count = static_cast<std::uint32_t>(n);
  cudaStream_t stream = stream_of(context);
  call_cub(context, [&](void* scratch, std::size_t& bytes) {
    using Sort = cub::DeviceRadixSort;
    if constexpr (Reversed) {
      return Sort::SortKeysDescending(scratch, bytes, in, out, count, decomposer, bits.begin, bits.end,
                                      stream);
    } else {
      return Sort::SortKeys(scratch, bytes, in, out, count, decomposer, bits.begin, bits.end, stream);
    }
  });
}

// The reductions end by calling finish(0, result) on the device, within their last kernel.

// The result is the first i with the greatest read(i).
template <class Read, class Finish>
void arg_max(Context& context, std::size_t n, Read read, Finish finish) {
  auto* greatest = context.arena.take<decltype(read(0))>(1);
  call_cub(context, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceReduce::ArgMax(scratch, bytes, thrust::make_transform_iterator(indices(), read),
                                     greatest, thrust::make_tabulate_output_iterator(finish),
                                     static_cast<std::int64_t>(n), stream_of(context));
  });
}

// For n below 2^32.
template <class Read, class Combine, class Total, class Finish>
void transform_reduce(Context& context, std::size_t n, Read read, Combine combine, Total start,
                      Finish finish) {
  call_cub(context, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceReduce::TransformReduce(
        scratch, bytes, indices<std::uint32_t>(), thrust::make_tabulate_output_iterator(finish),
        static_cast<std::uint32_t>(n), combine, read, start, stream_of(context));
  });
}

}  // namespace layoutbench::inline on_gpu
