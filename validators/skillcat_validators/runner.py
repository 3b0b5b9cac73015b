"""Benchmarks skills: plans every check, reuses what still holds, and runs the rest in parallel."""

import hashlib
import importlib.util
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from skillcat_kernels import WORKLOADS
from skillcat_validators import record
from skillcat_validators.backends import BACKENDS
from skillcat_validators.backends.python import package_version
from skillcat_validators.check import Bench, check
from skillcat_validators.discovery import discover
from skillcat_validators.example import Example
from skillcat_validators.gate import Gate
from skillcat_validators.gpu import Gpu
from skillcat_validators.programs import program_version
from skillcat_validators.record import Entry, Run
from skillcat_validators.sanitizer import find_sanitizer
from skillcat_validators.session import Setting

# What a worker that waits to be timed holds, in host memory and on the GPU.
_WAITING_WORKER_BYTES = 3 * 2**29


@dataclass(frozen=True)
class Target:
    skill: str
    folder: Path
    digest: str
    # The regular files of its manifest, and its links with their targets. Nothing else in the
    # folder is shown to its code.
    files: Sequence[str]
    links: Mapping[str, str] = field(default_factory=dict)
    description: str = ""
    declarations: Sequence[dict[str, Any]] = ()
    earlier_runs: Sequence[Run] = ()


class Plan:
    """One skill's checks and their entries so far. Making a plan runs none of its code."""

    def __init__(self, target: Target, setting: Setting, gpu: Gpu | None) -> None:
        self.target = target
        found = discover(target.folder, target.files, target.description, target.declarations)
        self.examples = found.examples
        self._hardware = found.hardware
        self._conditions = _conditions(target, self.examples, setting, gpu)
        self._earlier = record.matching_runs(target.earlier_runs, self._conditions)
        known = {
            record.entry_key(entry): entry
            for run in self._earlier
            for entry in run["examples"]
            if not entry.get("transient")
        }
        self.entries: list[Entry] = []
        self.pending: list[int] = []
        # What went wrong, by entry. It may quote the skill, so it is no part of the run.
        self.details: dict[int, str] = {}
        for index, example in enumerate(self.examples):
            waiting = record.new_entry(example, reason="The run was interrupted.")
            entry = known.get(record.entry_key(waiting)) or _settle(example, setting, gpu)
            if entry is None:
                self.pending.append(index)
            self.entries.append(entry or {**waiting, "transient": True})

    @property
    def run(self) -> Run:
        """An earlier run keeps its date if nothing has been learnt since."""
        for earlier in self._earlier:
            if earlier["examples"] == self.entries:
                return {**earlier, "skill": self.target.skill}
        return record.new_run(self._conditions, list(self.entries), self._hardware)


def run_plans(
    plans: Sequence[Plan],
    setting: Setting,
    gpu: Gpu | None,
    finished: Callable[[Plan], None] = lambda plan: None,
) -> None:
    """Fill in every pending entry, calling `finished` after each."""
    pending = [(plan, index) for plan in plans for index in plan.pending]
    if not pending:
        return
    pending.sort(key=lambda job: _urgency(job[0].examples[job[1]]))
    memory = min(psutil.virtual_memory().total, gpu.memory_bytes if gpu else 2**60)
    cores = len(os.sched_getaffinity(0))
    # A guest's memory may grow on demand, so few workers are never refused on its account.
    workers = max(min(cores, 4), min(3 * cores, memory // _WAITING_WORKER_BYTES - 4))
    examples = [plan.examples[index] for plan, index in pending]
    bench = Bench(setting, Gate(min(cores, workers)), gpu, _ceilings(examples, gpu) if gpu else {})

    with (
        tempfile.TemporaryDirectory(prefix="skillcat-skills-") as copies,
        ThreadPoolExecutor(workers) as pool,
    ):
        folders = {
            plan: _copy(plan.target, Path(copies, str(number)))
            for number, plan in enumerate(plans)
            if plan.pending
        }
        try:
            futures = {
                pool.submit(check, plan.examples[index], folders[plan], bench): (plan, index)
                for plan, index in pending
            }
            for future in as_completed(futures):
                plan, index = futures[future]
                plan.entries[index], plan.details[index] = future.result()
                plan.pending.remove(index)
                finished(plan)
        except BaseException:
            setting.cancelled.set()
            pool.shutdown(cancel_futures=True)
            raise


def _urgency(example: Example) -> tuple[bool, bool]:
    """The longest checks start first: autotuners, then whatever is called on many shapes."""
    return "tune" not in example.snippet.code, example.kind != "function"


def _conditions(
    target: Target, examples: Sequence[Example], setting: Setting, gpu: Gpu | None
) -> dict[str, Any]:
    toolchain: dict[str, str | None] = {}
    if used := {example.backend for example in examples if not example.settled}:
        sanitizer = find_sanitizer()
        toolchain["torch"] = package_version("torch")
        toolchain["compute-sanitizer"] = program_version(sanitizer) if sanitizer else None
        for name in sorted(used):
            toolchain |= BACKENDS[name].toolchain()
    declared = [{k: v for k, v in each.items() if k != "at"} for each in target.declarations]
    text = json.dumps(declared, sort_keys=True)
    return {
        "skill": target.skill,
        "digest": target.digest,
        "declarations": f"sha256:{hashlib.sha256(text.encode()).hexdigest()}" if declared else None,
        "harness": record.HARNESS_VERSION,
        "gpu": gpu.name if gpu else None,
        "arch": setting.arch,
        "driver": gpu.driver if gpu else None,
        "toolchain": {name: version for name, version in toolchain.items() if version},
        "sandbox": "bubblewrap" if setting.sandboxed else "none",
    }


def _settle(example: Example, setting: Setting, gpu: Gpu | None) -> Entry | None:
    """The entry of an example that need not, or cannot, be run here."""
    if example.settled:
        return record.new_entry(example, *example.settled)
    least = float(example.declared("min_capability", 0))
    if int(setting.arch.removeprefix("sm_").rstrip("af")) < round(least * 10):
        reason = f"It needs compute capability {least:.1f} or newer."
        return record.new_entry(example, "needs-hardware", reason)

    backend = BACKENDS[example.backend]
    missing = [name for name, version in backend.toolchain().items() if version is None]
    if gpu:
        uses_torch = example.kind == "function" or backend.language == "python"
        needed = (*example.imports, *(("torch", "numpy") if uses_torch else ()))
        missing += [name for name in needed if not importlib.util.find_spec(name)]
    if missing:
        entry = record.new_entry(example, "needs-package", f"{missing[0]} is not installed.")
        return {**entry, "transient": True}
    return None


def _ceilings(examples: Sequence[Example], gpu: Gpu) -> dict[str, float | None]:
    timed = [(WORKLOADS[e.workload], str(e.dtype)) for e in examples if e.workload]
    if not timed:
        return {}
    from skillcat_validators.ceilings import copy_bandwidth, matmul_rate
    from skillcat_validators.figures import COPY

    precisions = {dtype for workload, dtype in timed if workload.compute_bound}
    precisions |= {"tf32"} if "float32" in precisions else set()
    rates = {precision: matmul_rate(precision, gpu.device) for precision in sorted(precisions)}
    return {COPY: copy_bandwidth(gpu.device), **rates}


def _copy(target: Target, folder: Path) -> Path:
    """A private copy, so that what runs is what was hashed even if the author is editing."""
    for file in (*target.files, *target.links):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
    for file in target.files:
        shutil.copy(target.folder / file, folder / file)
    for file, destination in target.links.items():
        (folder / file).symlink_to(destination)
    return folder
