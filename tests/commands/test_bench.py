import json
import shutil
import sys

import pytest

from benching import FIXTURES, add_skill, needs, needs_sandbox
from harness import catalog, reports, succeed, write_skill
from skillcat_validators.backends.nvcc import find_nvcc

NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}
WHOLE = "```cuda\n__global__ void one(float* x) { x[0] = 1; }\n```\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not find_nvcc(), reason="needs nvcc")


@pytest.fixture
def root(tmp_path):
    succeed("init", tmp_path / "team")
    succeed("add", write_skill(tmp_path / "team/skills/one", WHOLE), cwd=tmp_path / "team")
    return tmp_path / "team"


def test_with_no_gpu_it_says_so_and_records_nothing(root):
    result = catalog("bench", "--format", "json", cwd=root, env=NO_GPU)
    assert (result.returncode, json.loads(result.stdout)) == (1, {"schema": 1, "runs": []})
    assert "No NVIDIA GPU" in result.stderr
    assert not list(root.rglob("runs"))


@needs_sandbox
def test_compile_only_is_printed_and_never_filed(root):
    result = succeed("bench", "--compile-only", "--arch", "sm_80", "--format", "json", cwd=root)
    [run] = json.loads(result.stdout)["runs"]
    assert (run["skill"], run["status"], run["gpu"]) == ("team/one", "compiled", None)
    (root / "printed.json").write_text(result.stdout)
    assert "only compiled" in catalog("record", "printed.json", cwd=root).stderr
    assert not list(root.rglob("runs"))


@needs_sandbox
def test_a_fault_fails_the_command_and_is_not_hidden(tmp_path):
    folder = write_skill(tmp_path / "two", WHOLE + WHOLE.replace("= 1", '= "text"'))
    result = catalog("bench", folder, "--compile-only")
    assert result.returncode == 1
    assert result.stdout.startswith("two  compile-error")


def test_with_no_sandbox_only_a_flag_lets_code_run_and_the_run_says_so(root, tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho not permitted >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{find_nvcc().parent}:/usr/bin:/bin"}
    refused = catalog("bench", "--compile-only", cwd=root, env=env)
    assert (refused.returncode, "not permitted" in refused.stderr) == (1, True)
    allowed = succeed("bench", "--compile-only", "--no-sandbox", "--format=json", cwd=root, env=env)
    assert json.loads(allowed.stdout)["runs"][0]["sandbox"] == "none"


def test_an_operators_declarations_are_read_and_checked(root):
    declared = (
        "examples:\n  - {file: SKILL.md, entry: %s, workload: sum, args: [x],\n"
        "     launch: {grid: 1}, min_capability: '12.0'}\n"
    )
    (root / "catalog/listings/team/one/kernels.yaml").write_text(declared % "one")
    assert "compute capability 12.0" in succeed("bench", "--compile-only", cwd=root).stdout
    (root / "catalog/listings/team/one/kernels.yaml").write_text(declared % "typo")
    assert "kernels.yaml:2" in catalog("bench", "--compile-only", cwd=root).stderr
    assert not reports(cwd=root)[0]["valid"]


def test_a_skill_that_is_gone_is_passed_over_unless_it_is_named(root):
    shutil.rmtree(root / "skills/one")
    catalog("sync", "--update", cwd=root)
    assert succeed("bench", "--all", "--compile-only", cwd=root).stdout == ""
    named = catalog("bench", "team/one", "--compile-only", cwd=root)
    assert (named.returncode, "gone from its source" in named.stderr) == (1, True)


def test_other_hardware_is_named(tmp_path):
    folder = write_skill(tmp_path / "cube", description="npuir算子指南")
    printed = succeed("bench", folder, "--compile-only").stdout
    assert "needs-hardware  Written for Ascend NPUs" in printed


@pytest.mark.parametrize(
    "flags",
    [
        ["--accelerator", "H100"],
        ["--compile-only", "--fail-on-regression"],
        ["--device", "cpu", "--compile-only"],
        ["--device", "cpu", "--fail-on-regression"],
        ["--compile-only", "--ray", "127.0.0.1:1", "--accelerator", "H100"],
    ],
)
def test_flags_that_would_do_nothing_are_refused(flags):
    result = catalog("bench", *flags)
    assert (result.returncode, "--accelerator" in result.stderr) == (2, "--accelerator" in flags)


def test_doctor():
    printed = succeed("doctor", env=NO_GPU).stdout
    assert "missing GPU" in printed
    assert "compiles only (nvcc" in printed


@needs_sandbox
@needs("triton")
def test_on_the_cpu_triton_gets_verdicts_and_nothing_is_timed_or_filed(root):
    kernels = (FIXTURES / "undeclared/kernels.py").read_text()
    kernels += "def rms_norm_fp32(x, weight):\n    return _over_rows('eps', x, weight)\n"
    add_skill(root, "two", {"kernels.py": kernels})
    result = succeed("bench", "--device", "cpu", "--format", "json", cwd=root)
    one, two = json.loads(result.stdout)["runs"]
    assert (one["status"], "no interpreter" in one["reason"]) == ("needs-hardware", True)
    assert (two["status"], two["gpu"], two["device"]) == ("verified", None, "cpu")
    norm = two["examples"][-1]
    assert (norm["options"], norm["median_us"], norm["speedup"]) == ({"eps": 1e-6}, None, None)
    assert "headline shape" in norm["limits"][-1]
    (root / "printed.json").write_text(result.stdout)
    assert catalog("record", "printed.json", cwd=root).returncode == 1
    assert not list(root.rglob("runs"))
