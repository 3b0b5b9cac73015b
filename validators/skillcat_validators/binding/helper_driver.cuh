// Calls a warp or block helper on each row of x. helper_calls.py fills in the blanks. Every name
// has a prefix, since the example's macros reach this text.
struct skillcat_plus {
  template <class SkillcatT>
  __device__ SkillcatT operator()(SkillcatT sc_a, SkillcatT sc_b) const { return sc_a + sc_b; }
};

// With `sc_first`, only a row's first thread holds its result. With `sc_whole`, the helper's arrays
// start at the block's first thread, and not at the row's.
__global__ void __launch_bounds__(1024)
    skillcat_driver(const $stored* sc_x, const int* sc_amounts, $stored* sc_out, int* sc_kept,
                    int sc_rows, int sc_first, int sc_whole) {
  using SkillcatValue = $value;
  const int sc_thread = threadIdx.x, sc_width = $width, sc_lane = sc_thread % sc_width;
  const int sc_start = sc_whole ? 0 : sc_thread - sc_lane, sc_step = blockDim.x / sc_width;
  const int sc_top = blockIdx.x * $rounds * sc_step + sc_thread / sc_width;
  $declarations
  // Several loads are in flight at once, or their latency would hide the helper's time. Threads
  // past the end repeat the last row, so that every thread makes every call.
  $stored sc_loaded[$rounds];
#pragma unroll
  for (int sc_round = 0; sc_round < $rounds; ++sc_round) {
    const int sc_row = sc_top + sc_round * sc_step;
    sc_loaded[sc_round] = sc_x[size_t(sc_row < sc_rows ? sc_row : sc_rows - 1) * sc_width + sc_lane];
  }
#pragma unroll
  for (int sc_round = 0; sc_round < $rounds; ++sc_round) {
    const int sc_row = sc_top + sc_round * sc_step;
    SkillcatValue sc_value = SkillcatValue(sc_loaded[sc_round]);
    $stored sc_result;
    $before
    $barrier
    $call
    $barrier
    $after
    if (sc_row < sc_rows && !(sc_first && sc_lane))
      sc_out[sc_first ? sc_row : size_t(sc_row) * sc_width + sc_lane] = sc_result;
  }
}
