// Moves records between any two layouts so that both sides use whole memory sectors.
#pragma once

#include <cstddef>
#include <utility>

#include <layoutbench/tuned/job.cuh>
#include <layoutbench/tuned/words.cuh>

namespace layoutbench::tuned {

// A lane works on a whole record, but a row is best moved by neighbouring lanes, a word each.
// So the lanes of a group take their rows in turn, and exchange words.
template <class Word, std::size_t Stride>
struct RowWords {
  static constexpr u32 count = Stride / sizeof(Word);
  static constexpr u32 group = Stride <= 16 || sizeof(Word) < 4  ? 1
                               : count < 4                       ? 2
                               : count < 8 || sizeof(Word) == 16 ? 4
                                                                 : 8;
  static constexpr u32 padded = divide_up(count, group) * group;

  Word words[padded];

  // Visits each word that this lane moves, with the lane of the group whose row it is in and its place there.
  template <class Visit>
  __device__ void for_each_moved(Visit visit) {
#pragma unroll
    for (u32 i = 0; i < padded; ++i) {
      const u32 place = i / group * group + lane_id() % group;
      if (i < count / group * group || place < count) visit(words[i], i % group, place);
    }
  }

  __device__ void transpose() {
    if constexpr (group > 1) {
#pragma unroll
      for (u32 distance = 1; distance < group; distance *= 2) {
        const bool upper = (lane_id() & distance) != 0;
#pragma unroll
        for (u32 i = 0; i < padded; ++i) {
          if ((i & distance) != 0) continue;
#pragma unroll
          for (u32 w = 0; w < sizeof(Word) / 4; ++w) {
            u32& low = words[i].words[w];
            u32& high = words[i | distance].words[w];
            const u32 got = __shfl_xor_sync(all_lanes, upper ? low : high, static_cast<int>(distance));
            low = upper ? got : low;
            high = upper ? high : got;
          }
        }
      }
    }
  }

  template <class T>
  __device__ static void share(T mine, T (&shared)[group]) {
#pragma unroll
    for (u32 lane = 0; lane < group; ++lane) {
      shared[lane] = group == 1 ? mine : __shfl_sync(all_lanes, mine, static_cast<int>(lane), group);
    }
  }
};

template <std::size_t Width, class R, class Index>
__device__ typename R::Record load_row(const R& rows, Index i) {
  using Word = Access<Width>;
  RowWords<Word, R::stride> row{};
  Index indices[row.group];
  row.share(i, indices);
  row.for_each_moved(
      [&](Word& word, u32 lane, u32 place) { word = rows.template words<Word>(indices[lane])[place]; });
  row.transpose();
  return same_bytes<typename R::Record>(row);
}

template <std::size_t Width, class R, class Index>
__device__ void store_row(const R& rows, Index i, bool wanted, const typename R::Record& record) {
  using Word = Access<Width>;
  constexpr Index nowhere = ~Index{0};
  auto row = same_bytes<RowWords<Word, R::stride>>(record);
  Index indices[row.group];
  row.share(wanted ? i : nowhere, indices);
  row.transpose();
  row.for_each_moved([&](const Word& word, u32 lane, u32 place) {
    if (indices[lane] != nowhere) rows.template words<Word>(indices[lane])[place] = word;
  });
}

// All lanes of a warp call these two together.
template <class V, class Index>
__device__ typename V::Record load_together(const V& view, Index i) {
  if constexpr (is_rows<V>) {
    return view.allows_widest() ? load_row<V::widest>(view, i) : load_row<V::surest>(view, i);
  } else {
    return view.load(i);
  }
}

template <class V, class Index>
__device__ void store_together(const V& view, Index i, bool wanted, const typename V::Record& record) {
  if constexpr (is_rows<V>) {
    view.allows_widest() ? store_row<V::widest>(view, i, wanted, record)
                         : store_row<V::surest>(view, i, wanted, record);
  } else if (wanted) {
    view.store(i, record);
  }
}

// Calls visit(j, wanted) for j up to count, in whole warps. They begin `lead` early, which aligns their
// stores.
template <u32 Threads, u32 Unroll, class Visit>
__device__ void for_each_in_warps(u32 count, u32 lead, Visit visit) {
#pragma unroll Unroll
  for (u32 first = warp_id() * 32; first < count + lead; first += Threads) {
    const u32 j = first + lane_id() - lead;
    visit(j < count ? j : 0, j < count);
  }
}

template <u32 Threads, std::size_t Width, class In, class Out, class From, class To>
__device__ void move_words(const In& in, const Out& out, u32 count, From from, To to) {
  using Word = Access<Width>;
  constexpr u32 per_record = sizeof(typename Out::Record) / Width;
  constexpr u32 in_flight = Width == 16 ? 4 : 8;
  const u32 total = count * per_record;
#pragma unroll 1
  for (u32 first = threadIdx.x % Threads; first < total; first += in_flight * Threads) {
    Word words[in_flight];
#pragma unroll
    for (u32 k = 0; k < in_flight; ++k) {
      const u32 w = min(first + k * Threads, total - 1);
      words[k] = in.template words<Word>(from(w / per_record))[w % per_record];
    }
#pragma unroll
    for (u32 k = 0; k < in_flight; ++k) {
      const u32 w = first + k * Threads;
      if (w < total) out.template words<Word>(to(w / per_record))[w % per_record] = words[k];
    }
  }
}

// One field of a view, as rows of its own.
template <class V, class F, class C>
struct FieldRows {
  using Record = typename F::Type;
  const V& view;

