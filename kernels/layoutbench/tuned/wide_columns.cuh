// The source and the sink of a large record that is stored in columns. Its items are keys and positions.
#pragma once

#include <layoutbench/tuned/deal.cuh>
#include <layoutbench/tuned/items.cuh>

namespace layoutbench::tuned {

template <class In, class Packed>
struct WideColumns {
  In columns;
  Packed rows;
  u32 size;
  // Null for an input that is too small to be worth a look.
  Routing* routing;

  __device__ Route route() const { return routing != nullptr ? routing->route : Route::pack; }

  // Memory fetches two sectors at a time. So rows of one are packed in their tile's new order, where both
  // are wanted.
  __device__ bool packs_by_bucket() const {
    return Packed::stride == sector_bytes && routing != nullptr && route() == Route::pack;
  }

  // It takes the place of the rows.
  __device__ DealingList dealing_list() const {
    static_assert(Packed::stride >= 2 * sizeof(u32));
    u32* words = rows.template words<u32>(0);
    return {words, words + size};
  }
};

template <class Keys, class Wide>
struct WideSource : KeyedSource<Keys, Positions> {
  Wide wide;

  template <u32 Threads>
  __device__ void prepare(u32 first, u32 count) const {
    if (wide.route() == Route::deal) {
      for (u32 j = threadIdx.x; j < count; j += Threads) wide.dealing_list().clear(first + j);
    } else if (wide.route() == Route::pack && !wide.packs_by_bucket()) {
      pack<Threads>(first, count, [](u32 j) { return j; });
    }
  }

  template <class Tile, class Item>
  __device__ void write(Tile& tile, u32 first, Item* tiles) const {
    const bool by_bucket = wide.packs_by_bucket();
    if (by_bucket) tile.for_each_row([&](u32 k) { row_of(tile.items[k]) = first + tile.places[k]; });
    tile.write(tiles + first);
    if (!by_bucket) return;
    const u16* places = tile.share_places();
    pack<Tile::Shape::threads>(first, tile.size, [places](u32 j) { return places[j]; });
  }

  template <u32 Threads, class Place>
  __device__ void pack(u32 first, u32 count, Place place) const {
    move_records<Threads>(
        wide.columns, wide.rows, count, 0, [&](u32 j) { return first + j; },
        [&](u32 j) { return first + place(j); });
  }
};

template <class Wide, class Out>
struct WideSink {
  static constexpr bool gathers = true;
  Wide wide;
  Out out;

  template <u32 Threads, class ItemAt, class To>
  __device__ void deliver(u32 count, u32 lead, ItemAt item_at, To to) const {
    if (wide.route() == Route::pack) {
      gather<Threads>(wide.rows, out, count, lead, item_at, to);
    } else if (wide.route() == Route::gather) {
      gather<Threads>(wide.columns, out, count, lead, item_at, to);
    } else {
      for_each_in_warps<Threads, 2>(count, lead, [&](u32 j, bool wanted) {
        if (wanted) wide.dealing_list().note(row_of(item_at(j)), to(j));
      });
    }
  }
};

}  // namespace layoutbench::tuned
