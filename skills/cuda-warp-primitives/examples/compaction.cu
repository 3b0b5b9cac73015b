// Keeps a vector's positive values, in order, and counts them.
#include "check.h"
#include "lookback.cuh"

// Plain: a thread counts its own stretch, one warp turns the counts into offsets, and the thread
// reads its stretch again. Neighbouring lanes are 1 KB apart and branch on their own data.
constexpr int STRETCH = 256;

__global__ void count_stretches(const float* x, int* counts, int n) {
  int stretch = blockIdx.x * blockDim.x + threadIdx.x, kept = 0;
  for (int i = stretch * STRETCH; i < min(n, (stretch + 1) * STRETCH); ++i) kept += x[i] > 0;
  if (stretch * STRETCH < n) counts[stretch] = kept;
}

__global__ void counts_to_offsets(int* counts, int* count, int stretches) {
  int carry = 0;
  for (int start = 0; start < stretches; start += 32) {
    int i = start + lane(), own = i < stretches ? counts[i] : 0, running = warp_scan(own);
    if (i < stretches) counts[i] = carry + running - own;
    carry += __shfl_sync(ALL_LANES, running, 31);
  }
  if (lane() == 0) *count = carry;
}

__global__ void copy_stretches(const float* x, float* out, const int* offsets, int n) {
  int stretch = blockIdx.x * blockDim.x + threadIdx.x;
  if (stretch * STRETCH >= n) return;
  for (int i = stretch * STRETCH, to = offsets[stretch]; i < min(n, (stretch + 1) * STRETCH); ++i)
    if (x[i] > 0) out[to++] = x[i];
}

// `counts` needs room for n / 256 + 1 values.
void compact_plain(const float* x, float* out, int* count, int* counts, int n, cudaStream_t stream) {
  int stretches = (n + STRETCH - 1) / STRETCH, blocks = (stretches + 127) / 128;
  count_stretches<<<blocks, 128, 0, stream>>>(x, counts, n);
  counts_to_offsets<<<1, 32, 0, stream>>>(counts, count, stretches);
  copy_stretches<<<blocks, 128, 0, stream>>>(x, out, counts, n);
}

// Tuned: one pass. A vote gives each lane its place, so kept values land side by side.
template <int WARPS, int ROWS>
__global__ void __launch_bounds__(32 * WARPS) compact_once(const float* __restrict__ x,
                                                           float* __restrict__ out, int* count,
                                                           Slot* slots, int n) {
  int tile = take_tile(slots);
  int first = (tile * WARPS + warp()) * ROWS * 32 + lane(), kept = 0;
  // Lanes past the end hold a zero and vote no, which keeps the mask full.
  float rows[ROWS];
#pragma unroll
  for (int row = 0; row < ROWS; ++row) rows[row] = first + row * 32 < n ? x[first + row * 32] : 0;
#pragma unroll
  for (float value : rows) kept += value > 0;
  int to = sum_before_warp<WARPS>(slots, tile, warp_sum(kept));
#pragma unroll
  for (float value : rows) {
    unsigned votes = __ballot_sync(ALL_LANES, value > 0);
    if (value > 0) out[to + __popc(votes & ((1u << lane()) - 1))] = value;
    to += __popc(votes);
  }
  if (tile == gridDim.x - 1 && threadIdx.x == blockDim.x - 1) *count = to;
}

// `slots` needs n / 8192 + 2 zeros.
void compact(const float* x, float* out, int* count, Slot* slots, int n, cudaStream_t stream) {
  constexpr int WARPS = 8, ROWS = 32, TILE = WARPS * ROWS * 32;
  int tiles = (n + TILE - 1) / TILE;
  compact_once<WARPS, ROWS><<<tiles, 32 * WARPS, 0, stream>>>(x, out, count, slots, n);
}

int main() {
  const int n = 1000003;
  auto values = random_values(n, -1, 1);
  std::vector<double> expected;
  for (float value : values)
    if (value > 0) expected.push_back(value);
  float *x = on_device(values), *plain = zeros<float>(n), *tuned = zeros<float>(n);
  int* counts = zeros<int>(2);
  compact_plain(x, plain, counts, zeros<int>(n / 256 + 1), n, nullptr);
  expect("compact_plain", plain, expected);
  compact(x, tuned, counts + 1, zeros<Slot>(n / 8192 + 2), n, nullptr);
  expect("compact", tuned, expected);
  expect("Each count", counts, {double(expected.size()), double(expected.size())});
}
