"""An author's own tests, under the real pytest and Triton's interpreter."""

import ast
import json
import subprocess
import sys

import pytest

from benching import bench, entries, expect, needs, needs_sandbox, target
from skillcat_validators.languages.python_tests import comparing_lines

pytestmark = [needs("triton"), needs("torch")]

KERNEL = """\
import torch, triton
import triton.language as tl

@triton.jit
def {name}_kernel(x):
    tl.store(x + tl.arange(0, 8), 7 - tl.load(x + tl.arange(0, 8)))

def {name}():
    x = torch.ones(8, device="cuda")
    {name}_kernel[(1,)](x)
    return x
"""
START = "import pytest, torch\nfrom mirror import mirror\nsix = torch.full((8,), 6.0)\n"
HOLDS = "def test_holds():\n    torch.testing.assert_close(mirror(), six)\n"
CASES = {
    "plain": ("def test(): assert (mirror() - six).abs().max() < 1e-3", None, 1),
    "plain_fails": ("def test(): assert (mirror() - 5).abs().max() < 1e-3", "self-check-failed", 0),
    "fails": (HOLDS + "def test(): assert torch.equal(mirror(), -six)", "self-check-failed", 0),
    "no_launch": ("def test(): assert torch.equal(six, six)", None, 0),
    "no_comparison": ("def test(): assert mirror().shape == (8,)", None, 0),
    "other_assertion": (HOLDS + "def test(): assert mirror().dim() == 2", "inconclusive", 0),
    "raises": ("def test(): mirror().no_such_thing", "inconclusive", 0),
    "expected": (
        "@pytest.mark.xfail\ndef test(): assert torch.equal(mirror(), -six)",
        "not-run",
        0,
    ),
    "meant_to_differ": (
        "def test(): assert torch.equal(mirror(), -six) is False",
        None,
        0,
    ),
    "no_fixture": ("def test(benchmark): mirror()", "needs-package", 0),
    "no_package": ("import no_such_package\n" + HOLDS, "needs-package", 0),
    "endless": (
        HOLDS + "def test():\n  __import__('signal').alarm(1)\n  while True: pass",
        None,
        1,
    ),
}
# One process for all, since each would import PyTorch.
DRIVER = """
import json, pathlib, sys, torch
from skillcat_validators.backends.base import Context
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.worker.requests import Worker

folder, replies, real = pathlib.Path(sys.argv[1]), {}, (torch.equal, torch.testing.assert_close)
for name in sys.argv[2:]:
    torch.equal, torch.testing.assert_close = real
    file = f"tests/test_{name}.py"
    example = Example(Snippet(file, "python", (folder / file).read_text()), "triton", "program")
    replies[name] = Worker(Context(example, folder, "sm_90", "cpu")).answer("program")
(folder / "replies.json").write_text(json.dumps(replies))
"""


def write(folder, files):
    kernels = {f"src/{name}.py": KERNEL.format(name=name) for name in ("mirror", "untested")}
    for name, text in (kernels | files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    files = {f"tests/test_{name}.py": START + code for name, (code, *_) in CASES.items()}
    folder = write(tmp_path_factory.mktemp("tests"), files)
    subprocess.run([sys.executable, "-Bc", DRIVER, folder, *CASES], check=True)
    return json.loads((folder / "replies.json").read_text())


@pytest.mark.parametrize("name", CASES)
def test_only_a_comparison_after_a_launch_counts_for_or_against(replies, name):
    reply = replies[name]
    assert (reply.get("stop", [None])[0], reply["comparisons"]) == CASES[name][1:], reply


@needs_sandbox
def test_a_passing_test_credits_the_file_whose_kernel_it_launched(tmp_path):
    files = {
        "tests/test_mirror.py": START + "import untested\n" + HOLDS + "def test(): pytest.skip()",
        "tests/test_prose.py": "def test(): pass",
        "pytest.ini": "[pytest]\naddopts = --no-such-option",
    }
    [plan] = bench(target(write(tmp_path, files)))
    found = entries(plan)
    assert "tests/test_prose.py" not in found
    expect(found["tests/test_mirror.py"], "self-checked", "1 comparison")
    assert found["tests/test_mirror.py"]["exercises"] == ["src/mirror.py"]
    assert "1 test" in found["tests/test_mirror.py"]["limits"][0]
    credited = {entry["source"]: entry for entry in plan.run["examples"]}
    assert credited["src/mirror.py"]["reason"] == "Its author's test passed: tests/test_mirror.py."
    assert credited["src/untested.py"]["status"] != "self-checked"


@pytest.mark.parametrize(
    ("body", "compares"),
    [
        ("d = (a - b).abs(); e = d.max().item(); assert e <= 1e-3", True),
        ("assert torch.norm(a - b) / torch.norm(b) < 0.01", True),
        ("assert torch.all(a == b)", True),
        ("assert ((a - b).abs() < tol).all()", True),
        ("assert (a - a).abs().max() < tol", False),
        ("assert (a - b).max() < tol", False),
        ("assert (a - b).abs().max() > tol", False),
        ("assert abs(start - end) < 0.1", False),
        ("assert torch.isfinite(a).all()", False),
    ],
)
def test_which_plain_assertions_are_comparisons(body, compares):
    assert bool(comparing_lines(ast.parse(f"def test(): {body}"))) is compares
