"""One pass of `bench`: plans the chosen skills on a fleet, and keeps each run once it is whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.base.terminal import complain, progress_bar, say
from skillcat.bench import cached_runs
from skillcat.bench.changes import Change, speed_changes
from skillcat.bench.fleet import Fleet
from skillcat.bench.targets import Subject, read_subject
from skillcat.formats.names import as_id_part
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.runs import RunFiler
from skillcat_validators.execution.plan import Plan
from skillcat_validators.execution.survey import Needs
from skillcat_validators.model.job import Job, Result
from skillcat_validators.model.run import Run


@dataclass(frozen=True)
class Finished:
    run: Run
    details: dict[int, str]
    changes: list[Change]
    # By source. They are the author's text, so they are only printed.
    headings: dict[str, str]


class Pass:
    """What has finished can be read at any moment, such as after Ctrl-C."""

    def __init__(self, catalog: Catalog | None, out: Path | None) -> None:
        self._catalog, self._out = catalog, out
        self._filer: RunFiler | None = None
        self._subjects: dict[Plan, Subject] = {}
        self._finished: dict[Plan, Finished] = {}
        # Whether a skill could not be read or a run not filed, which has been said already.
        self.troubled = False

    @property
    def finished(self) -> list[Finished]:
        """In the order asked for, whichever came first."""
        return [self._finished[plan] for plan in self._subjects if plan in self._finished]

    @property
    def examples_left(self) -> int:
        return sum(len(plan.pending) for plan in self._subjects)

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
            replace(each.target, earlier_runs=() if force else _known_runs(each))
            for each in subjects
        ]
        uses = (use for each in targets for use in each.api_uses)
        machines = fleet.machines(Needs.of((e for t in targets for e in t.found.examples), uses))
        self._subjects = {
            Plan(target, machine, sandboxed): subject
            for subject, target in zip(subjects, targets, strict=True)
            for machine in machines
        }

    def run(self, fleet: Fleet) -> None:
        owners = {job: plan for plan in self._subjects for job in plan.pending}
        if not owners and any(plan.examples for plan in self._subjects):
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

            fleet.run(list(owners), arrived)

    def _keep(self, plan: Plan) -> None:
        run, subject = plan.run, self._subjects[plan]
        if run["gpu"]:
            # After every example, so that an interrupted pass resumes where it stopped.
            cached_runs.remember_latest(run)
        if plan.pending:
            return
        history = subject.filed_runs
        if history is None and run["gpu"]:
            history = cached_runs.folder_history(plan.target.folder)
            cached_runs.extend_folder_history(plan.target.folder, run)
        headings = {
            each.snippet.source: each.snippet.heading for each in plan.target.found.examples
        }
        changes = speed_changes(run, history or [])
        self._finished[plan] = Finished(run, plan.details, changes, headings)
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


def _known_runs(subject: Subject) -> list[Run]:
    return [*cached_runs.latest_runs(subject.target.digest), *subject.target.earlier_runs]
