"""The calls that come first for kernels in the shapes that tutorials give them."""

import itertools

import pytest

from skillcat_validators.backends import backend_for
from skillcat_validators.binding import subjects
from skillcat_validators.model.example import Example, Snippet

TRITON = "import triton\nimport triton.language as tl\n\n@triton.jit\n"


def calls(code, count=1):
    language = "cuda" if "__global__" in code else "python"
    snippet = Snippet(f"k.{language}", language, code if language == "cuda" else TRITON + code)
    (subject,) = subjects(Example(snippet, backend_for(snippet).name, "kernels"))
    return list(itertools.islice(subject.candidates(), count))


def test_a_lane_that_is_masked_out_of_a_thread_does_not_make_the_block_one_warp():
    (call,) = calls("""__global__ void row_sum(const float* x, float* y, int rows, int cols) {
      int row = (blockIdx.x * blockDim.x + threadIdx.x) >> 5;
      for (int i = threadIdx.x & 31; i < cols; i += 32) atomicAdd(y + row, x[row * cols + i]);
    }""")
    assert call.declared.launch.block == ("256",)


def test_a_regrouped_product_is_given_no_blocks_to_spare():
    """With more, this one would pass, though it forgets that its last group may be short."""
    found = calls(
        """def product(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    in_group = 8 * tl.cdiv(N, BN)
    first = tl.program_id(0) // in_group * 8
    i = (first + tl.program_id(0) % 8) * BM + tl.arange(0, BM)
    j = tl.program_id(0) % in_group // 8 * BN + tl.arange(0, BN)
    k = tl.arange(0, BK)
    total = tl.dot(tl.load(a + i[:, None] * K + k), tl.load(b + k[:, None] * N + j))
    tl.store(c + i[:, None] * N + j, total)
""",
        80,
    )
    whole = (call for call in found if (call.workload, call.args[3]) == ("matmul", "m"))
    grids = {call.declared.launch.grid for call in whole}
    assert grids == {("cdiv(m, (64)) * cdiv(n, (64))",)}


def test_one_number_for_each_row_is_no_partial_sum():
    code = """import cuda.tile as ct

@ct.kernel
def sum_kernel(x, out, BLOCK: ct.Constant[int]):
    found = ct.full((1, BLOCK), 0.0, dtype=ct.float32)
    for i in range(ct.num_tiles(x, axis=1, shape=(1, BLOCK))):
        found += ct.load(x, index=(ct.bid(0), i), shape=(1, BLOCK))
    ct.store(out, index=(ct.bid(0),), tile=ct.sum(found, axis=1))
"""
    (subject,) = subjects(Example(Snippet("k.py", "python", code), "cutile", "kernels"))
    fitting = (x for x in subject.candidates() if x.workload == "row_sum" or x.binding.partials)
    assert next(fitting).workload == "row_sum"


def test_one_tile_may_serve_both_sides_of_a_regrouped_product():
    code = """__global__ void product(float* A, float* B, float* C, int M, int N, int K) {
      int wide = (N + 15) / 16;
      int row = blockIdx.x / wide * 16 + threadIdx.y, col = blockIdx.x % wide * 16 + threadIdx.x;
      float total = 0;
      for (int i = 0; i < K && row < M && col < N; ++i) total += A[row * K + i] * B[i * N + col];
      if (row < M && col < N) C[row * N + col] = total;
    }"""
    call = next(each for each in calls(code, 80) if each.workload == "matmul")
    assert call.declared.launch.grid == ("cdiv(m, max(1, int(16))) * cdiv(n, max(1, int(16)))",)


def test_a_size_may_count_vectors_behind_a_cast():
    (call,) = calls("""__global__ void copy(const float* x, float* y, int n_vec) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n_vec) ((float4*)y)[i] = ((const float4*)x)[i];
    }""")
    assert (call.args[2], call.declared.domain["n"].multiple_of) == ("(n) // 4", 4)


def test_two_sizes_of_a_broadcast_are_never_given_the_same_length():
    found = calls(
        """__global__ void add(const float* x, const float* b, float* y, int rows, int cols) {
          int i = blockIdx.x * blockDim.x + threadIdx.x;
          if (i < rows * cols) y[i] = x[i] + b[i % cols];
        }""",
        80,
    )
    sizes = [x.args[3:] for x in found if x.workload in ("vector_add", "elementwise")]
    assert sizes
    assert all(set(rows.split("*")).isdisjoint(cols.split("*")) for rows, cols in sizes)


@pytest.mark.parametrize("total", ["n", "numel"])
def test_a_flat_index_may_wrap_around_a_bias(total):
    found = calls(
        f"""__global__ void add(const float* x, const float* b, float* y, int {total}, int cols) {{
          int i = blockIdx.x * blockDim.x + threadIdx.x;
          if (i < {total}) y[i] = x[i] + b[i % cols];
        }}""",
        12,
    )
    assert ("x", "bias", "out", "rows*cols", "cols") in [x.args for x in found]


