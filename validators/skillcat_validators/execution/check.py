"""Takes one example to the strongest evidence that it allows."""

import tempfile
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import TF32
from skillcat_validators.backends import BACKENDS
from skillcat_validators.execution.author_tests import note_tests, patient_with_tests
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.channel import reported_stop
from skillcat_validators.execution.sanitize import sanitize
from skillcat_validators.execution.worker_process import WorkerProcess
from skillcat_validators.judging.verdict import Outcome, Trial, fairly, typical_error, verdict
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Result
from skillcat_validators.model.run import Entry, new_entry
from skillcat_validators.model.status import Killed, Stop, counted
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import TimerError

if TYPE_CHECKING:
    from skillcat_validators.execution.examination import Examination

_FROM_THE_MACHINE = ("timeout", "needs-package", "not-run", "harness-error")
_SLOW_INTERPRETER = "The interpreter is far slower than a GPU; raise --timeout to give it longer."
_ONLY_INTERPRETED = (
    "It was only interpreted, so its speed, the headline shape and races were not judged, nor "
    "whether PyTorch does its work in disguise."
)


class _OtherVariant(Exception):
    """Undeclared code computes its workload with other options than were tried."""

    def __init__(self, example: Example) -> None:
        self.example = example


def check(example: Example, folder: Path, bench: Bench, retries: int = 2) -> Result:
    entry = new_entry(example)
    with tempfile.TemporaryDirectory(prefix="skillcat-", ignore_cleanup_errors=True) as scratch:
        work = _Check(example, folder, Path(scratch), bench, entry, may_retry=retries > 0)
        try:
            entry["status"], entry["reason"] = work.run()
        except _OtherVariant as other:
            return check(other.example, folder, bench, retries - 1)
        except Stop as stop:
            if isinstance(stop, Killed) and retries > 1:
                return check(example, folder, bench, retries - 1)
            entry["status"], entry["reason"] = fairly(stop, example)
            if stop.status == "timeout" and bench.setting.device == "cpu":
                entry["status"], entry["reason"] = "not-run", f"{stop.reason} {_SLOW_INTERPRETER}"
            entry["transient"] = stop.status in _FROM_THE_MACHINE
            work.detail = stop.detail
        except Exception as error:
            # One example's surprise must not cost the others their results.
            reason = f"skillcat could not judge it ({type(error).__name__})."
            entry |= {"status": "harness-error", "reason": reason, "transient": True}
            work.detail = traceback.format_exc()
    return Result(entry, work.detail)


