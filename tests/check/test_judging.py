"""Verdicts on a user's file, and the command from a first check to Ctrl-C."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from benching import needs, needs_sandbox

pytestmark = needs("triton")

RELU = """\
import torch, triton, triton.language as tl

@triton.jit
def kernel(x, out, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.maximum(tl.load(x + i, mask=i < n), 0)
    tl.store(out + i, value, mask=i < n)

def relu(x):
    out = torch.empty_like(x)
    kernel[(triton.cdiv(x.numel(), 4096),)](x, out, x.numel(), BLOCK=4096)
    return out

if __name__ == "__main__":
    raise SystemExit("It was run as a program.")
"""
ROUNDS_DOWN = RELU.replace("triton.cdiv(x.numel(), 4096)", "max(1, x.numel() // 4096)")
TANH = "v = tl.load(x + i, mask=i < n).to(tl.float32); value = v * tl.sigmoid({})"
GELU = RELU.replace("value = tl.maximum(tl.load(x + i, mask=i < n), 0)", TANH).replace(
    "def relu", "def gelu_tanh"
)
FILES = {
    "tanh.py": GELU.format("1.5957691216 * (v + 0.044715 * v * v * v)"),
    "exact.py": GELU.replace("tl.sigmoid({})", "(1 + tl.erf(v * 0.70710678119)) / 2"),
    "tail.py": ROUNDS_DOWN,
    "never.py": RELU.replace("tl.store(out + i, value", "tl.store(out + i, value + i"),
    "unmasked.py": RELU.replace("value, mask=i < n", "value"),
    "unbuilt.py": RELU.replace("tl.maximum(", "tl.where("),
    "right.py": RELU + "print(1 / 0)",
    "plain.py": "def plain(x):\n    return x.relu()",
    "failing.py": "def plain(x):\n    return x.rellu()",
    "doubled.py": "def plain(x):\n    return 2 * x.relu()",
    "binary.py": "def plain(x, y):\n    return x + y",
}
SMALL = {"shape": [300], "dtypes": ["float32"]}
REQUESTS = {
    "guessed": {"file": "tail.py", "again": True},
    "unmatched": {"file": "never.py", **SMALL},
    "asked": {"file": "never.py", "workload": "relu"},
    "unmasked": {"file": "unmasked.py", "workload": "relu"},
    "unbuilt": {"file": "unbuilt.py", "workload": "relu"},
    "own": {"file": "right.py", "reference": "plain.py", **SMALL},
    "failing": {"file": "right.py", "reference": "failing.py", **SMALL},
    "scaled": {"file": "right.py", "reference": "doubled.py", **SMALL},
    "unlike": {"file": "right.py", "reference": "binary.py", **SMALL},
    "half": {"file": "tanh.py", "workload": "gelu", "shape": [300], "dtypes": ["float16"]},
    "variant": {"file": "exact.py", "workload": "gelu", **SMALL},
    "misnamed": {"file": "right.py", "workload": "matmul"},
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    for name, code in FILES.items():
        (folder / name).write_text(code)
    paths = os.pathsep.join([str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")])
    result = subprocess.run(
        [sys.executable, "-B", "-m", "checked_in_process"],
        input=json.dumps(REQUESTS),
        cwd=folder,
        env={**os.environ, "PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_each_request_gets_its_verdict(found):
    """One test, so that parallel runs do not each make the checks again."""
    verdicts = {name: (each["status"], each["exit"]) for name, each in found.items()}
    assert verdicts == {
        "guessed": ("limited", 1),
        "unmatched": ("inconclusive", 3),
        "asked": ("wrong", 1),
        "unmasked": ("memory-error", 1),
        "unbuilt": ("compile-error", 1),
        "own": ("self-checked", 0),
        "failing": ("inconclusive", 3),
        "scaled": ("self-check-failed", 1),
        "unlike": ("inconclusive", 3),
        "half": ("verified", 0),
        "variant": ("inconclusive", 3),
        "misnamed": ("inconclusive", 3),
    }
    advice = {name: " ".join(each["advice"]) for name, each in found.items()}
    assert [name for name in advice if "times what is expected" in advice[name]] == ["scaled"]
    assert "all 0.5 times" in advice["scaled"]
    assert "same parameters as the reference" in advice["unlike"]
    assert "says nothing about the kernel" in advice["failing"]
    assert "takes a[m, k], b[k, n] and returns" in advice["misnamed"]
    assert "what its name says" in advice["variant"]
    failure, again = found["guessed"]["failure"], found["guessed"]["again"]
    assert "the last, partial tile" in failure["mismatch"]["where"]
    assert failure["smallest_shape"] == [4097]
    assert (again["status"], again["failure"]) == ("wrong", failure)
    assert "Its name says relu" in found["unmatched"]["reason"]
    assert found["asked"]["failure"]["call"] == "relu(x)"
    places = {name: found[name]["location"] for name in ("unmasked", "unbuilt", "failing")}
    assert {name: (x["file"], x["line"]) for name, x in places.items()} == {
        "unmasked": ("unmasked.py", 7),
        "unbuilt": ("unbuilt.py", 6),
        "failing": ("failing.py", 2),
    }


@needs_sandbox
def test_watching_follows_a_neighbour_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "temp").mkdir()
    (tmp_path / "secret.txt").write_text("")
    hidden = f"import os\nassert not os.path.exists({str(tmp_path / 'secret.txt')!r})\n"
    (tmp_path / "sizes.py").write_text(hidden + "def grid(n): return max(1, n // 4096)")
    code = RELU.replace("triton.cdiv(x.numel(), 4096)", "grid(x.numel())")
    (tmp_path / "relu.py").write_text("from sizes import grid\n" + code)
    asked = "relu.py --workload relu --dtype float32 --shape 5000 --device cpu --watch"
    with subprocess.Popen(
        [sys.executable, "-m", "skillcat", "check", *asked.split()],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(tmp_path / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:

        def report():
            lines = []
            while (line := process.stdout.readline()) and not line.startswith("Waiting"):
                lines.append(line)
            return "".join(lines)

        try:
            first = report()
            (tmp_path / "new").write_text(hidden + "def grid(n): return -(-n // 4096)")
            (tmp_path / "new").replace(tmp_path / "sizes.py")
            second = report()
            started = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("", 130)
    assert first.startswith("wrong  relu.py:relu  as relu, float32\n")
    assert "elements 4096 to 4999" in first
    assert "catalog check relu.py:relu --workload relu --dtype float32 --shape 5000 --seed" in first
    assert "\nverified  relu.py:relu" in second
    assert "At the last check it was wrong." in second
    alive = psutil.wait_procs(started, timeout=5)[1]
    assert not [each for each in alive if each.status() != psutil.STATUS_ZOMBIE]
    assert not list((tmp_path / "temp").glob("skillcat-*"))
