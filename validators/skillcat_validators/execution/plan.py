"""Plans a skill's checks on one kind of machine, reusing the entries that still hold."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from skillcat_validators.backends import BACKENDS
from skillcat_validators.discovery import Discovery, discover
from skillcat_validators.discovery.api_uses import api_uses
from skillcat_validators.execution.survey import modules_to_run, optional_toolchain
from skillcat_validators.judging.api import with_api
from skillcat_validators.judging.author_tests import credit_tested_files
from skillcat_validators.model.api import ApiUse
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Checked, Job, Result, SkillFiles
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.run import (
    Conditions,
    Entry,
    Run,
    check_key,
    matching_runs,
    new_entry,
    new_run,
)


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
    declarations: Sequence[Declaration] = ()
    earlier_runs: Sequence[Run] = ()
    # The source of the only examples to check. Its run is then partial.
    only: str | None = None
    seed: int | None = None

    @cached_property
    def found(self) -> Discovery:
        found = discover(self.folder, self.files, self.description, self.declarations)
        chosen = (
            x for x in found.examples if self.only in (None, x.snippet.source, x.snippet.file)
        )
        return replace(found, examples=tuple(replace(x, seed=self.seed) for x in chosen))

    @cached_property
    def api_uses(self) -> list[ApiUse]:
        if self.found.hardware or self.only:
            return []
        return list(api_uses(self.folder, self.files, self.description))

    @cached_property
    def skill_files(self) -> SkillFiles:
        return SkillFiles.pack(self.folder, self.files, self.links)


class Plan:
    """One skill's checks and their entries so far. Making a plan runs none of its code."""

    def __init__(self, target: Target, machine: Machine, sandboxed: bool = True) -> None:
        self.target, self.machine = target, machine
        # A module holds no kernel, so there is nothing in it to compile.
        self.examples = [x for x in target.found.examples if machine.device or x.kind != "module"]
        self._conditions = _conditions(target, machine, sandboxed)
        self._earlier = matching_runs(target.earlier_runs, self._conditions)
        known = _reusable(self._earlier, self.examples)
        self._results: list[Result] = []
        # The jobs whose results have yet to come, each with its place.
        self.pending: dict[Job, int] = {}
        for index, example in enumerate(self.examples):
            waiting: Entry = new_entry(example, reason="The run was interrupted.")
            settled = settle(example, machine)
            entries = [settled] if settled else known.get(check_key(waiting))
            if entries is None:
                self.pending[Job(example, target.skill_files, machine)] = index
                entries = [{**waiting, "transient": True}]
            self._results.append([Checked(entry, "") for entry in entries])

    def fill(self, job: Job, result: Result) -> None:
        self._results[self.pending.pop(job)] = result

    @property
    def checked(self) -> list[Checked]:
        """In the order of the run's entries."""
        return [each for result in self._results for each in result]

    @property
    def details(self) -> dict[int, str]:
        """What went wrong, by entry. It may quote the skill, so it is no part of the run."""
        return dict(enumerate(each.detail for result in self._results for each in result))

    @property
    def run(self) -> Run:
        """An earlier run keeps its date if nothing has been learnt since."""
        entries = credit_tested_files([each.entry for result in self._results for each in result])
        run = new_run(self._conditions, entries, self.target.found.hardware)
        run = with_api(run, self.target.api_uses, self.machine.apis)
        for earlier in self._earlier:
            if earlier["examples"] == run["examples"] and earlier.get("api") == run.get("api"):
                return {**earlier, "skill": self.target.skill}
        return run


def _reusable(runs: Sequence[Run], examples: Sequence[Example]) -> dict[object, list[Entry]]:
    """By check, its latest entries, if none of them came from the machine."""
    # A kernel that was set aside has the place of its fence, but is no part of that check.
    settled = {(*check_key(new_entry(x)), x.entry) for x in examples if x.settled}
    known: dict[object, list[Entry]] = {}
    for run in runs:
        checks: dict[object, list[Entry]] = {}
        for entry in run["examples"]:
            if (*check_key(entry), entry.get("entry")) not in settled:
                checks.setdefault(check_key(entry), []).append(entry)
        known |= {k: x for k, x in checks.items() if not any(each.get("transient") for each in x)}
    return known


def _conditions(target: Target, machine: Machine, sandboxed: bool) -> Conditions:
    toolchain: dict[str, str | None] = {}
    if used := {example.backend for example in target.found.examples if not example.settled}:
        toolchain |= machine.tools
        for name in sorted(used):
            toolchain |= machine.toolchains[name]
        toolchain |= optional_toolchain(target.found.examples, machine)
    declared = target.declarations
    text = repr(list(declared))
    return {
        "skill": target.skill,
        "digest": target.digest,
        "declarations": f"sha256:{hashlib.sha256(text.encode()).hexdigest()}" if declared else None,
        "harness": machine.harness,
        "gpu": machine.gpu,
        "device": machine.device,
        "arch": machine.arch,
        "driver": machine.driver,
        "toolchain": {name: version for name, version in toolchain.items() if version},
        "sandbox": "bubblewrap" if sandboxed else "none",
    }


def settle(example: Example, machine: Machine) -> Entry | None:
    """The entry of an example that need not, or cannot, be run there."""
    if example.settled:
        return new_entry(example, *example.settled)
    backend = BACKENDS[example.backend]
    if machine.device == "cpu" and not backend.interpretable:
        return new_entry(
            example, "needs-hardware", f"{backend.title} has no interpreter, so it needs a GPU."
        )
    least = example.declared.min_capability
    if int(machine.arch.removeprefix("sm_").rstrip("af")) < round(least * 10):
        reason = f"It needs compute capability {least:.1f} or newer."
        return new_entry(example, "needs-hardware", reason)

    missing = [name for name, version in machine.toolchains[example.backend].items() if not version]
    missing += [name for name in modules_to_run(example) if name in machine.missing_modules]
    if missing:
        entry = new_entry(example, "needs-package", f"{missing[0]} is not installed.")
        return {**entry, "transient": True}
    if problem := backend.hardware_problem(machine):
        return new_entry(example, "needs-hardware", problem)
    return None
