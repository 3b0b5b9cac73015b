// Cooperative groups within one block.
#pragma once
#include "device.h"

namespace cooperative_groups {

struct thread_block {
  static void sync() { __syncthreads(); }
  static unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  static unsigned num_threads() { return size(); }
  static unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  static dim3 thread_index() { return threadIdx; }
  static dim3 group_index() { return blockIdx; }
};

// Blocks run in turn, so only a grid of one can meet.
struct grid_group {
  static size_t size() { return size_t(gridDim.x) * gridDim.y * gridDim.z * thread_block::size(); }
  static size_t thread_rank() {
    size_t block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return block * thread_block::size() + thread_block::thread_rank();
  }
  static void sync() { size() == thread_block::size() ? __syncthreads() : cpu::fail(cpu::DEADLOCK); }
};

template <unsigned N, class Parent = void>
struct thread_block_tile {
  static constexpr unsigned size() { return N; }
  static constexpr unsigned num_threads() { return N; }
  static unsigned thread_rank() { return cpu::lane % N; }
  static unsigned meta_group_rank() { return thread_block::thread_rank() / N; }
  static unsigned meta_group_size() { return (thread_block::size() + N - 1) / N; }
  static unsigned first() { return cpu::lane / N * N; }
  static unsigned mask() { return ~0u >> (32 - N) << first(); }
  static void sync() { __syncwarp(mask()); }
  static unsigned ballot(int p) { return __ballot_sync(mask(), p) >> first(); }
  static int any(int p) { return __any_sync(mask(), p); }
  static int all(int p) { return __all_sync(mask(), p); }
  template <class T> static T shfl(T v, int source) { return __shfl_sync(mask(), v, source, N); }
  template <class T> static T shfl_up(T v, int by) { return __shfl_up_sync(mask(), v, by, N); }
  template <class T> static T shfl_down(T v, int by) { return __shfl_down_sync(mask(), v, by, N); }
  template <class T> static T shfl_xor(T v, int by) { return __shfl_xor_sync(mask(), v, by, N); }
};

inline grid_group this_grid() { return {}; }
inline thread_block this_thread_block() { return {}; }
template <unsigned N, class Parent>
thread_block_tile<N> tiled_partition(const Parent&) { return {}; }
template <class Group>
void sync(const Group& group) { group.sync(); }

template <class T> struct plus { T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { T operator()(T a, T b) const { return b < a ? b : a; } };
template <class T> struct greater { T operator()(T a, T b) const { return a < b ? b : a; } };

template <class Tile, class T, class Join>
T reduce(const Tile& tile, T value, Join join) {
  for (int step = tile.size() / 2; step; step /= 2) value = join(value, tile.shfl_xor(value, step));
  return value;
}

template <class Tile, class T, class Join = plus<T>>
T inclusive_scan(const Tile& tile, T value, Join join = {}) {
  for (unsigned step = 1; step < tile.size(); step *= 2) {
    T lower = tile.shfl_up(value, step);
    if (tile.thread_rank() >= step) value = join(lower, value);
  }
  return value;
}

template <class Tile, class T, class Join = plus<T>>
T exclusive_scan(const Tile& tile, T value, Join join = {}) {
  T lower = tile.shfl_up(inclusive_scan(tile, value, join), 1);
  return tile.thread_rank() ? lower : T{};
}

}  // namespace cooperative_groups
