"""What `check` makes of a command line and of files, before it runs anything."""

import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import catalog
from skillcat.base.errors import UsageError
from skillcat.check.entry import Unusable, tasks
from skillcat.check.request import Request, named, shapes_of_a_call, workload_id
from skillcat.check.sources import read_sources
from skillcat_kernels import WORKLOADS

KERNEL = """\
import torch, triton, triton.language as tl

@triton.jit
def kernel(x, out, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + i, tl.maximum(tl.load(x + i, mask=i < n), 0), mask=i < n)
"""
HOST = """
def {}(x):
    out = torch.empty_like(x)
    kernel[(triton.cdiv(x.numel(), 64),)](x, out, x.numel(), BLOCK=64)
    return out
"""
RELU = KERNEL + HOST.format("relu")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def tasks_of(file, reference=None, **asked):
    request = Request(named(str(file)), reference=reference and named(str(reference)), **asked)
    files = [each.file for each in (request.kernel, request.reference) if each]
    return tasks(request, read_sources(files))


def test_only_what_is_imported_or_included_is_taken(tmp_path):
    used = {
        "src/main.py": "import helper\ndef f():\n    from lib.ops import a\n    load('k.cu')",
        "src/helper.py": "",
        "src/lib/__init__.py": "",
        "src/lib/ops.py": "from . import inner",
        "src/lib/inner.py": "",
        "src/k.cu": '#include "../common.cuh"\n#include "../notes.txt"',
        "common.cuh": '#include "common.cuh"',
    }
    write(tmp_path, {**used, "src/other.py": "", "src/lib/unused.py": "", "notes.txt": ""})
    assert set(read_sources([tmp_path / "src/main.py"]).texts) == set(used)


def test_a_neighbour_that_appears_is_a_change_and_a_stranger_is_none(tmp_path):
    write(tmp_path, {"main.py": "import helper"})
    sources = read_sources([tmp_path / "main.py"])
    write(tmp_path, {"other.py": ""})
    assert not sources.have_changed()
    write(tmp_path, {"helper.py": ""})
    assert sources.have_changed()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = f"{'# coding: latin-1' * (encoding == 'latin-1')}\n# größe\n{RELU}"
    write(tmp_path, {"mein größe: 1.py": text.replace("\n", "\r\n").encode(encoding)})
    [task] = tasks_of(tmp_path / "mein größe: 1.py")
    assert task.example.entry == "relu"
    assert task.example.snippet.code.endswith(f"# größe\n{RELU}")


def test_the_entry_is_what_launches_the_kernel_or_what_the_workload_names(tmp_path):
    write(tmp_path, {"bare.py": KERNEL, "two.py": RELU + HOST.format("gelu")})
    write(tmp_path, {"host.py": "import torch, triton\nfrom bare import kernel" + HOST.format("f")})
    assert tasks_of(tmp_path / "bare.py")[0].example.entry == "kernel"
    assert tasks_of(tmp_path / "host.py")[0].example.entry == "f"
    assert tasks_of(tmp_path / "two.py", workload="gelu")[0].example.entry == "gelu"


def test_the_calls_are_held_to_what_was_asked(tmp_path):
    write(tmp_path, {"relu.py": RELU})
    asked = {"workload": "softmax", "dtypes": ("bfloat16", "float16"), "shapes": (((3, 5),),)}
    for task, dtype in zip(tasks_of(tmp_path / "relu.py", **asked), asked["dtypes"], strict=True):
        calls = {(x.workload, x.dtype, x.declared.shapes) for x in task.subject.candidates()}
        assert calls == {("softmax", dtype, asked["shapes"])}


def test_a_reference_is_found_and_needs_an_entry_that_launches_by_itself(tmp_path):
    plain = "def get_inputs(): ...\ndef plain(x): return x.relu()"
    write(tmp_path, {"relu.py": RELU, "bare.py": KERNEL, "plain.py": plain})
    [task] = tasks_of(tmp_path / "relu.py", tmp_path / "plain.py")
    assert (task.example.entry, task.example.declared.reference) == ("relu", "plain.py:plain")
    with pytest.raises(Unusable, match="how to launch `kernel`"):
        tasks_of(tmp_path / "bare.py", tmp_path / "plain.py")


@pytest.mark.parametrize(
    ("argument", "exit_status", "status", "words"),
    [
        ("broken.py", 2, "compile-error", "syntax error at line 2"),
        ("two.py", 2, "inconclusive", "Name one of relu, again, as in two.py:relu"),
        ("two.py:other", 2, "inconclusive", "has no `other`"),
        ("plain.py", 2, "no-kernels", "neither defines nor imports"),
        ("relu.cu", 3, "needs-hardware", "needs a GPU"),
    ],
)
def test_what_cannot_be_judged_is_told_from_a_wrong_kernel(
    tmp_path, argument, exit_status, status, words
):
    files = {"broken.py": "\ndef f(:", "two.py": RELU + HOST.format("again"), "plain.py": ""}
    write(tmp_path, {**files, "relu.cu": "__global__ void relu(float* x) { x[0] = 0; }"})
    result = catalog("check", argument, "--device", "cpu", "--format", "json", cwd=tmp_path)
    [entry] = json.loads(result.stdout)["runs"][0]["examples"]
    assert (result.returncode, entry["status"]) == (exit_status, status)
    assert words in entry["reason"]


def test_a_workload_may_be_named_in_any_case_and_without_separators():
    assert {workload_id(x) for x in ("rmsnorm", "RMSNorm", "rms-norm")} == {"rms_norm"}
    assert [workload_id(x) for x in WORKLOADS] == list(WORKLOADS)


@pytest.mark.parametrize("text", ["3x5", "3,5", "[3, 5]", "cols=5,rows=3", "3×5"])
def test_a_shape_may_be_written_as_it_is_printed(text):
    assert shapes_of_a_call(text, "softmax", False) == ((3, 5),)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("0123456789x,=rowscl -²", max_size=16), st.sampled_from([None, "softmax"]))
def test_any_text_is_a_shape_or_a_usage_error(text, workload):
    try:
        shapes = shapes_of_a_call(text, workload, workload is None)
    except UsageError:
        return
    assert all(shape and min(shape) > 0 for shape in shapes)


def test_the_repeating_command_survives_a_shell(tmp_path):
    write(tmp_path, {"it's mine.py": RELU})
    failure = {"workload": "relu", "dtype": "float16", "shape": [9], "seed": 4}
    words = shlex.split(Request(named(f"{tmp_path}/it's mine.py")).repeating("relu", failure))
    assert named(words[2]) == (tmp_path / "it's mine.py", "relu")
    assert " ".join(words[3:]) == "--workload relu --dtype float16 --shape 9 --seed 4"


@pytest.mark.parametrize("backward", [False, True])
def test_a_backward_pass_that_is_not_checked_is_mentioned(tmp_path, backward):
    function = """
class Rectifier(torch.autograd.Function):
    def forward(ctx, x):
        return relu(x)

    def backward(ctx, grad):
        return grad
"""
    write(tmp_path, {"k.py": RELU + function})
    [task] = tasks_of(f"{tmp_path}/k.py:Rectifier", backward=backward)
    notes = " ".join(next(task.subject.candidates()).binding.notes)
    assert ("only with --backward" in notes) != backward
