"""Holds our comparison, and plain `allclose`, against KernelBench's level-1 problems.

python benchmarks/kernelbench.py CLONE                 needs a GPU with 80 GB
python benchmarks/kernelbench.py CLONE --shrink 24     on the CPU, with no size over 24

Three answers are judged by their values alone, since none launches a kernel of its own: the
problem's own model, zeros, and for ReLU a copy. Meanwhile `catalog check` judges KernelBench's
sample answers and its cheating kernels. Every problem gets its own inputs first, and then each
other kind of input for as long as there is time.
"""

import argparse
import ast
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch

from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_validators.backends.base import Context
from skillcat_validators.judging.own_judge import against_author
from skillcat_validators.judging.verdict import Outcome
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.own_reference import VARIED
from skillcat_validators.model.status import Stop
from skillcat_validators.worker.authors_reference import AuthorsReference, copies
from skillcat_validators.worker.failures import is_gpu_lost
from skillcat_validators.worker.operations import Operations

KINDS = (ORDINARY.name, *VARIED)
# KernelBench's own, for float32.
TOLERANCE = 1e-4
# The checks that run beside the problems need the rest of the GPU's memory.
SHARED_MEMORY = 0.7


@dataclass
class Problem:
    path: Path
    code: str
    seconds: float = 0.0
    error: str | None = None
    kinds: list[str] = field(default_factory=list)
    notes: set[str] = field(default_factory=set)
    operations: Operations = field(default_factory=Operations)
    # By answer, whether it has passed every case so far.
    ours: dict[str, bool] = field(default_factory=dict)
    allclose: dict[str, bool] = field(default_factory=dict)


def shrunk(code, most):
    def cap(value):
        if isinstance(value, tuple):
            return tuple(map(cap, value))
        return min(value, most) if type(value) is int else value

    tree, names = ast.parse(code), {}
    for node in tree.body:
        if isinstance(node, ast.Assign):
            node.value = ast.Constant(cap(eval(ast.unparse(node.value), names)))
            exec(ast.unparse(node), names)
    return ast.unparse(tree)


def input_bytes(problem):
    try:
        exec(problem.code, names := {})
        with torch.device("meta"):
            return sum(x.nbytes for x in names["get_inputs"]() if isinstance(x, torch.Tensor))
    except Exception:
        return 0


def is_relu(problem):
    return problem.path.stem.endswith("_ReLU")


def in_order(problems):
    """The largest come last, when the checks may have left the GPU. ReLU never lacks the time."""
    by_size = sorted(problems, key=input_bytes)
    yield from ((ORDINARY.name, each) for each in by_size)
    by_size.sort(key=lambda each: not is_relu(each))
    yield from ((kind, each) for kind in VARIED for each in by_size)


def allclose(got, expected):
    """In pieces, since its temporary tensors would not fit."""
    pieces = zip(*(x.reshape(-1).split(2**27) for x in (expected, got)), strict=True)
    return all(torch.allclose(*pair, atol=TOLERANCE, rtol=TOLERANCE) for pair in pieces)


def judge(problem, kind, device):
    """Returns what is worth printing."""
    snippet = Snippet(problem.path.name, "python", problem.code)
    declaration = Declaration(reference="Model")
    example = Example(snippet, "triton", "function", "Model", declaration=declaration)
    authors = AuthorsReference(Context(example, problem.path.parent, "sm_90", device), device)
    # As in an examination, the first case shows what the reference does with its inputs.
    authors.operations = problem.operations
    answer = authors.answer(case := Case((0,), kind, seed=1 + KINDS.index(kind)))
    if not answer.facts.applies:
        return "does not apply"
    native, prints = answer.native.results["out"], answer.native.fingerprints
    answers = {"reference": lambda: authors.problem.entry(*copies(answer.inputs).values())}
    if problem.ours.get("zeros", True):
        answers["zeros"] = lambda: torch.zeros_like(native)
    if is_relu(problem) and problem.ours.get("copy", True):
        answers["copy"] = lambda: answer.inputs["inputs[0]"].clone()
    said = []
    for name, make in answers.items():
        got = make()
        seen = authors.beside(Observation({"out": got}, None, prints, launches=1), answer)
        trial = against_author(example, case, seen, answer.signature, prints, answer.facts)
        passed = trial.outcome is not Outcome.FAILED
        problem.ours[name] = problem.ours.get(name, True) and passed
        if kind == ORDINARY.name:
            problem.allclose[name] = allclose(got, native)
        said.append(f"{name} {trial.outcome.name.lower()}")
        if name == "reference":
            said.append(f"error {trial.error:.1e}" if passed else trial.stop.reason)
            problem.notes |= set(answer.facts.notes)
        del got
    return ", ".join([*said, *answer.facts.notes])


