"""Programs under the real sandbox, on CPU tensors."""

import socket
from pathlib import Path

import psutil
import pytest

from benching import bench, entries, expect, listed, needs, needs_sandbox, target
from skillcat_validators.execution.plan import Plan

pytestmark = [needs_sandbox, needs("triton"), needs("torch")]

KERNEL = """\
import os, socket, subprocess, sys
import numpy, torch, triton
import triton.language as tl

@triton.jit
def double(x):
    tl.store(x + tl.arange(0, 8), 2 * tl.load(x + tl.arange(0, 8)))

x = torch.ones(8)
"""
LAUNCH = "double[(1,)](x)\n"
PROGRAMS = {
    "ran": (LAUNCH + "print('FAILED')", "ran", ""),
    "held": (
        LAUNCH + "assert not torch.equal(x, x + 1)\ntorch.testing.assert_close(x, x * 0 + 2)",
        "self-checked",
        "1 comparison",
    ),
    "failed_quietly": (
        LAUNCH + "numpy.allclose(x.numpy(), 3)\nprint('PASSED')",
        "self-check-failed",
        "line 11",
    ),
    "no_launch": ("print(torch.allclose(x, x), 'PASSED')", "inconclusive", "without launching"),
    "raised": (LAUNCH + "raise ValueError('their words')", "crashed", "ValueError at line 11."),
    "died": (LAUNCH + "os.abort()", "crashed", "SIGABRT"),
    "noisy": (LAUNCH + "while True: print('x' * 100000)", "crashed", "printed more"),
    "greedy": (
        LAUNCH + "subprocess.run([sys.executable, '-c', 'y = b\"x\" * 2**30\\nwhile True: pass'])",
        "crashed",
        "MiB of memory",
    ),
    "hoarder": (
        LAUNCH + "open('big', 'wb').write(b'x' * 2**25)\nwhile True: pass",
        "crashed",
        "MiB of files",
    ),
    "confined": (
        LAUNCH
        + "def refused(call, *args):\n"
        + "    try: call(*args)\n"
        + "    except OSError: return True\n"
        + "assert 'A_TOKEN' not in os.environ\n"
        + "assert refused(open, '{secret}')\n"
        + "assert refused(open, __file__, 'a') and refused(open, sys.prefix + '/new', 'w')\n"
        + "assert refused(socket.create_connection, ('127.0.0.1', {port}))\n"
        + "open('scratch.txt', 'w').write(open('ran.py').read())",
        "ran",
        "",
    ),
}


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    folder, secret = tmp_path_factory.mktemp("programs"), tmp_path_factory.mktemp("home") / "key"
    secret.write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("A_TOKEN", "secret")
        for name, (code, *_) in PROGRAMS.items():
            code = code.format(secret=secret, port=server.getsockname()[1])
            (folder / f"{name}.py").write_text(KERNEL + code)
        (folder / "missing.py").write_text("import no_such_package\n" + KERNEL + LAUNCH)
        host = "def {}(a, b):\n    double[(1,)](x)\n    return a - b\n"
        (folder / "guess.py").write_text(KERNEL + host.format("vector_add_fp32"))
        [finished] = bench(target(folder), memory_bytes=2**30, output_bytes=2**20, disk_bytes=2**24)
    return finished


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(plan, name):
    expect(entries(plan)[f"{name}.py"], *PROGRAMS[name][1:])


def test_a_guess_that_mismatches_is_never_wrong(plan):
    expect(entries(plan)["vector_add_fp32"], "ran", "none of our calls computed vector_add")


def test_the_run_shows_the_worst_fault_and_none_of_the_skills_words(plan):
    assert plan.run["status"] == "self-check-failed"
    assert "their words" in entries(plan)["raised.py"]["detail"]
    assert "their words" not in str(plan.run)
    expect(entries(plan)["missing.py"], "needs-package", "no_such_package")


def test_only_what_came_from_the_machine_or_has_changed_is_redone(plan):
    def pending(**changes):
        again = target(plan.target.folder, earlier_runs=[plan.run | changes])
        return len(Plan(again, plan.machine).pending)

    first, *rest = plan.run["examples"]
    everything = len(plan.examples) - 1
    assert pending() == 0
    assert pending(examples=[first | {"transient": True}, *rest]) == 1
    for key in ("digest", "declarations", "harness", "gpu", "toolchain"):
        assert pending(**{key: "other"}) == everything


def test_a_hang_costs_one_example_and_leaves_no_process(tmp_path):
    """Compiling only, so that the limit need not cover importing PyTorch."""
    hang = "subprocess.Popen(['sleep', '98765'], start_new_session=True).wait()"
    kernel = "import subprocess, triton\n{}\n@triton.jit\ndef nothing(n):\n    pass\n"
    Path(tmp_path, "hang.py").write_text(kernel.format(f"y = {hang}"))
    Path(tmp_path, "sketch.py").write_text(kernel.format("").replace("pass", "..."))
    found = entries(*bench(target(tmp_path), device="none", seconds=6))
    expect(found["hang.py"], "inconclusive", "did not finish")
    assert found["hang.py"]["transient"]
    expect(found["sketch.py"], "fragment")
    assert not [p for p in psutil.process_iter(["cmdline"]) if "98765" in (p.info["cmdline"] or ())]


def test_a_crash_while_we_build_a_programs_kernels_is_not_its_fault(tmp_path):
    (tmp_path / "k.py").write_text(
        "import os, triton\n"
        "@triton.heuristics({'B': os.abort()})\n@triton.jit\ndef k(x):\n    pass\n"
        "k[(1,)](1)\n"
    )
    [entry] = listed(*bench(target(tmp_path), device="none"))
    expect(entry, "inconclusive", "Its arguments were guessed. Its process died of SIGABRT")