def test_a_sum_down_the_columns_is_tried_with_and_without_a_batch():
    code = """__global__ void total(const float* x, float* y, {} int rows, int cols) {{
      int col = blockIdx.x * blockDim.x + threadIdx.x, first = {};
      float sum = 0;
      for (int i = 0; i < rows && col < cols; i++) sum += x[(first * rows + i) * cols + col];
      if (col < cols) y[first * cols + col] = sum;
    }}"""
    for more, first, sizes in (("", "0", ()), ("int batch,", "blockIdx.y", ("batch",))):
        found = [
            x.args[2:] for x in calls(code.format(more, first), 20) if x.workload == "column_sum"
        ]
        assert (*sizes, "rows", "cols") in found


def test_a_workspace_is_named_as_unchecked():
    snippet = Snippet(
        "k.cu",
        "cuda",
        """__global__ void pass(const float* x, float* y, int n) {
      for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(y, x[i]);
    }
    void total(const float* x, float* out, float* workspace, int n) {
      pass<<<1, 256>>>(x, workspace, n);
      pass<<<1, 1>>>(workspace, out, 1);
    }""",
    )
    host = next(x for x in subjects(Example(snippet, "cuda", "kernels")) if x.name == "total")
    call = next(x for x in host.candidates() if "scratch" in x.args[2])
    assert "`workspace` ample zeroed room, and did not check" in call.binding.notes[-1]


def test_a_register_tile_divides_the_tile_of_its_block():
    (call,) = calls("""template <int BM, int BN, int TM, int TN>
    __global__ void gemm(const float* a, const float* b, float* c, int M, int N, int K) {
      int row = blockIdx.y * BM + threadIdx.x / (BN / TN) * TM;
      int col = blockIdx.x * BN + threadIdx.x % (BN / TN) * TN;
      for (int i = row; i < row + TM; i++) for (int j = col; j < col + TN; j++) {
        float sum = 0;
        for (int k = 0; k < K; k++) sum += a[i * K + k] * b[k * N + j];
        if (i < M && j < N) c[i * N + j] = sum;
      }
    }""")
    assert call.callee == "gemm<128, 128, 8, 8>"
    assert eval(call.declared.launch.block[0]) == 256


MOVE = """def {}(x, y, M, N, stride_xm, stride_xn, stride_ym, stride_yn, BLOCK: tl.constexpr):
    m = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    n = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    tile = tl.load(x + m * stride_xm + n * stride_xn, mask=(m < M) & (n < N))
    tl.store(y + m * stride_ym + n * stride_yn, tile, mask=(m < M) & (n < N))
"""


def test_strides_follow_their_names_and_a_square_tile_stays_small():
    wanted = ("rows", "cols", "cols", "1", "1", "rows", "32")
    assert wanted in [x.args[2:] for x in calls(MOVE.format("transpose"), 2)]


def test_a_strided_copy_is_tried_as_a_copy_before_it_is_made_to_transpose():
    found = calls(MOVE.format("copy"), 80)
    before = itertools.takewhile(lambda x: x.workload != "copy", found)
    assert ("1", "rows") not in [x.args[6:8] for x in before]


def test_a_batch_that_only_the_grid_needs_is_a_size():
    (call,) = calls("""def relu(x, y, Z, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.maximum(tl.load(x + i, mask=i < n), 0), mask=i < n)
""")
    assert call.workload == "relu"


def test_the_first_pass_of_a_scan_is_judged_within_one_block_and_never_by_its_totals_alone():
    found = calls(
        """__global__ void scan(const float* x, float* out, float* totals, int n) {
          int first = blockIdx.x * blockDim.x, i = first + threadIdx.x;
          float sum = 0;
          for (int j = first; j <= i && j < n; j++) sum += x[j];
          if (i < n) out[i] = sum;
          if (threadIdx.x == blockDim.x - 1) totals[blockIdx.x] = sum;
        }""",
        80,
    )
    assert (found[0].workload, found[0].declared.domain["n"].max) == ("prefix_sum", 256)
    assert not any(x.args[1].startswith("spare") for x in found)


@pytest.mark.parametrize(("cast", "is_told"), [("tl.float16", True), ("tl.float32", False)])
def test_a_cast_that_keeps_float32_from_being_judged_is_named(cast, is_told):
    (call,) = calls(f"""def copy(x, y, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(x + i, mask=i < n).to({cast}), mask=i < n)
""")
    note = "Its code names float16, so it was not judged in float32."
    assert (note in call.binding.notes) == is_told


