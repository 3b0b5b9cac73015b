"""Runs the validators on a folder, on a GPU or on CPU tensors under Triton's interpreter."""

import json
import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from harness import succeed, write_skill
from skillcat_validators.discovery.kernels_file import read_declarations
from skillcat_validators.execution.plan import Plan, Target
from skillcat_validators.execution.runner import run_jobs
from skillcat_validators.execution.sandbox import sandbox_problem
from skillcat_validators.execution.schedule import Schedule
from skillcat_validators.execution.survey import Needs, survey
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Confinement, Limits
from skillcat_validators.platforms.nvidia.driver import find_gpu

FIXTURES = Path(__file__).parent / "validators" / "fixtures"
CPU = Gpu("CPU", "9.0", "none", 2**35, 2**20, 1e12, None, device="cpu")

# A program that runs only in the sandbox, and with the skill's other files.
WITNESS = """\
import os, time, triton

@triton.jit
def nothing(n):
    pass

time.sleep({seconds})
nothing[(1,)](1)
card, beside = os.environ["CUDA_VISIBLE_DEVICES"], open("note.txt").read()
assert os.environ["USER"] == "skillcat" and not os.access(__file__, os.W_OK)
{end}
"""

needs_sandbox = pytest.mark.skipif(bool(sandbox_problem()), reason=str(sandbox_problem()))


def needs(package):
    return pytest.mark.skipif(not find_spec(package), reason=f"needs {package}")


def target(folder, only=None, **fields):
    files = sorted(
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    )
    declarations = read_declarations(folder / "kernels.yaml") if "kernels.yaml" in files else []
    declarations = [each for each in declarations if only is None or each.entry in only]
    digest = "sha256:" + "0" * 64
    return Target(folder.name, folder, digest, files, declarations=declarations, **fields)


def bench(*targets, device="cpu", **limits):
    """Finished plans. `device` is `cpu`, `cuda`, or `none` to compile only."""
    gpu = {"cpu": CPU, "none": None}[device] if device != "cuda" else find_gpu()
    machine = survey(gpu or "sm_90", Needs.of(e for each in targets for e in each.found.examples))
    plans = [Plan(each, machine) for each in targets]
    owners = {job: plan for plan in plans for job in plan.pending}
    gpus, confinement = [gpu] if gpu else [], Confinement(limits=Limits(**limits))
    schedule = Schedule(list(owners), lambda job, got: owners[job].fill(job, got))
    run_jobs(schedule, gpus, confinement, pytest.fail)
    return plans


def listed(plan):
    """Its entries, each with its details."""
    details = plan.details
    return [{**x, "detail": details.get(i, "")} for i, x in enumerate(plan.run["examples"])]


def entries(*plans):
    """By their entry point, or else by their source."""
    return {entry["entry"] or entry["source"]: entry for plan in plans for entry in listed(plan)}


def expect(entry, status, words=""):
    assert entry["status"] == status, f"{entry['reason']}\n{entry['detail']}"
    assert words in entry["reason"]


def witnesses(number, seconds=0, end=""):
    """The files of a skill with that many programs."""
    program = WITNESS.format(seconds=seconds, end=end)
    return {"note.txt": "shipped", **{f"program_{n}.py": program for n in range(number)}}


def pretend_gpus(*models, tensors=False):
    """An environment in which every Python process takes the CPU for cards of these models."""
    folder = Path(__file__).parent / "bench" / "pretend"
    paths = [folder, None if tensors else folder / "without_torch", os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": ":".join(map(str, filter(None, paths))), "MODELS": ",".join(models)}


def add_skill(root, name, files):
    succeed("add", write_skill(root / "skills" / name, files=files), cwd=root)


def filed_runs(root, skill="*"):
    files = sorted(root.glob(f"catalog/listings/*/{skill}/runs/*.json"))
    return [json.loads(file.read_bytes()) for file in files]


def descendants(process, module):
    """Those that run a module of the validators."""
    found = []
    for child in process.children(recursive=True):
        try:
            if f"skillcat_validators.{module}" in child.cmdline()[:4]:
                found.append(child)
        except psutil.Error:
            continue
    return found


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


def judged_in_one_process(folder, device):
    """A verdict for each function example of a skill, in order. Nothing is timed or sanitized."""
    return _printed_by("in_process", folder, device)


def bound_in_one_process(folder):
    """The entries of a skill that declares nothing, in order."""
    return _printed_by("bound_in_process", folder)


def _printed_by(module, *arguments):
    paths = os.pathsep.join([str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")])
    environment = {**os.environ, "PYTHONPATH": paths}
    command = [sys.executable, "-B", "-m", module, *arguments]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
