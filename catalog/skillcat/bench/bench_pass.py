"""One pass of `bench`: plans the chosen skills on a fleet, and keeps each run once it is whole."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import cast

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import complain, progress_bar, say
from skillcat.bench import cached_runs
from skillcat.bench.changes import Change, speed_changes
from skillcat.bench.details import detail_of
from skillcat.bench.fleet import Fleet
from skillcat.bench.reading import read_ahead
from skillcat.bench.targets import Subject, read_subject
from skillcat.formats.bench_output import BenchOutput, Detail, SpeedChange
from skillcat.formats.names import as_id_part
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.runs import RunFiler
from skillcat_validators.execution.plan import Plan
from skillcat_validators.execution.schedule import Allowance, Schedule
from skillcat_validators.execution.survey import Needs
from skillcat_validators.model.job import Job, Result
from skillcat_validators.model.run import Run
from skillcat_validators.model.status import FAULTS

_WITH_DETAILS = ("limited", "harness-error", "inconclusive", *FAULTS)


@dataclass(frozen=True)
class Finished:
    run: Run
    details: list[Detail]
    changes: list[Change]
    # By source. They are the author's text, so they are only printed.
    headings: dict[str, str]


def as_json(finished: Sequence[Finished]) -> BenchOutput:
    document = BenchOutput(schema=1, runs=[each.run for each in finished])
    for index, each in enumerate(finished):
        for change in each.changes:
            record = cast(SpeedChange, {"run": index, **asdict(change)})
            document.setdefault("speed_changes", []).append(record)
        for detail in each.details:
            document.setdefault("details", []).append({**detail, "run": index})
    return document


class Pass:
    """What has finished can be read at any moment, such as after Ctrl-C."""

    def __init__(
        self,
        catalog: Catalog | None,
        out: Path | None,
        only: str | None = None,
        seed: int | None = None,
    ) -> None:
        """With `only`, the runs are partial, and none is kept."""
        self._catalog, self._out, self._only, self._seed = catalog, out, only, seed
        self._filer: RunFiler | None = None
        self._subjects: dict[Plan, Subject] = {}
        self._finished: dict[Plan, Finished] = {}
        # Whether a skill could not be read or a run not filed, which has been said already.
        self.troubled = False
        self.reached_deadline = False

    @property
    def finished(self) -> list[Finished]:
        """In the order asked for, whichever came first."""
        return [self._finished[plan] for plan in self._subjects if plan in self._finished]

    @property
    def examples_left(self) -> int:
        return sum(len(plan.pending) for plan in self._subjects)

    @property
    def runs_left(self) -> int:
        return sum(bool(plan.pending) for plan in self._subjects)

    def plan(
        self, chosen: Sequence[str | Path], fleet: Fleet, *, sandboxed: bool, force: bool
    ) -> None:
        subjects = []
        for name in chosen:
            try:
                subjects.append(read_subject(self._catalog, name))
            except CatalogError as error:
                self._complain(error)
        targets = [
            replace(
                each.target,
                earlier_runs=() if force or self._only else _known_runs(each),
                only=self._only,
                seed=self._seed,
            )
            for each in subjects
        ]
        targets = read_ahead(targets)
        if self._only and subjects:
            pairs = [(s, t) for s, t in zip(subjects, targets, strict=True) if t.found.examples]
            if not pairs:
                known = (x.snippet.source for s in subjects for x in s.target.found.examples)
                sources = ", ".join(dict.fromkeys(known)) or "none"
                raise UsageError(f"No example has the source {self._only}. There are: {sources}.")
            subjects, targets = [s for s, _ in pairs], [t for _, t in pairs]
        uses = (use for each in targets for use in each.api_uses)
        machines = fleet.machines(Needs.of((e for t in targets for e in t.found.examples), uses))
        self._subjects = {
            Plan(target, machine, sandboxed): subject
            for subject, target in zip(subjects, targets, strict=True)
            for machine in machines
        }

    def run(self, fleet: Fleet, allowance: Allowance) -> None:
        plans = sorted(self._subjects, key=lambda plan: plan.precedence)
        owners = {job: plan for plan in plans for job in plan.pending}
        if not owners and any(not x.settled for plan in plans for x in plan.examples):
            say("Nothing needed running. To run the examples again, pass --force.")
        for plan in self._subjects:
            if not plan.pending:
                self._keep(plan)
        if not owners:
            return
        with progress_bar() as bar:
            runs = any(job.machine.device for job in owners)
            task = bar.add_task("Running" if runs else "Compiling", total=len(owners))

            def arrived(job: Job, result: Result) -> None:
                owners[job].fill(job, result)
                self._keep(owners[job])
                bar.advance(task)

            def left_out(jobs: list[Job]) -> None:
                limit = f"the time limit of {allowance.skill_seconds:,.0f} s for one skill"
                self._leave_out(owners[jobs[0]], jobs, limit)
                bar.advance(task, len(jobs))

            fleet.run(schedule := Schedule(list(owners), arrived, allowance, left_out))
        self.reached_deadline = allowance.is_closing and bool(self.examples_left)
        # A skill of which nothing was learnt gets no run, which would only displace a better one.
        begun = {owners[job] for job in schedule.seconds}
        for plan in plans if self.reached_deadline else ():
            if plan.pending and plan in begun:
                limit = f"its deadline of {allowance.pass_seconds:,.0f} s"
                self._leave_out(plan, list(plan.pending), limit)

    def _leave_out(self, plan: Plan, jobs: Sequence[Job], limit: str) -> None:
        plan.leave_out(jobs, f"Left out, because the pass reached {limit}.")
        self._keep(plan)

    def _keep(self, plan: Plan) -> None:
        run, subject = plan.run, self._subjects[plan]
        if run["gpu"] and not self._only:
            # After every example, so that an interrupted pass resumes where it stopped.
            cached_runs.remember_latest(run)
        if plan.pending:
            return
        history = subject.filed_runs
        if history is None and run["gpu"]:
            history = cached_runs.history(plan.target.folder)
            if not self._only:
                cached_runs.extend_history(plan.target.folder, run)
        headings = {
            each.snippet.source: each.snippet.heading for each in plan.target.found.examples
        }
        changes = speed_changes(run, history or [])
        self._finished[plan] = Finished(run, list(_details(plan, subject)), changes, headings)
        if self._only:
            return
        try:
            self._write(run, subject)
        except CatalogError as error:
            self._complain(error)

    def _write(self, run: Run, subject: Subject) -> None:
        if self._out:
            file, _ = records.write_run(self._out, run, f"{as_id_part(run['skill'])}-")
            say(f"Wrote {file}.")
        elif self._catalog and subject.chosen_by_id and run["gpu"]:
            with self._catalog.locked():
                # Making one lists the whole catalog, so one serves every run.
                self._filer = self._filer or RunFiler(self._catalog)
                file, is_new = self._filer.file(run, run["skill"])
            if is_new:
                say(f"Filed {file}.")

    def _complain(self, error: CatalogError) -> None:
        self.troubled = True
        complain(str(error))


def _details(plan: Plan, subject: Subject) -> Iterator[Detail]:
    def read(name: str) -> str | None:
        found = plan.target.skill_files.files.get(name)
        return found[0].decode("utf-8-sig", errors="replace") if found else None

    for place, checked in enumerate(plan.checked):
        if checked.entry["status"] in _WITH_DETAILS and (checked.detail or checked.failure):
            name = plan.target.skill if subject.chosen_by_id else str(plan.target.folder)
            words = ["catalog", "bench", name, "--only", checked.entry["source"]]
            words += ["--seed", str(checked.failure["seed"])] if checked.failure else []
            words += {"cuda": [], "cpu": ["--device", "cpu"]}.get(
                str(plan.machine.device), ["--compile-only", "--arch", plan.machine.arch]
            )
            yield {**detail_of(checked, place, read), "repeat": shlex.join(words)}


def _known_runs(subject: Subject) -> list[Run]:
    return [*cached_runs.latest_runs(subject.target.digest), *subject.target.earlier_runs]