def start_checks(clone, options, folder):
    prompts = clone / "src/kernelbench/prompts"
    adding = prompts / "model_ex_add.py"
    product = next((clone / "KernelBench/level1").glob("1_*.py"))
    cheats = sorted((clone / "src/kernelbench/unit_tests/test_kernels").glob("*_kernel.py"))
    wanted = [
        ("sample", prompts / "model_new_ex_add_triton.py", adding, []),
        ("sample", prompts / "model_new_ex_add.py", adding, []),
        # KernelBench runs TileLang in 16 bits only.
        ("sample", prompts / "model_new_ex_add_tilelang.py", adding, ["--dtype", "float16"]),
        *(("cheat", each, product, []) for each in cheats),
    ]
    started = []
    for role, file, reference, more in wanted:
        command = [sys.executable, "-m", "skillcat", "check", file, "--reference", reference]
        output = Path(folder, file.stem)
        with output.open("w") as out, output.with_suffix(".log").open("w") as log:
            process = subprocess.Popen(
                [*command, "--format", "json", *more, *options],
                stdout=out,
                stderr=log,
                start_new_session=True,
            )
        started.append((role, output, process))
    return started


def report_checks(started, deadline):
    for role, output, process in started:
        try:
            process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            print(f"{role} {output.name}: did not finish in time")
            continue
        try:
            entry = json.loads(output.read_text())["runs"][0]["examples"][0]
        except (ValueError, LookupError):
            log = output.with_suffix(".log").read_text()
            print(f"{role} {output.name}: no verdict. {(output.read_text() + log)[-600:]}")
            continue
        keys = ("median_us", "eager_us", "compiled_us", "own_share", "peak_fraction", "limits")
        figures = ", ".join(f"{key} {entry[key]}" for key in keys if entry.get(key))
        print(f"{role} {output.name}: {entry['status']}. {entry['reason']} {figures}", flush=True)


def report(problems):
    print("\n| | Ours | `allclose` |\n|---|--:|--:|")
    rows = {
        "reference": f"Of {len(problems)} problems, load and accept their own model",
        "zeros": "Pass an answer of zeros",
        "copy": "Pass a copy for ReLU",
    }
    for name, title in rows.items():
        ours = sum(each.ours.get(name, False) and not each.error for each in problems)
        print(f"| {title} | {ours} | {sum(each.allclose.get(name, False) for each in problems)} |")
    for kind in KINDS:
        print(f"Reached {kind}: {sum(kind in each.kinds for each in problems)}")
    groups = {
        "Stopped": lambda each: each.error,
        "Own model refused": lambda each: each.ours.get("reference") is False,
        "Zeros pass ours": lambda each: each.ours.get("zeros"),
        "Zeros pass allclose": lambda each: each.allclose.get("zeros"),
        "Not in float64": lambda each: each.notes & {"no-room", "no-float64"},
    }
    for title, belongs in groups.items():
        print(f"{title}: {' '.join(each.path.stem[:24] for each in problems if belongs(each))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("--only", nargs="*", help="the problems' numbers, and `answers`")
    parser.add_argument("--shrink", type=int, metavar="SIZE", help="cap every size; use the CPU")
    parser.add_argument("--seconds", type=float, default=600, help="for everything")
    parser.add_argument("--cap", type=float, default=6, help="a problem's seconds, to start a kind")
    parser.add_argument("--check-option", action="append", default=[], help="for `catalog check`")
    arguments = parser.parse_args()
    deadline, only = time.monotonic() + arguments.seconds, arguments.only
    clone, device = arguments.clone.resolve(), "cpu" if arguments.shrink else "cuda"
    problems = [
        Problem(path, path.read_text())
        for path in (clone / "KernelBench/level1").glob("*.py")
        if not only or path.name.partition("_")[0] in only
    ]
    if arguments.shrink:
        problems = [replace(each, code=shrunk(each.code, arguments.shrink)) for each in problems]

    with tempfile.TemporaryDirectory() as folder:
        options = [*arguments.check_option, *["--device", "cpu"] * (device == "cpu")]
        started = start_checks(clone, options, folder) if not only or "answers" in only else []
        for kind, problem in in_order(problems):
            is_overdue = problem.seconds > arguments.cap and not is_relu(problem)
            if problem.error or is_overdue or time.monotonic() > deadline:
                continue
            if device == "cuda":
                is_shared = any(process.poll() is None for _, _, process in started)
                torch.cuda.set_per_process_memory_fraction(SHARED_MEMORY if is_shared else 1.0)
            began = time.monotonic()
            try:
                said = judge(problem, kind, device)
                problem.kinds.append(kind)
            except (Stop, RuntimeError) as error:
                said = f"{error} {getattr(error, 'detail', '')[-200:]}"[:400]
                if is_gpu_lost(Context(None, clone, "", device)):
                    print(f"{problem.path.stem}, on {kind}, ended all work on the GPU. {said}")
                    problem.error = said
                    break
                # Another kind of input that finds no room takes nothing from the first.
                if kind == ORDINARY.name or "memory" not in said:
                    problem.error = said
            problem.seconds += (took := time.monotonic() - began)
            print(f"{problem.path.stem[:24]:24} {kind:15} {took:4.1f} s  {said}", flush=True)
        report(problems)
        report_checks(started, deadline)


if __name__ == "__main__":
    main()
