// Chooses how to sort from the key's width, the record's size and the layout.
#pragma once

#include <cstddef>
#include <type_traits>

#include <layoutbench/tuned/bucket_sort.cuh>
#include <layoutbench/tuned/collect_keys.cuh>
#include <layoutbench/tuned/items.cuh>
#include <layoutbench/tuned/small_sort.cuh>
#include <layoutbench/tuned/wide_columns.cuh>

namespace layoutbench::tuned {

// Positions in order, or those of an earlier sort.
struct OrderSoFar {
  using Record = u32;
  const u32* order;
  __device__ u32 load(std::size_t i) const { return order != nullptr ? order[i] : static_cast<u32>(i); }
};

class Sorter {
 public:
  // The count of oversized buckets comes first in the scratch.
  Sorter(Job& job, u32 size) : job_(job), size_(size), oversized_buckets_(job.take<u32>(size > 0 ? 1 : 0)) {}

  // Orders the records of `in` by the keys of `keyed`, which is the same data or what it points to.
  template <class SortKey, class V, class In, class Out>
  void sort(const SortKey& key, const V& keyed, const In& in, const Out& out) {
    using Traits = KeyTraits<SortKey, typename V::Record>;
    using Key = Image<SortKey, typename V::Record>;
    if (size_ == 0) return;
    const ReadKeys<SortKey, V> keys{key, keyed};
    if constexpr (Traits::bits > 64) {
      sort_word_by_word(images(keys), sizeof(Key) / 8, in, out);
    } else if constexpr (Traits::computed) {
      sort_by_images<void>(StoredKeys<Key>{images(keys), nullptr}, in, out);
    } else {
      constexpr bool in_record =
          std::is_same_v<typename V::Record, typename In::Record> && !std::is_same_v<In, Positions>;
      sort_by_images<std::conditional_t<in_record, SortKey, void>>(keys, in, out);
    }
  }

 private:
  // The only call of a key's functor.
  template <class Keys>
  const auto* images(const Keys& keys) {
    return collect_keys(job_, keys, size_, MoveShape::threads);
  }

  // Stable sorts by each word, the least significant first.
  template <class In, class Out>
  void sort_word_by_word(const u64* images, std::size_t words, const In& in, const Out& out) {
    u32* const orders[2] = {job_.take<u32>(size_), job_.take<u32>(size_)};
    const std::size_t used = job_.used;
    const u32* order = nullptr;
    for (std::size_t word = words; word-- > 0; order = orders[word % 2]) {
      job_.used = used;
      const u64* column = images != nullptr ? images + word * size_ : nullptr;
      sort_by_images<void>(StoredKeys<u64>{column, order}, OrderSoFar{order},
                           for_kernels(Aos{orders[word % 2], size_}));
    }
    move(job_, in, out, size_, order);
  }

  // KeyInRecord is void unless the images can be made again from a record of `in`.
  template <class KeyInRecord, class Keys, class In, class Out>
  void sort_by_images(const Keys& keys, const In& in, const Out& out) {
    using Record = typename Out::Record;
    using Key = typename Keys::Key;
    if constexpr (sizeof(Record) <= max_held_bytes) {
      if (size_ <= job_.tuning.small_sort_limit) {
        const Grid grid = SmallRanking<Key>::grid(job_.queue.device, size_);
        const auto all = keys_to_rank(job_, keys, size_);
        job_.launch<small_sort<Keys, In, Out>>(all.start(), grid, all, in, out, oversized_buckets_);
        return;
      }
    }
    if constexpr (!std::is_void_v<KeyInRecord> && sizeof(Record) <= max_item_bytes) {
      run<KeyOfRecord<KeyInRecord, Record>>(keys, RecordSource<In>{{}, in}, CarriedSink<Out, 0>{out});
    } else if constexpr (sizeof(Key) + sizeof(Record) <= max_item_bytes) {
      run<LeadingKey<Key>>(keys, KeyedSource<Keys, In>{{}, keys, in}, CarriedSink<Out, sizeof(Key)>{out});
    } else if constexpr (is_rows<In>) {
      run<LeadingKey<Key>>(keys, KeyedSource<Keys, Positions>{{}, keys, {}}, GatheringSink<In, Out>{in, out});
    } else {
      using Packed = PaddedRows<Record, Key>;
      using Wide = WideColumns<In, Packed>;
      const Packed rows{job_.take<char>(size_ * Packed::stride)};
      const bool worth_asking = size_ * Packed::stride >= job_.tuning.least_routed_bytes;
      const Wide wide{in, rows, size_, worth_asking ? choose_route<Record>(job_, keys, size_) : nullptr};
      run<LeadingKey<Key>>(keys, WideSource<Keys, Wide>{{{}, keys, {}}, wide},
                           WideSink<Wide, Out>{wide, out});
      if (worth_asking) deal(job_, wide, out);
    }
  }

  template <class KeyOf, class Keys, class Source, class Sink>
  void run(const Keys& keys, const Source& source, const Sink& sink) {
    bucket_sort<KeyOf>(job_, keys, source, sink, size_, oversized_buckets_);
  }

  Job& job_;
  u32 size_;
  u32* oversized_buckets_;
};

}  // namespace layoutbench::tuned
