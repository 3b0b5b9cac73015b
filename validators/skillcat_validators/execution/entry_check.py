"""Checks the one entry that a user asked about, and reports each phase as it ends."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from skillcat_validators.binding.names import misnomer, operations_named
from skillcat_validators.binding.subject import Subject
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.check import Check
from skillcat_validators.execution.precompiler import Precompiler
from skillcat_validators.execution.search import Search, search
from skillcat_validators.execution.workers import Workers
from skillcat_validators.model.example import Example
from skillcat_validators.model.failure import Failure
from skillcat_validators.model.job import Checked
from skillcat_validators.model.run import new_entry
from skillcat_validators.model.status import FAULTS, Stop
from skillcat_validators.platforms import PLATFORMS

_MOST_EXAMINED, _MOST_LISTED = 4, 8


class Task(NamedTuple):
    example: Example
    # With none, the example itself says how it is called.
    subject: Subject | None


class EntryCheck(Check):
    def __init__(
        self,
        task: Task,
        folder: Path,
        scratch: Path,
        bench: Bench,
        workers: Workers,
        precompiler: Precompiler | None = None,
    ) -> None:
        super().__init__(task.example, folder, scratch, bench, is_last=True)
        self._subject, self._workers = task.subject, workers
        self._precompiler = precompiler

    def _examine(self) -> None:
        if self._subject is None:
            self._assess(self._example)
            return
        with self._guarded(self._example, new_entry(self._example)):
            self._bind_entry(self._subject)

    def _sanitize_functions(self) -> None:
        self._bench.progress.reached("cases")
        if self._precompiler:
            self._precompiler.close()
        super()._sanitize_functions()
        self._bench.progress.reached("sanitizer")

    def _bind_entry(self, subject: Subject) -> None:
        likeliest = next(iter(subject.candidates()), None)
        self._compile_ahead(likeliest)
        result = search(subject, self._workers, self._bench.setting.limits.seconds / 2)
        self._bench.progress.reached("binding")
        if call := result.found:
            if replace(call, options={}) != (likeliest and replace(likeliest, options={})):
                self._compile_ahead(call)
            if reason := misnomer(call, [subject.title]):
                raise Stop("inconclusive", reason)
            self._assess(call)
            # Judging may have told apart two variants that the probes could not.
            self._hold_to_its_names(call, [subject.title])
            for assessment in () if call.is_promised else self._open:
                self._locate_bad_address(assessment)
        elif result.obstacle:
            # The file itself does not load, whatever we meant to call.
            status, reason = result.obstacle.status, result.obstacle.reason
            entry = new_entry(self._example, status, reason)
            self._results[subject.name] = Checked(entry, result.obstacle.detail)
        elif self._example.is_asked and (call := self._likeliest_call(subject, result)):
            self._assess(call)
        else:
            self._results[subject.name] = self._unmatched(subject, result)

    def _compile_ahead(self, call: Example | None) -> None:
        if self._precompiler and call:
            self._precompiler.compile(call)

    def _likeliest_call(self, subject: Subject, result: Search) -> Example | None:
        """Of those that launch or, where none does, of all."""
        from skillcat_validators.execution.examination import Examination

        calls = list(islice(subject.candidates(), _MOST_EXAMINED))
        for call in calls if result.ran and len(calls) > 1 else ():
            with contextlib.suppress(Stop):
                self._workers.allow()
                trying = Examination(call, self._workers, PLATFORMS[self._bench.setting.device])
                trying.run(briefly=True)
                if any(trial.launched for trial in trying.trials):
                    return call
        return next(iter(calls), None)

    def _unmatched(self, subject: Subject, result: Search) -> Checked:
        tried = list(dict.fromkeys(str(call.workload) for call in subject.candidates()))
        if not tried:
            what = " as that workload" if self._example.is_asked else ""
            reason = f"We found no way to call it{what}."
            return Checked(new_entry(self._example, "inconclusive", reason), "")
        rest = f" and {len(tried) - _MOST_LISTED} more" * (len(tried) > _MOST_LISTED)
        reason = f"It was tried as {', '.join(tried[:_MOST_LISTED])}{rest}, and matched none."
        status, detail = "inconclusive", ""
        failure: Failure | None = None
        names = (
            x for name in (subject.name, *sorted(subject.wraps)) for x in operations_named(name)
        )
        named = next((name for name in names if name in tried), None)

        def as_named() -> Iterator[Example]:
            return (replace(x, is_asked=True) for x in subject.candidates() if x.workload == named)

        # Where no call ever ran, the likeliest one shows why.
        like = replace(subject, candidates=as_named) if named else subject
        if (named or not result.ran) and (call := self._likeliest_call(like, result)):
            from skillcat_validators.execution.assessment import Assessment

            try:
                Assessment(call, self._workers, self._bench, is_quiet=True).examine()
            except Stop as stop:
                if stop.status not in FAULTS:
                    raise
                lead = f"Its name says {named}, so this is the likely cause" if named else ""
                reason += f" {lead or f'As {call.workload}'}: {stop.reason}"
                detail, failure = stop.detail, stop.failure
                if stop.status == "compile-error" and subject.is_host and not result.ran:
                    status = stop.status
        return Checked(new_entry(self._example, status, reason), detail, failure)
