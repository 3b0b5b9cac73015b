"""Kernels with no GPU: interpreted, or compiled for the very arguments of a call."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benching import needs

HERE = Path(__file__).parent
PASSED = ("passed", "")
INTERPRETED = {
    "narrow_floats_convert_exactly": PASSED,
    "bfloat16_arithmetic": PASSED,
    "dot": PASSED,
    "reductions": PASSED,
    "atomics": PASSED,
    "python_means_what_it_does_in_triton": PASSED,
    "tensor_descriptors": PASSED,
    "host_code_for_a_gpu": PASSED,
    "host_code_for_any_accelerator": PASSED,
    "a_transfer_copies": PASSED,
    "a_kernel_from_warmup": PASSED,
    "a_table_of_pointers": PASSED,
    "out_of_bounds": ("memory-error", "outside every tensor"),
    "python_that_no_gpu_runs": ("compile-error", "Break"),
    "a_later_shape_that_does_not_compile": ("compile-error", "power of 2"),
    "libdevice": ("needs-hardware", "libdevice"),
    "inline_ptx": ("needs-hardware", "inline PTX"),
    "do_bench": ("needs-hardware", "times its kernels"),
    "events": ("needs-hardware", "times its kernels"),
    "pytorch_that_only_a_gpu_has": ("needs-hardware", "uses PyTorch"),
    "a_mistake_in_host_code": ("crashed", "RuntimeError"),
    "too_large": ("not-run", "too large"),
}
TRITON = {
    "declared_dtype_builds": PASSED,
    "declared_dtype_does_not_build": ("compile-error", "int8"),
    "size_from_values": ("passed", "guessed, since its host code reads"),
    "host_code_fails": ("passed", "guessed, since its host code did not run"),
    "float8": ("needs-hardware", "number format that sm_80 lacks"),
    "clusters": ("needs-hardware", "clusters"),
    "later_instruction": ("needs-hardware", "instructions that sm_80 lacks"),
    "every_candidate_too_large": ("needs-hardware", "shared memory"),
}
CUTILE = {
    "declared_dtype_builds": PASSED,
    "declared_dtype_does_not_build": ("compile-error", "float16"),
    "tuned": PASSED,
    "float8": ("needs-hardware", "number format that sm_80 lacks"),
    "old_card": ("needs-hardware", "does not support sm_75"),
}
TILELANG = {
    "declared_dtype_builds": PASSED,
    "declared_dtype_does_not_build": ("compile-error", "TileLang"),
    "hopper_instructions": ("needs-hardware", "Hopper"),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    def run(file, *arguments, **environment):
        command = [sys.executable, HERE / "in_process.py", HERE / "cases" / file, *arguments]
        home = tmp_path_factory.mktemp("home")
        environment |= {"HOME": str(home), "TRITON_INTERPRET": "1"}
        done = subprocess.run(
            command, env=os.environ | environment, cwd=home, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run


def expect(found, expected):
    assert set(found) == set(expected)
    for case, (status, reason, detail) in found.items():
        wanted, words = expected[case]
        assert status == wanted, f"{case}: {reason}\n{detail}"
        assert words in reason if words else not reason, f"{case}: {reason}"


@needs("triton")
def test_the_interpreter_gives_a_gpus_numbers_or_no_verdict(outcomes):
    expect(outcomes("interpreted.py", "triton", "cpu", "sm_90"), INTERPRETED)


@needs("triton")
def test_triton_compiles_a_call(outcomes):
    expect(outcomes("triton_compiled.py", "triton", "none", "sm_100f", "sm_80"), TRITON)


@needs("cuda")
def test_cutile_compiles_a_call(outcomes):
    expect(outcomes("cutile_compiled.py", "cutile", "none", "sm_90a", "sm_80", "sm_75"), CUTILE)


@pytest.mark.gpu
@needs("tilelang")
def test_tilelang_compiles_a_call(outcomes):
    expect(outcomes("tilelang_compiled.py", "tilelang", "none", "sm_90a", "sm_80"), TILELANG)


@pytest.mark.gpu
@needs("tilelang")
def test_a_broken_toolchain_is_the_machines_lack(outcomes):
    found = outcomes(
        "tilelang_compiled.py", "tilelang", "none", "sm_90", NVCC_PREPEND_FLAGS="--no-such-flag"
    )
    assert {status for status, *_ in found.values()} == {"needs-package"}
