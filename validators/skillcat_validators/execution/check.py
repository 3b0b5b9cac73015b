"""Takes one example, and each definition in it, to the strongest evidence that it allows."""

import contextlib
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from skillcat_validators.backends import backend_of
from skillcat_validators.binding import subjects
from skillcat_validators.binding.names import misleading_heading, misnomer
from skillcat_validators.binding.subject import Subject
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.gate import Ticket, Withdrawn
from skillcat_validators.execution.lesser_evidence import compiled, launched, program
from skillcat_validators.execution.sanitize import sanitize
from skillcat_validators.execution.search import Search, search
from skillcat_validators.execution.worker_process import WorkerProcess
from skillcat_validators.execution.workers import Workers
from skillcat_validators.judging.unbound import for_other_hardware, unbound
from skillcat_validators.judging.verdict import fairly
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Checked, Result
from skillcat_validators.model.run import Entry, new_entry
from skillcat_validators.model.status import Killed, Stop, counted
from skillcat_validators.platforms import PLATFORMS

if TYPE_CHECKING:
    from skillcat_validators.execution.assessment import Assessment

MOST_SUBJECTS = 24
_FROM_THE_MACHINE = ("timeout", "needs-package", "not-run", "harness-error")
_SLOW_INTERPRETER = "The interpreter is far slower than a GPU; raise --timeout to give it longer."


def check(example: Example, folder: Path, bench: Bench, ticket: Ticket | None = None) -> Result:
    """Raises `Withdrawn` if its ticket is."""
    with contextlib.suppress(Killed):
        return _attempt(example, folder, bench, ticket, is_last=False)
    return _attempt(example, folder, bench, ticket, is_last=True)


def _attempt(
    example: Example, folder: Path, bench: Bench, ticket: Ticket | None, is_last: bool
) -> Result:
    with tempfile.TemporaryDirectory(prefix="skillcat-", ignore_cleanup_errors=True) as scratch:
        found = Check(example, folder, Path(scratch), bench, is_last, ticket).run()
    if ticket and ticket.withdrawn.is_set():
        # Its worker was stopped at any point, so what it found may be less than the truth.
        raise Withdrawn
    if other := example.meant_for:
        here = bench.gpu.name if bench.gpu else "the CPU"
        return [each._replace(entry=for_other_hardware(each.entry, other, here)) for each in found]
    return found