  template <class Word>
  __device__ Word* words(std::size_t i) const {
    if constexpr (is_rows<V>) {
      return reinterpret_cast<Word*>(view.template words<char>(i) + F::offset);
    } else {
      return reinterpret_cast<Word*>(view.address(C{}, i));
    }
  }
};

// A lane moves the short fields of one record, and its warp shares the long ones, a word each.
template <u32 Threads, class In, class Out, class From, class To>
__device__ void move_fields(const In& in, const Out& out, u32 count, From from, To to) {
  for (u32 first = warp_id() * 32; first < count; first += Threads) {
    const u32 j = first + lane_id();
    for_each_field<typename Out::Record>(
        [&]<class F, class C>([[maybe_unused]] F field, [[maybe_unused]] C column) {
          if constexpr (F::size >= sector_bytes) {
            move_words<32, widest_access(F::alignment)>(
                FieldRows<In, F, C>{in}, FieldRows<Out, F, C>{out}, min(count - first, 32U),
                [&](u32 k) { return from(first + k); }, [&](u32 k) { return to(first + k); });
          } else if constexpr (is_rows<Out>) {
            if (j < count) write_field(field, out.template words<char>(to(j)), in.get(field, from(j)));
          } else {
            if (j < count) *out.address(column, to(j)) = in.get(field, from(j));
          }
        });
  }
}

template <class T, std::size_t... I>
__host__ __device__ constexpr std::size_t bytes_in_long_fields(std::index_sequence<I...> /*fields*/) {
  return ((FieldAt<T, I>::size >= sector_bytes ? FieldAt<T, I>::size : 0) + ...);
}

// For a record that is too large for registers, and where lanes would mostly write long columns far apart.
template <class Out, class T = typename Out::Record>
__host__ __device__ constexpr bool moves_by_field() {
  if constexpr (Described<T>) {
    return sizeof(T) > max_held_bytes ||
           (!is_rows<Out> &&
            2 * bytes_in_long_fields<T>(std::make_index_sequence<field_count<T>>{}) > sizeof(T));
  } else {
    return false;
  }
}

// A block moves `count` records, the j-th from in[from(j)] to out[to(j)].
template <u32 Threads, class In, class Out, class From, class To>
__device__ void move_records(const In& in, const Out& out, u32 count, u32 lead, From from, To to) {
  using Record = typename Out::Record;
  if constexpr (is_rows<In> && is_rows<Out>) {
    constexpr std::size_t widest = widest_access(sizeof(Record));
    if (in.allows_widest() && out.allows_widest()) {
      move_words<Threads, widest>(in, out, count, from, to);
    } else {
      move_words<Threads, widest_access(alignof(Record))>(in, out, count, from, to);
    }
  } else if constexpr (!moves_by_field<Out>()) {
    for_each_in_warps<Threads, 1>(count, lead, [&](u32 j, bool wanted) {
      store_together(out, to(j), wanted, load_together(in, from(j)));
    });
  } else {
    move_fields<Threads>(in, out, count, from, to);
  }
}

// Reads in order, or through a list of positions.
template <class In, class Out>
__global__ __launch_bounds__(MoveShape::threads,
                             MoveShape::blocks) void move_all(const __grid_constant__ In in,
                                                              const __grid_constant__ Out out,
                                                              const u32* order, std::size_t size) {
  const std::size_t first = std::size_t{blockIdx.x} * MoveShape::capacity;
  const auto count =
      static_cast<u32>(size - first < MoveShape::capacity ? size - first : MoveShape::capacity);
  move_records<MoveShape::threads>(
      in, out, count, 0, [&](u32 j) { return order != nullptr ? std::size_t{order[first + j]} : first + j; },
      [&](u32 j) { return first + j; });
}

template <class In, class Out>
void move(const Job& job, const In& in, const Out& out, std::size_t size, const u32* order = nullptr) {
  const Grid grid{divide_up(size, std::size_t{MoveShape::capacity}), MoveShape::threads};
  job.launch<move_all<In, Out>>(Start::in_order, grid, in, out, order, size);
}

}  // namespace layoutbench::tuned
