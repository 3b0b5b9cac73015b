"""Each back end through its real compiler, and on a GPU where there is one."""

import re

import pytest

from benching import FIXTURES, bench, entries, expect, listed, needs, needs_sandbox, target
from skillcat_validators.backends import BACKENDS
from skillcat_validators.backends.nvcc import find_nvcc
from skillcat_validators.model.example import Snippet

pytestmark = [
    needs_sandbox,
    needs("triton"),
    needs("cuda"),
    pytest.mark.skipif(not find_nvcc(), reason="needs nvcc"),
]

COMPILED = {
    "whole": ("compiled", "sm_90"),
    "device function": ("compiled", ""),
    "far out of range": ("compiled", ""),
    "undefined name": ("fragment", "`transform`"),
    "loose statements": ("compiled", ""),
    "ellipsis": ("fragment", "ellipsis"),
    "misuse": ("compile-error", "Line 43"),
    "counter-example": ("fragment", "as a mistake"),
    "missing header": ("needs-package", "no_such_library.h"),
    "for AMD": ("needs-hardware", "ROCm"),
    "cutile whole": ("compiled", ""),
    "cutile unknown call": ("compile-error", "has no `twice`"),
    "cutile odd tile": ("compile-error", "power of two"),
    "cutile undefined name": ("fragment", "`transform`"),
    "triton whole": ("compiled", ""),
    "triton loose statements": ("fragment", "loose statements"),
}
LAUNCHED = {label: each for label, each in COMPILED.items() if "whole" not in label} | {
    "loose statements": ("ran", ""),
    "far out of range": ("inconclusive", "guessed"),
    "triton whole": ("verified", ""),
}


def by_label(plans):
    """Each fence's first line is a comment that names it."""
    lines = (FIXTURES / "fences" / "SKILL.md").read_text().splitlines()
    return {
        re.sub(r"^\s*(//|#) ", "", lines[int(entry["source"].split(":")[1])]): entry
        for entry in listed(plans[0])
        if entry["source"].startswith("SKILL.md:")
    }


@pytest.fixture(scope="module")
def compiled():
    folders = (FIXTURES / "fences", FIXTURES / "cuda_sound")
    return bench(*map(target, folders), device="none")


@pytest.fixture(scope="module")
def launched():
    folders = (FIXTURES / "fences", FIXTURES / "cuda_sound")
    return bench(*map(target, folders), device="cuda")


@pytest.mark.parametrize("label", COMPILED)
def test_fence_without_a_gpu(compiled, label):
    expect(by_label(compiled)[label], *COMPILED[label])


def test_a_fence_with_no_kernel_code_is_no_example(compiled):
    assert set(by_label(compiled)) == set(COMPILED)


@pytest.mark.parametrize("name", ["add<T>", "total", "program.cu"])
def test_cuda_entries_compile_with_their_harness(compiled, name):
    expect(entries(*compiled)[name], "compiled")


def test_reasons_hold_no_source_lines(compiled):
    misuse = by_label(compiled)["misuse"]
    assert "x[0] =" in misuse["detail"]
    assert "x[0]" not in misuse["reason"]


@pytest.mark.gpu
@pytest.mark.parametrize("label", LAUNCHED)
def test_fence_on_a_gpu(launched, label):
    expect(by_label(launched)[label], *LAUNCHED[label])


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["add<T>", "total", "vectorAdd", "scale"])
def test_cuda_entries_are_verified(launched, name):
    expect(entry := entries(*launched)[name], "verified")
    assert set(entry["sanitizer"].values()) == {"clean"}


@pytest.mark.parametrize(
    ("code", "can_race"),
    [
        ("#include <cstdio>\n#include <cuda_runtime.h>\n#include <torch/extension.h>", False),
        ("extern __shared__ float tile[];", True),
        ("using Scan = cub::BlockScan<float, 256>;", True),
        ('#include "own.cuh"', True),
        ("#include <own/tiles.h>", True),
        ('load(name="own", sources=["own.cu"])', True),
    ],
)
def test_only_code_that_may_use_shared_memory_goes_under_racecheck(code, can_race):
    tools = BACKENDS["cuda"].sanitizer_tools(Snippet("a.cu", "cuda", code))
    assert tools == ("memcheck", "racecheck")[: 1 + can_race]


@pytest.mark.gpu
def test_a_kernel_that_may_match_nothing_is_at_least_launched(launched):
    expect(entries(*launched)["halve"], "ran")
    assert by_label(launched)["cutile whole"]["status"] in ("ran", "verified")


@pytest.mark.gpu
def test_cuda_programs_are_observed_not_believed(launched):
    expect(entries(*launched)["program.cu"], "ran")
    expect(entries(*launched)["quiet_fault.cu"], "memory-error")


@pytest.mark.gpu
@needs("tilelang")
def test_tilelang():
    found = entries(*bench(target(FIXTURES / "tilelang_sound"), device="cuda"))
    expect(found["vector_add"], "verified")
    expect(found["add.py"], "self-checked")
    expect(found["SKILL.md:1"], "ran")
