"""An author's own launch line, what a size counts, and BLAS's scalars, in the stand-in."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness import write_skill
from skillcat_validators.binding.launch_lines import cuda_launch
from skillcat_validators.model.example import Snippet

PRODUCT = """
__global__ void {name}({parameters}) {{
  int row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= {m} || col >= {n}) return;
  float total = 0;
  for (int i = 0; i < {k}; i++) total += A[row * {k} + i] * B[i * {n} + col];
  C[row * {n} + col] = {result};
}}
"""
BLAS = "int M, int N, int K, float alpha, const float* A, const float* B, float beta, float* C"
SIZES = {"parameters": BLAS, "m": "M", "n": "N", "k": "K"}
SQUARE = {
    "parameters": "const float* A, const float* B, float* C, int W",
    **dict.fromkeys("mnk", "W"),
}
FLOOR = """
__global__ void {name}(const float* x, float* y, int n) {{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = fmaxf(x[i], 0.f);
}}
{name}<<<{grid}, 256>>>(from, to, count);
"""
WIDE = """
__global__ void {name}(const float* x, float* y, int n) {{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < {end}) ((float4*)y)[i] = ((const float4*)x)[i];
}}
"""
FENCES = (
    WIDE.format(name="counts_vectors", end="n"),
    WIDE.format(name="drops_the_tail", end="n / 4"),
    FLOOR.format(name="rounds_up", grid="(count + 255) / 256"),
    FLOOR.format(name="rounds_down", grid="count / 256"),
    FLOOR.format(name="for_its_own_data", grid="4"),
    PRODUCT.format(name="one_size", result="total", **SQUARE),
    PRODUCT.format(name="blends", result="alpha * total + beta * C[row * N + col]", **SIZES),
    PRODUCT.format(name="misblends", result="alpha * (total + beta * C[row * N + col])", **SIZES),
)


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    body = "".join(f"```cuda{fence}```\n\n" for fence in FENCES)
    folder = write_skill(tmp_path_factory.mktemp("skill") / "lines", body)
    paths = os.pathsep.join([str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")])
    command = [sys.executable, "-B", "-m", "bound_in_process", folder]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": paths})
    return {entry["entry"]: entry for entry in json.loads(printed)}


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("rounds_up", "verified", "its author's grid"),
        ("rounds_down", "limited", "It fails at shape"),
        ("for_its_own_data", "verified", "a grid of our own"),
        ("counts_vectors", "verified", "`n` was taken to count vectors of 4"),
        ("drops_the_tail", "limited", "It fails at shape"),
        ("one_size", "verified", "square matrices only"),
        ("blends", "verified", "Matched the reference"),
        ("misblends", "limited", "only with `alpha` at 1 and `beta` at 0"),
    ],
)
def test_the_verdict(found, name, status, words):
    entry = found[name]
    assert entry["status"] == status, entry["reason"]
    assert words in " ".join([entry["reason"], *entry["limits"]])


@pytest.mark.parametrize(
    ("arguments", "numbers"),
    [("float, 128", [None, 128]), ("64, unsigned int, 2 * 8", [64, None, 16]), ("T", [None])],
)
def test_a_templates_numbers_keep_their_places_among_its_types(arguments, numbers):
    line = Snippet("k.cu", "cuda", f"norm<{arguments}><<<rows, 256>>>(x, y);")
    assert cuda_launch(line, "norm") == ((256,), numbers)
