"""Plans a skill's checks on one kind of machine, reusing the entries that still hold."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from skillcat_validators.backends import BACKENDS
from skillcat_validators.discovery import Discovery, discover
from skillcat_validators.discovery.api_uses import api_uses
from skillcat_validators.execution.order import useful_order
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
        known = _known(self._earlier, self.examples)
        self._results: list[Result] = []
        untried, to_retry = list[int](), list[int]()
        # Whether an earlier pass got to any of its examples.
        self._was_begun = False
        for index, example in enumerate(self.examples):
            if settled := settle(example, machine):
                entries = [settled]
            elif entries := known.get(check_key(new_entry(example)), []):
                self._was_begun = True
                to_retry += [index] * _is_transient(entries)
            else:
                entries = [_left_out(example, "The run was interrupted.")]
                untried.append(index)
            self._results.append([Checked(entry, "") for entry in entries])
        self._untried = set(untried)
        # The jobs whose results have yet to come, each with its place, in the order to take them.
        self.pending: dict[Job, int] = {
            Job(self.examples[places[at]], target.skill_files, machine): places[at]
            for places in (untried, to_retry)
            for at in useful_order([self.examples[place] for place in places])
        }

    @property
    def precedence(self) -> tuple[bool, bool]:
        """The lowest is a skill that no pass has begun, and the highest one with only retries."""
        return self._was_begun, not self._untried

    def fill(self, job: Job, result: Result) -> None:
        self._results[self.pending.pop(job)] = result

    def leave_out(self, jobs: Iterable[Job], reason: str) -> None:
        """One that an earlier pass has tried keeps what was found then."""
        for job in list(jobs):
            if (index := self.pending.pop(job)) in self._untried:
                self._results[index] = [Checked(_left_out(job.example, reason), "")]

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


def _left_out(example: Example, reason: str) -> Entry:
    return {**new_entry(example, "not-run", reason), "transient": True, "left_out": True}


def _is_transient(entries: Iterable[Entry]) -> bool:
    return any(entry.get("transient") for entry in entries)


def _known(runs: Sequence[Run], examples: Sequence[Example]) -> dict[object, list[Entry]]:
    """By check, its latest entries that did not come from the machine, or else its latest."""
    # A kernel that was set aside has the place of its fence, but is no part of that check.
    settled = {(*check_key(new_entry(x)), x.entry) for x in examples if x.settled}
    known: dict[object, list[Entry]] = {}
    for run in runs:
        checks: dict[object, list[Entry]] = {}
        for entry in run["examples"]:
            if not (entry.get("left_out") or (*check_key(entry), entry.get("entry")) in settled):
                checks.setdefault(check_key(entry), []).append(entry)
        for key, entries in checks.items():
            if key not in known or _is_transient(known[key]) or not _is_transient(entries):
                known[key] = entries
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
