// Softmax over each row of a matrix.
#include "check.h"
#include "warp.cuh"

// Plain: a warp a row. It reads the row three times, and each load waits for the one before.
__global__ void softmax_by_warp(const float* x, float* out, int rows, int cols) {
  size_t row = blockIdx.x * (blockDim.x / 32) + warp();
  // A whole warp leaves together here, so the shuffles below still have all their lanes.
  if (row >= rows) return;
  x += row * cols, out += row * cols;
  float peak = -INFINITY, total = 0;
  for (int i = lane(); i < cols; i += 32) peak = fmaxf(peak, x[i]);
  peak = warp_max(peak);
  for (int i = lane(); i < cols; i += 32) total += expf(x[i] - peak);
  total = warp_sum(total);
  for (int i = lane(); i < cols; i += 32) out[i] = expf(x[i] - peak) / total;
}

void softmax_plain(const float* x, float* out, int rows, int cols, cudaStream_t stream) {
  softmax_by_warp<<<(rows + 3) / 4, 128, 0, stream>>>(x, out, rows, cols);
}

// Tuned: a block a row, held in registers. All of a thread's loads are in flight at once.
template <int WARPS, int ITEMS>
__global__ void __launch_bounds__(32 * WARPS)
    softmax_in_registers(const float* __restrict__ x, float* __restrict__ out, int cols) {
  __shared__ float peaks[WARPS], totals[WARPS];
  size_t start = size_t(blockIdx.x) * cols;
  float values[ITEMS], peak = -INFINITY, total = 0;
#pragma unroll
  for (int item = 0; item < ITEMS; ++item) {
    int i = item * 32 * WARPS + threadIdx.x;
    values[item] = i < cols ? x[start + i] : -INFINITY;
  }
#pragma unroll
  for (float value : values) peak = fmaxf(peak, value);
  peak = warp_max(peak);
  if (lane() == 0) peaks[warp()] = peak;
  __syncthreads();
  peak = warp_max(lane() < WARPS ? peaks[lane()] : -INFINITY);
#pragma unroll
  for (float& value : values) total += value = __expf(value - peak);
  total = warp_sum(total);
  if (lane() == 0) totals[warp()] = total;
  __syncthreads();
  float inverse = 1 / warp_sum(lane() < WARPS ? totals[lane()] : 0.0f);
#pragma unroll
  for (int item = 0; item < ITEMS; ++item) {
    int i = item * 32 * WARPS + threadIdx.x;
    if (i < cols) out[start + i] = values[item] * inverse;
  }
}

void softmax(const float* x, float* out, int rows, int cols, cudaStream_t stream) {
  if (cols <= 1024) softmax_in_registers<4, 8><<<rows, 128, 0, stream>>>(x, out, cols);
  else if (cols <= 4096) softmax_in_registers<8, 16><<<rows, 256, 0, stream>>>(x, out, cols);
  else softmax_plain(x, out, rows, cols, stream);
}

int main() {
  const int rows = 77, cols = 3001;
  auto values = random_values(rows * cols, -4, 4);
  std::vector<double> expected(values.size());
  for (int start = 0; start < rows * cols; start += cols) {
    double total = 0;
    for (int i = start; i < start + cols; ++i) total += expected[i] = std::exp(double(values[i]));
    for (int i = start; i < start + cols; ++i) expected[i] /= total;
  }
  float *x = on_device(values), *plain = zeros<float>(rows * cols), *tuned = zeros<float>(rows * cols);
  softmax_plain(x, plain, rows, cols, nullptr);
  expect("softmax_plain", plain, expected);
  softmax(x, tuned, rows, cols, nullptr);
  expect("softmax", tuned, expected);
}
