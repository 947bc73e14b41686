// Chooses, from a sample of the keys, how wide columns get to their sorted places.
#pragma once

#include <layoutbench/tuned/first_plan.cuh>

namespace layoutbench::tuned {

enum class Route : u32 {
  // Into rows first, so that a record costs one random access and not one for each field.
  pack,
  // Directly: keys that are nearly in order make the accesses cheap anyway.
  gather,
  // In a kernel of their own, for keys of few values.
  deal,
};

struct Routing {
  Route route;
  u32 windows_dealt;
};

// Each sampled key is compared with its neighbour and with the next sampled key: order on one scale alone
// does not make a gather cheap. Values are counted by their hashes; a rare key counts as one of its own.
template <class Keys>
__global__ __launch_bounds__(PlanShape::threads,
                             PlanShape::blocks) void judge_keys(const __grid_constant__ Keys keys, u32 size,
                                                                Sampler sampler, u32 most_values,
                                                                Routing* routing) {
  __shared__ u32 seen[PlanShape::threads];
  seen[threadIdx.x] = 0;
  const u32 position = sampler.position(threadIdx.x);
  const auto key = keys(position);
  const auto near = keys(min(position + 1, size - 1));
  const auto far = keys(sampler.position(threadIdx.x + 1));
  const u32 falls = __syncthreads_count(near < key || far < key);
  const u32 rises = __syncthreads_count(near > key || far > key);

  const u32 hash = sampler.noise(static_cast<u32>(key) ^ sampler.noise(static_cast<u32>(u64{key} >> 32)));
  const u32 bit = 1U << (hash >> 27);
  const u32 values =
      __syncthreads_count((atomicOr(seen + (hash >> 16) % PlanShape::threads, bit) & bit) == 0);
  if (threadIdx.x != 0) return;
  const bool is_in_order = min(falls, rises) <= PlanShape::threads / presorted_one_in;
  *routing = {is_in_order ? Route::gather : values <= most_values ? Route::deal : Route::pack, 0};
}

template <class Record, class Keys>
Routing* choose_route(Job& job, const Keys& keys, u32 size) {
  // A piece of a column of bytes is less than a sector.
  constexpr u32 most_values = sizeof(Record) >= 2 * field_count<Record> ? most_dealt_values : 0;
  auto* routing = job.take<Routing>(1);
  job.launch<judge_keys<Keys>>(Start::in_order, {1, PlanShape::threads}, keys, size,
                               fresh_sampler(size, PlanShape::threads + 1), most_values, routing);
  return routing;
}

}  // namespace layoutbench::tuned
