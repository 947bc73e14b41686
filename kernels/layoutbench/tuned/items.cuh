// What travels through the passes of a sort. A source makes an item of each record; a sink writes the output.
//
//   a small record            the record itself
//   a pointer or an index     the key's image, then the pointer or index
//   a large record            the key's image, then its position; the sink fetches the record
#pragma once

#include <algorithm>
#include <cstddef>

#include <layoutbench/key.hpp>
#include <layoutbench/pointers.hpp>
#include <layoutbench/tuned/move.cuh>

namespace layoutbench::tuned {

// The view whose records are their own positions.
struct Positions {
  using Record = u32;
  __device__ u32 load(std::size_t i) const { return static_cast<u32>(i); }
};

template <class SortKey, class V>
struct ReadKeys {
  using Key = Image<SortKey, typename V::Record>;
  static constexpr std::size_t bytes_apart = is_pointers<V> ? line_bytes
                                             : is_aos<V>    ? std::min(sizeof(typename V::Record), line_bytes)
                                                            : sizeof(Key);
  SortKey key;
  V view;
  __device__ Key operator()(u32 i) const { return encode(key, view, i); }
};

// Images that were computed beforehand, read in order or through a list of positions.
template <class K>
struct StoredKeys {
  using Key = K;
  static constexpr std::size_t bytes_apart = sizeof(Key);
  const Key* images;
  const u32* order;
  __device__ Key operator()(u32 i) const { return images[order != nullptr ? order[i] : i]; }
};

template <class SortKey, class Record>
struct KeyOfRecord {
  using Key = Image<SortKey, Record>;
  __device__ Key operator()(const WordsFor<Record>& item) const {
    return encode(SortKey{}, same_bytes<Record>(item));
  }
};

template <class K>
struct LeadingKey {
  using Key = K;
  template <class Item>
  __device__ Key operator()(const Item& item) const {
    return sizeof(Key) == 4 ? item.words[0] : static_cast<Key>(u64{item.words[1]} << 32 | item.words[0]);
  }
};

// Where the record of a key and a position lies.
template <class Item>
__device__ auto& row_of(Item& item) {
  return item.words[sizeof(Item) / 4 - 1];
}

// What the first partition does before it reads a tile from a source, and after it has arranged it.
struct PlainSource {
  template <u32 Threads>
  __device__ void prepare(u32 /*first*/, u32 /*count*/) const {}

  template <class Tile, class Item>
  __device__ void write(Tile& tile, u32 first, Item* tiles) const {
    tile.write(tiles + first);
  }
};

template <class In>
struct RecordSource : PlainSource {
  using Item = WordsFor<typename In::Record>;
  In in;

  __device__ Item operator()(u32 i) const { return same_bytes<Item>(load_together(in, i)); }
};

template <class Keys, class In>
struct KeyedSource : PlainSource {
  static constexpr std::size_t key_words = sizeof(typename Keys::Key) / 4;
  using Payload = WordsFor<typename In::Record>;
  using Item = Words<key_words + sizeof(Payload) / 4>;
  Keys keys;
  In in;

  __device__ Item operator()(u32 i) const {
    const auto key = same_bytes<Words<key_words>>(keys(i));
    const auto record = same_bytes<Payload>(load_together(in, i));
    Item item;
    memcpy(item.words, &key, sizeof key);
    memcpy(item.words + key_words, &record, sizeof record);
    return item;
  }
};

// The record begins Offset bytes into the item.
template <class Out, std::size_t Offset>
struct CarriedSink {
  static constexpr bool gathers = false;
  Out out;

  template <u32 Threads, class ItemAt, class To>
  __device__ void deliver(u32 count, u32 lead, ItemAt item_at, To to) const {
    for_each_in_warps<Threads, 2>(count, lead, [&](u32 j, bool wanted) {
      const auto item = item_at(j);
      store_together(out, to(j), wanted, same_bytes<typename Out::Record>(item, Offset));
    });
  }
};

template <u32 Threads, class In, class Out, class ItemAt, class To>
__device__ void gather(const In& in, const Out& out, u32 count, u32 lead, ItemAt item_at, To to) {
  move_records<Threads>(in, out, count, lead, [&](u32 j) { return row_of(item_at(j)); }, to);
}

template <class In, class Out>
struct GatheringSink {
  static constexpr bool gathers = true;
  In in;
  Out out;

  template <u32 Threads, class ItemAt, class To>
  __device__ void deliver(u32 count, u32 lead, ItemAt item_at, To to) const {
    gather<Threads>(in, out, count, lead, item_at, to);
  }
};

}  // namespace layoutbench::tuned