class Check:
    def __init__(
        self,
        example: Example,
        folder: Path,
        scratch: Path,
        bench: Bench,
        is_last: bool,
        ticket: Ticket | None = None,
    ) -> None:
        self._example, self._folder, self._scratch = example, folder, scratch
        self._bench, self._is_last = bench, is_last
        self._ticket = ticket or Ticket()
        self._give_way = partial(bench.gate.give_way, self._ticket)
        self._workers = Workers(
            lambda: WorkerProcess(example, folder, scratch, bench.setting), self._give_way
        )
        # By the entry's name, and under None for the example as a whole.
        self._results: dict[str | None, Checked] = {}
        self._open: list[Assessment] = []

    def run(self) -> Result:
        with self._workers:
            if self._bench.gpu:
                # Its imports need no GPU, so they can use the cores that a timing leaves idle.
                self._workers.started()
            with self._bench.gate.checking(self._ticket):
                try:
                    self._examine()
                    # Its memory is given back first, since a sanitizer is slow.
                    self._rest()
                    self._sanitize_functions()
                    if not (timed := self._to_time()):
                        self._workers.close()
                except Withdrawn:
                    self._workers.close()
                    raise
            if timed:
                # The worker ends inside the gate: its teardown would disturb the next timing.
                with self._bench.gate.timing(self._ticket), self._workers:
                    for each in timed:
                        self._step(each, each.time)
        for each in list(self._open):
            with self._guarded(each.example, each.entry):
                self._results[each.example.entry] = each.result()
        code = self._example.snippet.code
        order = sorted(self._results, key=lambda name: code.find(name or ""))
        return [self._results[name] for name in order]

    def _to_time(self) -> list["Assessment"]:
        return [each for each in self._open if each.can_be_timed]

    def _rest(self) -> None:
        """A worker that waits to be timed holds little, and has done its slow first steps."""
        if not (timed := self._to_time()):
            self._workers.close()
            return
        with contextlib.suppress(Stop):
            timed[-1].examination.load()
            self._workers.ask("release")

    def _examine(self) -> None:
        example = self._example
        if self._bench.setting.device not in PLATFORMS:
            arch = self._bench.setting.arch
            self._settle(example, lambda _: compiled(example, self._workers, arch))
        elif example.kind == "function":
            self._assess(example)
        else:
            if example.kind == "program":
                self._settle(example, self._program)
                # A program may leave anything behind in its process.
                self._workers.close()
            with self._guarded(example, new_entry(example)):
                self._bind()

    def _bind(self) -> None:
        example, found = self._example, subjects(self._example)
        searches: dict[Subject, Search] = {}
        for subject in found[:MOST_SUBJECTS]:
            if not any(_stands_for(*pair, subject) for pair in searches.items()):
                seconds = self._bench.setting.limits.seconds / 6
                searches[subject] = search(subject, self._workers, seconds)
                if call := searches[subject].found:
                    self._assess_bound(call, subject, found)
        if example.kind != "kernels":
            return
        # A helper that matched nothing has no entry, and may be all that there is.
        has_entry = any(x.found or not subject.is_minor for subject, x in searches.items())
        if not (has_entry and any(each.ran for each in searches.values())):
            names = [each.name for each in found if not each.is_host]
            self._settle(example, partial(self._launched, example))
            self._results[None].entry["defines"] = names or None
            return
        for subject, result in searches.items():
            if not (result.found or subject.is_minor or (subject.is_host and not result.tried)):
                self._unbound(replace(example, entry=subject.name), subject, result)
        if left := len(found[MOST_SUBJECTS:]):
            reason = f"{counted(left, 'more definition')} in it went unchecked."
            self._results[None] = Checked(new_entry(example, "not-run", reason), "")

    def _assess_bound(self, call: Example, subject: Subject, found: Sequence[Subject]) -> None:
        kernels = [x.name for x in found if x.name in subject.wraps and not x.is_minor]
        kernels = kernels if len(kernels) == 1 else []
        is_alone = sum(not x.is_minor and x.name not in subject.wraps for x in found) == 1
        heading = call.snippet.heading if is_alone and not subject.is_minor else ""
        names = [subject.title, *kernels]
        self._assess(call, kernels)
        self._hold_to_its_names(call, names, heading)

    def _hold_to_its_names(self, call: Example, names: Sequence[str], heading: str = "") -> None:
        """Only what has been judged to compute another operation is said to."""
        if not self._open or (judged := self._open[-1].example).entry != call.entry:
            return
        if reason := misnomer(judged, names) or misleading_heading(judged, heading, names):
            self._open.pop()
            self._results[call.entry] = Checked(new_entry(judged, "inconclusive", reason), "")

    def _assess(self, example: Example, kernels: Sequence[str] = ()) -> None:
        from skillcat_validators.execution.assessment import Assessment

        self._open.append(assessment := Assessment(example, self._workers, self._bench))
        self._step(assessment, assessment.examine)
        if example.is_promised:
            self._locate_bad_address(assessment)
        if kernels:
            assessment.entry["defines"] = list(kernels)

    def _locate_bad_address(self, assessment: "Assessment") -> None:
        """A GPU says only that there was one. The sanitizer says at which line."""
        examination, name = assessment.examination, assessment.example.entry
        first, ended = next(iter(examination.failures), None), self._results.get(name)
        status = first.stop.status if first and first.stop else ended and ended.entry["status"]
        if status != "memory-error":
            return
        case = first.case if first else examination.last_case
        _, fault = sanitize(
            "memcheck",
            self._example,
            self._folder,
            self._scratch,
            self._bench.setting,
            lambda worker: examination.repeat(worker, [case]),
        )
        if fault and ended:
            self._results[name] = ended._replace(detail=fault.detail)
        elif fault and first and first.stop:
            first.stop.detail = fault.detail

    def _unbound(self, example: Example, subject: Subject, result: Search) -> None:
        if result.ran or result.obstacle or subject.is_host:
            self._settle(
                example, lambda _: unbound(example, result.launched, result.ran, result.obstacle)
            )
        else:
            self._settle(example, partial(self._launched, subject.alone(example)))

    def _launched(self, example: Example, entry: Entry) -> tuple[str, str]:
        self._workers.allow()
        found = launched(example, self._workers, entry)
        if entry["launches"]:
            self._sanitize(entry, lambda worker: worker.ask("kernels", example=example))
        return found

    def _program(self, entry: Entry) -> tuple[str, str]:
        found = program(self._example, self._workers, self._folder, entry)
        # A Python program has no small shape to offer; its functions are sanitized instead.
        if self._example.snippet.language == "cuda":
            self._sanitize(entry, lambda worker: worker.ask("program"))
        return found

    def _settle(self, example: Example, evidence: Callable[[Entry], tuple[str, str]]) -> None:
        with self._guarded(example, entry := new_entry(example)):
            entry["status"], entry["reason"] = evidence(entry)
            self._results[example.entry] = Checked(entry, "")

    def _step(self, assessment: "Assessment", step: Callable[[], None]) -> None:
        """One that fails here goes no further."""
        self._open.remove(assessment)
        with self._guarded(assessment.example, assessment.entry):
            step()
            self._open.append(assessment)

    @contextlib.contextmanager
    def _guarded(self, example: Example, entry: Entry) -> Iterator[None]:
        """Whatever ends the work becomes the entry's status."""
        try:
            yield
            return
        except Stop as stop:
            if isinstance(stop, Killed) and not self._is_last:
                raise
            status, reason = fairly(stop, example)
            if stop.status == "timeout" and self._bench.setting.device == "cpu":
                status, reason = "not-run", f"{stop.reason} {_SLOW_INTERPRETER}"
            detail, transient = stop.detail, stop.status in _FROM_THE_MACHINE
            failure = stop.failure
        except Exception as error:
            # One example's surprise must not cost the others their results.
            status, reason = (
                "harness-error",
                f"skillcat could not judge it ({type(error).__name__}).",
            )
            detail, transient, failure = traceback.format_exc(), True, None
        entry |= {"status": status, "reason": reason, "transient": transient}
        self._results[example.entry] = Checked(entry, detail, failure)

    def _sanitize_functions(self) -> None:
        """All in one process, and one by one only if that shows a fault."""
        every = [] if self._example.meant_for else list(self._open)

        def exercise(worker: Channel) -> None:
            for each in every:
                each.examination.repeat(worker)

        if len(every) > 1:
            with contextlib.suppress(Stop):
                self._sanitize(shared := every[0].entry, exercise)
                if set((shared["sanitizer"] or {}).values()) <= {"clean", "not-installed"}:
                    for each in every:
                        each.entry["sanitizer"] = shared["sanitizer"]
                    return
        for each in every:
            self._step(each, partial(self._sanitize_function, each))

    def _sanitize_function(self, assessment: "Assessment") -> None:
        try:
            self._sanitize(assessment.entry, assessment.examination.repeat)
        except Stop as fault:
            assessment.note_fault(fault)

    def _sanitize(self, entry: Entry, exercise: Callable[[Channel], object]) -> None:
        """Raises `Stop` for a fault."""
        results: dict[str, str] = {}
        entry["sanitizer"] = results
        for tool in backend_of(self._example).sanitizer_tools(self._example.snippet):
            self._give_way()
            results[tool], fault = sanitize(
                tool, self._example, self._folder, self._scratch, self._bench.setting, exercise
            )
            if fault:
                raise fault


def _stands_for(caller: Subject, result: Search, subject: Subject) -> bool:
    """A kernel is judged as its author launches it, if we could call that code at all."""
    if subject.is_host or subject.name not in caller.wraps:
        return False
    return bool(result.found) or (result.launched and not subject.is_minor)
