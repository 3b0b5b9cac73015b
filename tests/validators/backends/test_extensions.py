"""PyTorch extensions. Each build takes many seconds, so only one is made without a GPU."""

import ast
import tempfile

import pytest

from benching import bench, expect, listed, needs, target
from skillcat_validators.backends import backend_for, inline, nvcc
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.inline_build import _at_its_own_line
from skillcat_validators.backends.nvcc_log import Log
from skillcat_validators.backends.nvcc_torch import without_registrations
from skillcat_validators.model.example import Example, Snippet

SOURCE = """\
#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h>
__global__ void add_kernel(const float* a, const float* b, float* out, long n) {
  long i = blockIdx.x * 256L + threadIdx.x;
  if (i < n) out[i] = a[i] + b[i];
}
torch::Tensor add(torch::Tensor a, torch::Tensor b) {
  TORCH_CHECK(a.is_cuda(), "not on a GPU");
  auto out = torch::empty_like(a);
  add_kernel<<<(a.numel() + 255) / 256, 256>>>(
      a.data_ptr<float>(), b.data_ptr<float>(), out.data_ptr<float>(), a.numel());
  return out;
}
#ifndef HALF
#define HALF 0
#endif
std::tuple<at::Tensor, double> pick(at::Tensor a, std::optional<at::Tensor> b, at::IntArrayRef s) {
  return {b.value_or(a).view(s), HALF};
}
"""
INLINE = f'''\
from torch.utils.cpp_extension import load_inline
source = """
{SOURCE}"""
built = load_inline(
    "built", "", source, functions=["add", "pick"], extra_cuda_cflags=["-D HALF=0.5"])
def add(a, b):
    return built.add(a, b)
'''


def examples(code, language="python"):
    snippet = Snippet("SKILL.md", language, code, 10)
    return list(backend.examples(snippet)) if (backend := backend_for(snippet)) else []


def test_inline_source_is_cuda_and_names_its_module():
    [example] = examples(INLINE)
    assert (example.backend, example.kind, example.settled) == ("cuda", "kernels", None)
    assert inline.BACKEND.kernel_names(ast.parse(INLINE)) == {"built"}
    assert list(inline.BACKEND.exported(example.snippet)) == ["built.add", "built.pick"]


def test_a_placeholder_is_an_excerpt_and_a_mention_is_nothing():
    empty = "from x import load_inline\nm = load_inline('m', '', '__global__ void k() { /**/ }')"
    assert examples(empty)[0].settled[0] == "fragment"
    assert not examples("WORDS = ['load_inline(', '__global__']")


def test_host_code_that_calls_a_library_is_whole_only_inside_a_function():
    call = "cub::DeviceReduce::Sum(0, size, x, y, n);"
    assert (
        examples(f"void sum(size_t size, int* x, int* y, int n) {{ {call} }}", "cuda")[0].settled
        is None
    )
    assert examples(call, "cuda")[0].settled[0] == "fragment"


def test_an_error_is_placed_in_the_python_source(tmp_path):
    context = Context(examples(INLINE)[0], tmp_path, "sm_90", "none")
    assert _at_its_own_line("Line 6: no.", "\n" + SOURCE, context) == "Line 17: no."


def test_registrations_are_blanked_and_lines_stay():
    code = 'int a;\nTORCH_LIBRARY(x, m) {\n  m.def("}", [] { /* } */ });\n}\nint b;'
    assert without_registrations(code) == "int a;\n\n\n\nint b;"


def test_what_pytorch_lacks_is_no_fault():
    log = Log('example(3): error: namespace "at::cuda" has no member "newThing"')
    assert log.lack("sm_90").reason == "The installed PyTorch has no `at::cuda::newThing`."


@needs("torch")
@pytest.mark.skipif(not nvcc.find_nvcc(), reason="needs nvcc")
def test_a_built_function_takes_and_returns_tensors(tmp_path, monkeypatch):
    import torch
    from torch.utils import cpp_extension

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("load", "load_inline"):
        monkeypatch.setattr(cpp_extension, name, None)

    def entry(name):
        example = Example(Snippet("SKILL.md", "python", INLINE, 1), "cuda", "function", name)
        return inline.BACKEND.load_entry(Context(example, tmp_path, "sm_90", "cpu"))

    x = torch.arange(6.0)
    picked, number = entry("built.pick")([x, None, (2, 3)], {}, None)
    assert (picked.shape, picked.data_ptr(), number) == ((2, 3), x.data_ptr(), 0.5)
    with pytest.raises(RuntimeError, match="not on a GPU"):
        entry("add")([x, x], {}, None)


@pytest.mark.gpu
def test_an_extension_is_credited_with_its_own_kernels_alone(tmp_path):
    token = SOURCE.replace("(a.numel() + 255) / 256, 256", "1, 1").replace(
        "return out", "return a + b"
    )
    files = {"inline.py": INLINE, "own.cu": SOURCE, "token.cu": token}
    declared = "- {{file: {}, entry: add, workload: vector_add, dtypes: [float32], args: [a, b]}}\n"
    files["kernels.yaml"] = "examples:\n" + "".join(map(declared.format, files))
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    [plan] = bench(target(tmp_path), device="cuda")
    found = {entry["source"]: entry for entry in listed(plan)}
    expect(found["inline.py"], "verified")
    expect(found["own.cu"], "verified")
    expect(found["token.cu"], "wrong", "its own kernels")