ROTATION = """__global__ void rope(float* x, const float* cos, const float* sin, int tokens,
                     int heads, int head_size) {
      int half = head_size / 2, place = PLACE;
      for (int i = threadIdx.x; i < heads * half; i += blockDim.x) {
        float* own = x + (blockIdx.x * heads + i / half) * head_size + i % half;
        float c = cos[place * half + i % half], s = sin[place * half + i % half], first = *own;
        *own = first * c - own[half] * s, own[half] = own[half] * c + first * s;
      }
    }"""


def test_a_dim_that_each_block_loops_over_needs_no_blocks_of_its_own():
    found = calls(ROTATION.replace("PLACE", "blockIdx.x % tokens"), 8)
    assert ("(batch) * (tokens)",) in [call.declared.launch.grid for call in found]


@pytest.mark.parametrize(("grid", "is_short"), [("batch * tokens", True), ("tokens", False)])
def test_a_kernel_that_is_launched_on_a_batch_does_not_pass_on_a_batch_of_one(grid, is_short):
    code = ROTATION.replace("PLACE", "blockIdx.x")
    launch = f"rope<<<{grid}, 128>>>(x, cos, sin, tokens, heads, head_size);"
    snippet = Snippet("k.cu", "cuda", code, launches=launch)
    (subject,) = subjects(Example(snippet, "cuda", "kernels"))
    single = next(x for x in subject.candidates() if "batch" in x.declared.domain)
    assert bool(single.binding.shortfall) == is_short


def test_a_template_is_given_the_number_of_a_workloads_option():
    code = """template <int RADIUS>
    __global__ void blur(const float* x, const float* weight, float* y, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      for (int j = -RADIUS; j <= RADIUS && i < n; ++j) y[i] += x[i + j] * weight[j + RADIUS];
    }"""
    assert next(x for x in calls(code, 80) if x.workload == "convolve_1d").callee == "blur<2>"


def test_a_constant_is_tried_as_a_rows_length_and_as_any_other_number():
    code = """#define DIM 96
    __global__ void row_sum(const float* x, float* y, int rows) {
      int row = blockIdx.x * blockDim.x + threadIdx.x;
      for (int i = 0; i < DIM && row < rows; ++i) y[row] += x[row * DIM + i];
    }"""
    fixed, free = calls(code, 2)
    assert (fixed.declared.domain["cols"].one_of, free.declared.domain) == ((96,), {})


@pytest.mark.parametrize(
    ("name", "parameters"),
    [("cross_entropy", "const int* labels, float* out"), ("argmax", "int* out")],
)
def test_indices_may_have_32_bits(name, parameters):
    (call,) = calls(f"""__global__ void {name}(const float* x, {parameters}, int rows, int cols) {{
      int row = blockIdx.x * blockDim.x + threadIdx.x;
      float total = {"labels[row]" if "labels" in parameters else 0};
      for (int i = 0; i < cols && row < rows; ++i) total += expf(x[row * cols + i]);
      out[row] = total;
    }}""")
    assert (call.workload, call.options) == (name, {"indices": "int32"})


def test_the_number_with_which_a_host_function_launches_a_template_holds_its_dim():
    code = """template <int BINS>
    __global__ void count(const int* x, int* out, int n) { atomicAdd(out + x[n] % BINS, 1); }
    void histogram(const int* x, int* out, int n) { count<64><<<1, 32>>>(x, out, n); }"""
    _, host = subjects(Example(Snippet("k.cu", "cuda", code), "cuda", "kernels"))
    assert next(iter(host.candidates())).declared.domain["bins"].one_of == (64,)


def test_a_loss_that_skips_ignored_rows_is_given_zeros():
    (call,) = calls("""def cross_entropy(x, labels, loss, cols, ignore_index, BLOCK: tl.constexpr):
    row, j = tl.program_id(0), tl.arange(0, BLOCK)
    label = tl.load(labels + row)
    if label == ignore_index:
        return
    scores = tl.load(x + row * cols + j, mask=j < cols, other=-float("inf"))
    tl.store(loss + row, tl.log(tl.sum(tl.exp(scores), 0)) - tl.load(x + row * cols + label))
""")
    assert (call.workload, call.declared.zero_output) == ("cross_entropy", True)


@pytest.mark.parametrize(
    ("shared", "is_given_many"),
    [("__shared__ int own[256]", True), ("extern __shared__ int own[]", False)],
)
def test_a_histogram_is_not_blamed_for_shared_memory_that_we_size(shared, is_given_many):
    (call,) = calls(f"""__global__ void histogram(const int* x, int* out, int n, int num_bins) {{
      {shared};
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) atomicAdd(out + x[i], own[threadIdx.x * num_bins]);
    }}""")
    assert (call.workload, call.binding.takes_any_bins) == ("histogram", is_given_many)
