// Stable sort and argsort. Each comes in one line, and with a workspace whose size takes the same arguments.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include <layoutbench/convert.cuh>
#include <layoutbench/key.hpp>
#include <layoutbench/tuned/sort.cuh>

namespace layoutbench {

inline constexpr std::size_t max_sort_size = 0xffff'ffff;

namespace detail {

template <class Key, class V>
constexpr bool is_key_of() {
  constexpr bool suits = key_bits<Key, typename V::Record> > 0;
  static_assert(
      suits,
      "layoutbench: a key must be a numeric field of this record, a functor that takes the record and "
      "returns a number, descending(key) or by(keys...)");
  return suits;
}

inline std::uint32_t sortable_size(std::size_t size) {
  if (size > max_sort_size) throw Error("sort takes at most 2^32 - 1 records, not " + std::to_string(size));
  return static_cast<std::uint32_t>(size);
}

template <class In, class Out, class Key>
auto sort_call(In in, Out out, Key key) {
  require_same_size(in.size, out.size, "the input and the output");
  return Call{in.regions(), out.regions(), [=, size = sortable_size(in.size)](tuned::Job& job) {
                if constexpr (can_receive<In, Out>() && is_key_of<Key, In>()) {
                  tuned::Sorter(job, size).sort(key, tuned::without_const(in), elements(in), elements(out));
                }
              }};
}

// Sorts a copy in the scratch back into the data.
template <class V, class Key>
auto sort_call(V data, Key key) {
  return Call{std::array<Region, 0>{}, data.regions(), [=, size = sortable_size(data.size)](tuned::Job& job) {
                if constexpr (can_receive<V, V>() && is_key_of<Key, V>()) {
                  tuned::Sorter sorter(job, size);
                  auto* copy = job.take<typename decltype(elements(data))::Record>(size);
                  const auto in = std::conditional_t<is_pointers<V>, V, Aos<typename V::Record>>{copy, size};
                  tuned::move(job, elements(data), elements(in), size);
                  sorter.sort(key, tuned::without_const(in), elements(in), elements(data));
                }
              }};
}

template <class In, class Order, class Key>
auto argsort_call(In in, Order order, Key key) {
  constexpr bool takes_positions = std::is_same_v<Order, Aos<std::uint32_t>>;
  static_assert(takes_positions, "layoutbench: argsort writes an array of std::uint32_t");
  require_same_size(in.size, order.size, "the input and the order");
  return Call{in.regions(), order.regions(), [=, size = sortable_size(in.size)](tuned::Job& job) {
                if constexpr (takes_positions && is_key_of<Key, In>()) {
                  tuned::Sorter(job, size).sort(key, tuned::without_const(in), tuned::Positions{},
                                                elements(order));
                }
              }};
}

template <class T>
concept NoWorkspace = !std::is_same_v<std::remove_cvref_t<T>, Workspace>;

}  // namespace detail

// Into a second buffer, which may have another layout.
template <detail::NoWorkspace In, class Out, class Key>
void sort(const In& in, Out&& out, Key key) {
  detail::sort_call(view(in), view(out), key).run_and_wait();
}

template <class In, class Out, class Key>
void sort(const Workspace& workspace, const In& in, Out&& out, Key key) {
  detail::sort_call(view(in), view(out), key).run(workspace);
}

template <class In, class Out, class Key>
std::size_t sort_scratch_bytes(const In& in, Out&& out, Key key) {
  return detail::sort_call(view(in), view(out), key).scratch_bytes();
}

// In place, for the price of one more copy.
template <class Data, class Key>
void sort(Data&& data, Key key) {
  detail::sort_call(view(data), key).run_and_wait();
}

template <class Data, class Key>
void sort(const Workspace& workspace, Data&& data, Key key) {
  detail::sort_call(view(data), key).run(workspace);
}

template <class Data, class Key>
std::size_t sort_scratch_bytes(Data&& data, Key key) {
  return detail::sort_call(view(data), key).scratch_bytes();
}

// Writes the input positions in sorted order.
template <class In, class Order, class Key>
void argsort(const In& in, Order&& order, Key key) {
  detail::argsort_call(view(in), view(order), key).run_and_wait();
}

template <class In, class Order, class Key>
void argsort(const Workspace& workspace, const In& in, Order&& order, Key key) {
  detail::argsort_call(view(in), view(order), key).run(workspace);
}

template <class In, class Order, class Key>
std::size_t argsort_scratch_bytes(const In& in, Order&& order, Key key) {
  return detail::argsort_call(view(in), view(order), key).scratch_bytes();
}

// How many buckets of the workspace's last sort took the slow way out. Waits for the stream.
inline std::uint32_t oversized_buckets(const Workspace& workspace) {
  std::uint32_t count = 0;
  if (workspace.bytes == 0) return count;
  detail::require_success(cudaMemcpyAsync(&count, tuned::first_aligned(workspace.scratch), sizeof count,
                                          cudaMemcpyDeviceToHost, workspace.stream),
                          "read the scratch");
  detail::require_success(cudaStreamSynchronize(workspace.stream), "finish the sort");
  return count;
}

}  // namespace layoutbench
