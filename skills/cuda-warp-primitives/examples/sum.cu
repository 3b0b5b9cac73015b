// The sum of a vector, added into *total. x must be 16-byte aligned, as cudaMalloc's memory is.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "check.h"

namespace cg = cooperative_groups;

// One value a thread, and a tree in shared memory: eight barriers for each kilobyte read.
__global__ void sum_plain(const float* x, float* total, int n) {
  __shared__ float partial[256];
  int i = blockIdx.x * 256 + threadIdx.x;
  partial[threadIdx.x] = i < n ? x[i] : 0;
  for (int half = 128; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(total, partial[0]);
}

// Each thread sums many 16-byte loads in a register. The warps then meet once.
__global__ void sum_tuned(const float* __restrict__ x, float* total, int n) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  int first = blockIdx.x * blockDim.x + threadIdx.x;
  // Threads with nothing to read carry a zero into the reduction; they must not return early.
  float partial = first < n % 4 ? x[n - 1 - first] : 0;
#pragma unroll 4
  for (int i = first; i < n / 4; i += gridDim.x * blockDim.x) {
    float4 four = reinterpret_cast<const float4*>(x)[i];
    partial += (four.x + four.y) + (four.z + four.w);
  }
  __shared__ float warp_totals[32];
  partial = cg::reduce(warp, partial, cg::plus<float>());
  if (warp.thread_rank() == 0) warp_totals[warp.meta_group_rank()] = partial;
  __syncthreads();
  if (warp.meta_group_rank() == 0) {
    partial = warp.thread_rank() < warp.meta_group_size() ? warp_totals[warp.thread_rank()] : 0;
    partial = cg::reduce(warp, partial, cg::plus<float>());
    if (warp.thread_rank() == 0) atomicAdd(total, partial);
  }
}

int main() {
  const int n = 1000003;
  auto values = random_values(n, 0, 1);
  double expected = 0;
  for (float value : values) expected += value;
  float *x = on_device(values), *plain = zeros<float>(1), *tuned = zeros<float>(1);
  sum_plain<<<(n + 255) / 256, 256>>>(x, plain, n);
  expect("sum_plain", plain, {expected});
  sum_tuned<<<(n + 32767) / 32768, 512>>>(x, tuned, n);
  expect("sum_tuned", tuned, {expected});
}
