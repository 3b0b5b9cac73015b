"""The parts of the validators that need no worker."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benching import target
from skillcat_kernels import WORKLOADS
from skillcat_validators import cuda_source
from skillcat_validators.backends import BACKENDS
from skillcat_validators.discovery import declared, discover
from skillcat_validators.discovery.snippets import read_snippets
from skillcat_validators.example import Snippet
from skillcat_validators.figures import figures
from skillcat_validators.gate import Gate
from skillcat_validators.gpu import Gpu
from skillcat_validators.matching import match_name
from skillcat_validators.sanitizer import read_log
from skillcat_validators.status import coverage, overall
from skillcat_validators.timer import Activity, TimerError, read_trace

KERNEL = "import triton\n@triton.jit\ndef k(x):\n    pass\ndef f(x):\n    return x\n"


def examples(folder, description=""):
    found = target(folder)
    return discover(folder, found.files, description, found.declarations).examples


@pytest.mark.parametrize(
    ("name", "workload", "dtypes"),
    [
        ("softmax", "softmax", ("float32", "float16")),
        ("layerNormForward", "layer_norm", ("float32", "float16")),
        ("run_matmul_bf16", "matmul", ("bfloat16",)),
        ("hgemm", "matmul", ("float16",)),
        ("flash_attention_fwd", "attention", ("float16", "bfloat16")),
    ],
)
def test_names_that_match(name, workload, dtypes):
    assert match_name(name) == (WORKLOADS[workload], dtypes)


@pytest.mark.parametrize(
    "name", ["ref_softmax", "test_matmul", "log_softmax", "attention_backward", "_sum", "run"]
)
def test_names_that_do_not(name):
    assert match_name(name) is None


def test_a_driver_script_is_an_example_and_a_mention_is_not(tmp_path):
    (tmp_path / "kern.py").write_text(KERNEL)
    (tmp_path / "drive.py").write_text("from kern import f\nprint(f(1))\n")
    (tmp_path / "lint.py").write_text("print('@triton.jit')\n")
    found = [(each.snippet.file, each.kind, each.imports) for each in examples(tmp_path)]
    assert found == [("drive.py", "program", ()), ("kern.py", "kernels", ("triton",))]


def test_other_hardware_counts_unless_nvidia_is_named_too(tmp_path):
    (tmp_path / "kern.py").write_text(KERNEL)
    assert examples(tmp_path, "Triton on ROCm")[0].settled[0] == "needs-hardware"
    assert examples(tmp_path, "Triton on ROCm and CUDA")[0].settled is None


def test_fences_keep_their_lines_under_crlf_and_a_bom(tmp_path):
    text = "\ufeff# 标题\n\n~~~Python title=x\nx = 1\n~~~\n"
    (tmp_path / "a.md").write_bytes(text.replace("\n", "\r\n").encode())
    assert list(read_snippets(tmp_path, ["a.md"])) == [Snippet("a.md", "python", "x = 1\n", 3)]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("file: k.py, entry: f", "either a `workload`"),
        ("file: k.py, entry: f, workload: softmx", "'softmx' is not one of"),
        ("file: k.py, entry: f, workload: sum, dtype: [int8]", "`dtype` is not one of"),
        ("file: k.py, entry: f, workload: sum, dtypes: [int8]", "sum has no int8"),
        ("file: k.py, entry: g, workload: sum", "does not define `g`"),
        ("file: ../k.py, entry: f, workload: sum", "is not in the skill"),
        ("file: k.py, entry: f, workload: layer_norm", "would be given 3"),
        ("file: k.py, entry: f, workload: sum, args: [N]", "`N` is not one of x, n"),
        ("file: k.py, entry: k, workload: sum, args: [x], launch: {grid: cdiv(n, 2)}", "quote"),
        ("file: k.py, entry: k, workload: sum, args: [x], launch: {grid: 'n +'}", "not a Python"),
        ("file: k.cu, entry: g<T>, workload: sum, args: [x, n]", "needs `launch`"),
        ("file: k.cu, entry: g, workload: sum, args: [x, n], launch: {grid: 1}", "`g<T>`"),
        ("file: k.cu, entry: g<T>, workload: sum, args: [x], launch: {grid: 1}", "takes 2"),
        ("file: k.py, entry: f, inputs: make, reference: f", "no Python function `make`"),
        ("file: k.py, entry: f, entry: f, workload: sum", "repeated"),
    ],
)
def test_a_mistaken_declaration_names_its_line(tmp_path, entry, words):
    (tmp_path / "k.py").write_text(KERNEL)
    (tmp_path / "k.cu").write_text("template <class T> __global__ void g(T* x, int n) {}")
    (tmp_path / "kernels.yaml").write_text(f"schema: 1\nexamples:\n  - {{{entry}}}\n")
    with pytest.raises(declared.DeclarationError, match=re.escape(words)) as raised:
        examples(tmp_path)
    assert raised.value.line == 3


def test_the_schema_and_the_manual_keep_up(tmp_path):
    keys = declared.schema()["$defs"]["example"]["properties"]
    assert keys["workload"]["enum"] == list(WORKLOADS)
    assert set(keys["backend"]["enum"]) == set(BACKENDS)
    manual = (Path(__file__).parents[2] / "docs/kernels.md").read_text(encoding="utf-8")
    assert [name for name in (*keys, *WORKLOADS) if f"`{name}" not in manual] == []
    (tmp_path / "kernels.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(declared.read_declarations(tmp_path / "kernels.yaml")) == 3


@given(st.lists(st.sampled_from([*"{}();,*\"'\n#", "//", "/*", "__global__ void k", "float x"])))
def test_any_cuda_text_gives_only_functions_that_it_holds(parts):
    code = " ".join(parts)
    for function in cuda_source.functions(code):
        assert function.name in code
        assert function.body.count("{") == function.body.count("}")


def test_a_runs_status_and_coverage():
    assert overall(["verified", "timeout", "wrong", "fragment"]) == "wrong"
    assert overall(["inconclusive", "compiled", "ran"]) == "ran"
    assert overall(["fragment", "needs-package"]) == "needs-package"
    pairs = [("a", "ran"), ("a", "verified"), ("b", "compiled"), ("c", "fragment")]
    found = coverage({"source": source, "status": status} for source, status in pairs)
    assert str(found) == "1 of 2 examples ran, besides 1 excerpt"


def trace(*work, joined_at):
    marks = [Activity(at, at + 10, "spin_kernel") for at in (0, joined_at, 90_000)]
    return [Activity(-50, -40, "evict"), *marks, *(Activity(*each) for each in work)]


def test_overlaps_count_once_and_gaps_not_at_all():
    work = [(1000, 3000, "mine_a"), (2000, 4000, "mine_b"), (8000, 9000, "library")]
    assert read_trace(trace(*work, joined_at=9500), 1, ["mine"]) == [(4.0, 0.75, False)]


def test_work_that_outlasts_the_call_is_counted_and_flagged():
    assert read_trace(trace((1000, 6000, "mine"), joined_at=500), 1, ["mine"]) == [(5.0, 1.0, True)]


def test_an_incomplete_trace_gives_no_figure():
    with pytest.raises(TimerError):
        read_trace(trace(joined_at=500), 2, [])


@pytest.mark.parametrize(
    ("time", "busy", "flags"),
    [(1000, False, []), (1000, True, ["busy-gpu"]), (100, False, ["above-hardware-limit"])],
)
def test_figures_and_flags(time, busy, flags):
    gpu = Gpu("Test", "9.0", "1", 2**36, 2**25, 1e12, 1e15)
    baselines = {"default": [4 * time] * 2}
    timing = {"timer": "cupti", "samples_us": [time] * 2, "baselines": baselines, "wall_us": 1}
    found = figures(timing, WORKLOADS["softmax"], "float16", "float16", gpu, {"copy": 2**40}, busy)
    assert (found["speedup"], found["timing"]["flags"]) == (4, flags)
    assert found["peak_fraction"] == pytest.approx(2**29 / (time * 1e-6) / 2**40, abs=1e-4)


@pytest.mark.parametrize(
    ("log", "finished", "state"),
    [
        ("========= ERROR SUMMARY: 0 errors", True, "clean"),
        ("========= ERROR SUMMARY: 0 errors", False, "did-not-finish"),
        ("", True, "did-not-finish"),
        ("========= Error: no device\n========= ERROR SUMMARY: 1 error", True, "did-not-finish"),
        ("========= Invalid __global__ read of size 4", False, "errors"),
    ],
)
def test_only_a_finished_sanitizer_is_clean(log, finished, state):
    found, fault = read_log("memcheck", log, finished)
    assert (found, fault is not None) == (state, state == "errors")


def test_timing_has_the_gpu_to_itself():
    gate, inside, seen = Gate(3), [], []

    def job(_):
        for kind, turn in (("check", gate.checking), ("time", gate.timing)):
            with turn():
                inside.append(kind)
                threading.Event().wait(0.002)
                seen.append(tuple(inside))
                inside.remove(kind)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(job, range(30)))
    assert len(seen) == 60
    assert set(seen) <= {("time",), ("check",), ("check",) * 2, ("check",) * 3}
