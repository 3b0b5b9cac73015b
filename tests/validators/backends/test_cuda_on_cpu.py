"""The stand-in on which other tests run CUDA C++ behaves as a GPU does."""

from pathlib import Path

import pytest
import torch

import cuda_on_cpu
from skillcat_validators.backends.base import Context, Launch
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.declaration import Declaration, DeclaredLaunch
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.status import Stop

CODE = """
template <int N>
__global__ void __launch_bounds__(N) reverse(float* x) {
  extern __shared__ __align__(16) float row[];
  row[threadIdx.x] = x[threadIdx.x];
  __syncthreads();
  x[threadIdx.x] = row[blockDim.x - 1 - threadIdx.x];
}

__global__ void probe(float* x, int which) {
  __shared__ float unwritten[64];
  int i = threadIdx.x;
  if (which == 0) x[i] = __shfl_down_sync(~0u, x[i], 3, 8);
  if (which == 1) x[i] = __popc(__ballot_sync(~0u, i % 4 == 0));
  if (which == 2 && i % 2) x[i] = __popc(__activemask());
  if (which == 3) x[i] = __bfloat162float(x[i] + 256) + __half2float(x[i] / 3);
  if (which == 4) x[i] = ((volatile float*)unwritten)[i];
  if (which == 5) x[i + 1] = 0;
  if (which == 6) x[-1] = 0;
  if (which == 7) *(float4*)(x + 1) = {};
  if (which == 8) i ? __syncthreads() : __syncwarp();
}

void run(float* x, int which, int threads, int rows, int shared) {
  if (which < 0) reverse<64><<<1, threads, shared>>>(x);
  else probe<<<dim3(1, rows), threads>>>(x, which);
}
"""
X = torch.arange(64.0)


def run(which, threads=64, rows=1, shared=256, code=CODE):
    example = Example(Snippet("a.cu", "cuda", code), "cuda", "function", "run", args=("x",) * 5)
    context, x = Context(example, Path(), "sm_90", "cpu"), X.clone()
    cuda_on_cpu.load_entry(context)([x, which, threads, rows, shared], {}, None)
    assert context.launches == 1
    return x


@pytest.mark.parametrize(
    ("which", "expected"),
    [
        (-1, X.flip(0)),
        (0, torch.where(X % 8 < 5, X + 3, X)),
        (1, torch.full_like(X, 8)),
        (2, torch.where(X % 2 == 1, 16, X)),
        (3, (X + 256).bfloat16().float() + (X / 3).half().float()),
        (4, X * torch.nan),
    ],
)
def test_kernels_compute_what_they_would_on_a_gpu(which, expected):
    torch.testing.assert_close(run(which), expected, rtol=0, atol=0, equal_nan=True)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ({"which": 5}, "IllegalAddress"),
        ({"which": 6}, "IllegalAddress"),
        ({"which": 7}, "MisalignedAddress"),
        ({"which": 8}, "wait for each other"),
        ({"which": 0, "threads": 1025}, "InvalidConfiguration"),
        ({"which": 0, "rows": 65536}, "InvalidConfiguration"),
        ({"which": -1, "threads": 65}, "InvalidConfiguration"),
        ({"which": -1, "shared": 50_000}, "InvalidConfiguration"),
        ({"which": -1, "shared": 252}, "IllegalAddress"),
        ({"which": 0, "code": "int a = absent;"}, "`absent` is not defined"),
        ({"which": 0, "code": CODE.replace("[64]", "[13000]")}, "static shared memory"),
    ],
)
def test_a_fault_is_reported_and_the_next_call_works(call, words):
    with pytest.raises(Stop, match=words):
        run(**call)
    assert torch.equal(run(-1), X.flip(0))


def test_a_bare_kernel_is_launched_as_asked():
    snippet = Snippet("a.cu", "cuda", CODE)
    binding = Binding(Declaration(launch=DeclaredLaunch(("1",), ("32",), "128")), "reverse<64>")
    example = Example(snippet, "cuda", "function", "reverse", binding=binding, args=("x",))
    x = X.clone()
    entry = cuda_on_cpu.load_entry(Context(example, Path(), "sm_90", "cpu"))
    entry([x[32:]], {}, Launch((1,), (32,), 128))
    assert torch.equal(x, torch.cat([X[:32], X[32:].flip(0)]))
