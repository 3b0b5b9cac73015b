"""Calls that a binding describes, built with the real nvcc. Host code needs no GPU."""

import ctypes
import tempfile

import pytest

from skillcat_validators.backends import cuda, nvcc
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.cuda_call import entry_source, is_cooperative
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.declaration import Declaration, DeclaredLaunch
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.status import Stop

pytestmark = pytest.mark.skipif(not nvcc.find_nvcc(), reason="needs nvcc")

LAUNCHED = Declaration(launch=DeclaredLaunch(("1",), ("32",), "0"))


@pytest.fixture
def bound(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def make(code, callee, count, borrowed="", **binding):
        snippet = Snippet("SKILL.md", "cuda", code, 1, borrowed=borrowed)
        example = Example(
            snippet,
            "cuda",
            "function",
            dtype="float16",
            binding=Binding(callee=callee, **binding),
            args=("x",) * count,
        )
        return Context(example, tmp_path, "sm_90", "none")

    return make


HOST = """#define P 3
void put(const float* x, double* out, half a, __nv_bfloat16 b, bool c, size_t d, float4* e) {}
void put(const half* x, double* out, half a, __nv_bfloat16 b, bool c, size_t d, float4* e) {
  if (!c) throw std::runtime_error("refused");
  std::vector<double> all{float(a), float(b), double(d), double(P), double(kBorrowed)};
  *out = std::accumulate(all.begin(), all.end(), 0.0);
}"""


def test_the_overload_for_the_dtype_is_called_with_converted_scalars(bound):
    context = bound(HOST, "put", 7, borrowed="constexpr int kBorrowed = 100;")
    library = cuda._load(context, entry_source(context.example))
    out = ctypes.c_double()

    def call(flag):
        values = [*map(cuda._argument, (None, None, 0.5, 0.25, flag, 2**40, None))]
        values[1].pointer = ctypes.addressof(out)
        library.skillcat_entry((cuda._Argument * 7)(*values), None)
        return library.skillcat_thrown()

    assert b"refused" in call(False)
    assert not call(True)
    assert out.value == 2**40 + 103.75
    assert cuda._load(context, entry_source(context.example)) is library


FLIP = """template <class V, int W> __device__ V flip(V x) {
  static_assert(W == 32);
  return __shfl_xor_sync(~0u, x, kMask, W);
}"""
DRIVER = "template <class V, int W> __global__ void drive(V* x) { *x = flip<V, W>(*x); }"


def test_a_driver_may_instantiate_a_template_and_its_errors_are_ours(bound, monkeypatch):
    def context(callee):
        return bound(FLIP, callee, 1, "const int kMask = 1;", driver=DRIVER, implied=LAUNCHED)

    cuda.BACKEND.compile(context("drive<T, 32>"))
    for _ in range(2):
        with pytest.raises(Stop) as raised:
            cuda.BACKEND.compile(context("drive<T, 16>"))
        assert raised.value.status == "inconclusive"
        # The second time must need no compiler.
        monkeypatch.setattr(nvcc, "subprocess", None)


def test_borrowed_text_that_does_not_fit_is_not_the_examples_fault(bound):
    code = "__global__ void k(int* x) { *x = twice(*x); }"
    with pytest.raises(Stop, match="`twice` is not defined") as raised:
        nvcc.build(bound(code, "k", 1, "__device__ int twice(int* x) { return 2; }"), "", "object")
    assert raised.value.status == "fragment"


def test_only_a_kernel_that_waits_for_the_grid_is_cooperative():
    code = """__device__ void wait() { cg::this_grid().sync(); }
    __global__ void waits() { wait(); }
    __global__ void ranks(int* x) { *x = cg::this_grid().thread_rank(); }
    __global__ void plain() {}"""
    found = [is_cooperative(code, name) for name in ("waits", "ranks", "plain")]
    assert found == [True, False, False]