@dataclass
class _Check:
    example: Example
    folder: Path
    scratch: Path
    bench: Bench
    entry: Entry
    may_retry: bool
    detail: str = ""

    def run(self) -> tuple[str, str]:
        if self.bench.setting.device in PLATFORMS and self.example.kind == "function":
            return self._function()
        with self.bench.gate.checking():
            if self.bench.setting.device not in PLATFORMS:
                with self._worker() as worker:
                    note = (worker.ask("compile")["note"] or "")[:300]
                return (
                    "compiled",
                    f"Built for {self.bench.setting.arch}; not launched. {note}".strip(),
                )
            return self._program() if self.example.kind == "program" else self._kernels()

    def _worker(self) -> WorkerProcess:
        return WorkerProcess(self.example, self.folder, self.scratch, self.bench.setting)

    def _kernels(self) -> tuple[str, str]:
        with self._worker() as worker:
            launches = self.entry["launches"] = worker.ask("kernels")["launches"]
        if not launches:
            return "compiled", "It has no kernel whose signature says how to launch it."
        self._sanitize(lambda worker: worker.ask("kernels"))
        return "ran", f"{counted(launches, 'kernel')} launched on synthetic buffers."

    def _program(self) -> tuple[str, str]:
        with self._worker() as worker, patient_with_tests(self.example):
            reply = worker.observe("program")
        note_tests(self.entry, reply, self.folder)
        launches = self.entry["launches"] = reply["launches"]
        comparisons = counted(reply["comparisons"], "comparison")
        if failed := sorted(set(reply["failed_lines"])):
            lines = f"line{'s' * (len(failed) > 1)} {', '.join(map(str, failed))}"
            raise Stop("self-check-failed", f"Its own comparison failed at {lines}.")
        if "stop" in reply:
            raise reported_stop(reply)
        if not launches:
            raise Stop("inconclusive", "It finished without launching a kernel.")
        # A Python program has no small shape to offer; its functions are sanitized instead.
        if self.example.snippet.language == "cuda":
            self._sanitize(lambda worker: worker.ask("program"))
        if reply["comparisons"]:
            return "self-checked", f"Its own {comparisons} held."
        return "ran", "It launched its kernels, and made no comparison that we can observe."

    def _function(self) -> tuple[str, str]:
        self._prepare_baseline()
        from skillcat_validators.execution.examination import Examination

        gate, platform = self.bench.gate, PLATFORMS[self.bench.setting.device]
        with gate.checking():
            worker = self._worker()
            examination = Examination(self.example, worker, platform)
            try:
                is_timed = self._examine(examination, worker)
            except BaseException:
                worker.__exit__()
                raise
            if not is_timed:
                worker.__exit__()
        untimed, timed = [], self.entry
        if is_timed:
            from skillcat_validators.execution.timing import time_example

            # The worker ends inside the gate: its teardown would disturb the next timing.
            with gate.timing(), worker:
                try:
                    timed = time_example(examination, worker, self.entry, self.bench)
                except TimerError:
                    self.entry["transient"] = True
                    untimed = ["It was not timed, since CUPTI gave no complete trace."]
        found = verdict(self.example, examination.trials)
        self.detail = found.detail
        self.entry.update(timed)
        self.entry["limits"] = found.limits + untimed + [_ONLY_INTERPRETED] * platform.interprets
        self.entry["error"] = typical_error(examination.trials)
        return found.status, found.reason

    def _prepare_baseline(self) -> None:
        from skillcat_validators.execution.timing import problem_of

        if (gpu := self.bench.gpu) and (operation := self.example.operation()):
            shape, precision = operation.shapes.headline, self.example.declared.precision
            self.bench.baselines.prepare(problem_of(self.example, gpu.device, shape, precision))

    def _examine(self, examination: "Examination", worker: WorkerProcess) -> bool:
        """Whether it can go on to be timed. Raises `Stop` if it has no good verdict."""
        example, trials = self.example, examination.trials
        examination.run()
        options = next((trial.matching_options for trial in examination.failures), None)
        if example.guessed and options is not None and self.may_retry:
            raise _OtherVariant(replace(example, options=options))
        verdict(example, trials)

        held = [trial for trial in trials if trial.outcome is Outcome.HELD]
        precisions = [trial.precision for trial in held if trial.precision]
        self.entry |= {
            "dtype": held[-1].dtype or example.dtype,
            "precision": TF32 if TF32 in precisions else next(reversed(precisions), example.dtype),
            "gradients": list(dict.fromkeys(n for t in held for n in t.gradients)) or None,
        }
        if examination.worker_is_sound:
            worker.ask("release")
        try:
            self._sanitize(examination.repeat)
        except Stop as fault:
            if not example.guessed:
                raise
            case = examination.sanitized_cases()[-1]
            trials.append(Trial(case, case.shape, Outcome.FAILED, fault))
        return examination.worker_is_sound and self.bench.gpu is not None

    def _sanitize(self, exercise: Callable[[WorkerProcess], object]) -> None:
        results: dict[str, str] = {}
        self.entry["sanitizer"] = results
        for tool in BACKENDS[self.example.backend].sanitizer_tools:
            results[tool], fault = sanitize(
                tool, self.example, self.folder, self.scratch, self.bench.setting, exercise
            )
            if fault:
                raise fault
