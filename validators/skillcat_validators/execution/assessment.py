"""Takes one function example, declared or bound, through its examination and its timing."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from skillcat_kernels.dtypes import TF32
from skillcat_kernels.signature import Shape
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.examination import Examination
from skillcat_validators.execution.timing import problem_of, time_example
from skillcat_validators.judging.tuning import tuning_limits
from skillcat_validators.judging.verdict import (
    Outcome,
    Trial,
    Verdict,
    in_other_dtypes,
    typical_error,
    verdict,
    with_binding,
)
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Checked
from skillcat_validators.model.run import new_entry
from skillcat_validators.model.status import Killed, Stop
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import TimerError

_ONLY_INTERPRETED = (
    "It was only interpreted, so its speed, the headline shape and races were not judged, nor "
    "whether PyTorch does its work in disguise."
)
_MOST_VARIANTS = 3


class Assessment:
    """Each step raises `Stop` once the example can have no good verdict."""

    def __init__(self, example: Example, worker: Channel, bench: Bench) -> None:
        self.example, self.entry = example, new_entry(example)
        self._worker, self._bench = worker, bench
        self._platform = PLATFORMS[bench.setting.device]
        self.examination = Examination(example, worker, self._platform)
        # By dtype: None where it held, and otherwise how it failed.
        self._others: dict[str, str | None] = {}
        self._limits = [_ONLY_INTERPRETED] * self._platform.interprets

    @property
    def can_be_timed(self) -> bool:
        is_here = self._bench.gpu is not None and not self.example.meant_for
        return is_here and self.examination.worker_is_sound

    def examine(self) -> None:
        if self.example.declaration and (operation := self.example.operation()):
            self._prepare_baseline(operation.shapes.headline, self.example.declared.precision)
        self._worker.allow()
        self.examination.run()
        for _ in range(_MOST_VARIANTS - 1 if self.example.guessed else 0):
            failures = self.examination.failures
            if not failures or (options := failures[0].matching_options) is None:
                break
            # It computes its workload with other options than were tried.
            self.example = replace(self.example, options=options)
            self.entry = new_entry(self.example)
            self.examination = Examination(self.example, self._worker, self._platform)
            self.examination.run()
        trials = self.examination.trials
        if verdict(self.example, trials).status == "verified":
            self._others = dict(self._other_dtypes())

        held = [trial for trial in trials if trial.outcome is Outcome.HELD]
        precisions = [trial.precision for trial in held if trial.precision]
        precision = TF32 if TF32 in precisions else next(reversed(precisions), self.example.dtype)
        self.entry |= {
            "dtype": held[-1].dtype or self.example.dtype,
            "precision": precision,
            "gradients": list(dict.fromkeys(n for t in held for n in t.gradients)) or None,
        }
        if self.can_be_timed and self.example.workload:
            self._prepare_baseline(self.examination.timed_case().shape, precision)

    def note_fault(self, fault: Stop) -> None:
        """One that a sanitizer found."""
        if not self.example.guessed:
            raise fault
        case = self.examination.sanitized_cases()[-1]
        self.examination.trials.append(Trial(case, case.shape, Outcome.FAILED, fault))

    def time(self) -> None:
        if self.example.guessed:
            self._worker.allow()
        try:
            self.entry = time_example(self.examination, self._worker, self.entry, self._bench)
        except TimerError:
            self.entry["transient"] = True
            self._limits.insert(0, "It was not timed, since CUPTI gave no complete trace.")

    def result(self) -> Checked:
        trials, binding = self.examination.trials, self.example.binding
        found: Verdict = verdict(self.example, trials)
        if binding:
            found = in_other_dtypes(found, str(self.example.dtype), self._others, binding)
            found = with_binding(found, binding)
        held = [dtype for dtype, failure in self._others.items() if not failure]
        self.entry |= {
            "status": found.status,
            "reason": found.reason,
            "limits": found.limits + self._limits + tuning_limits(self.examination.tuning_cut),
            "error": typical_error(trials),
        }
        if held:
            self.entry["dtypes"] = [str(self.example.dtype), *held]
        return Checked(self.entry, found.detail)

    def _prepare_baseline(self, shape: Shape, precision: str | None) -> None:
        if gpu := self._bench.gpu:
            self._bench.baselines.prepare(problem_of(self.example, gpu.device, shape, precision))

    def _other_dtypes(self) -> Iterator[tuple[str, str | None]]:
        """Only at the small shapes. One that it refuses, or is not built for, is left out."""
        for dtype in self.example.binding.other_dtypes if self.example.binding else ():
            with contextlib.suppress(ValueError):
                other = Examination(
                    replace(self.example, dtype=dtype), self._worker, self._platform
                )
                try:
                    other.run(briefly=True)
                    if not other.failures:
                        verdict(other.example, other.trials)
                except Killed:
                    raise
                except Stop:
                    continue
                yield (
                    dtype,
                    next((trial.stop.reason for trial in other.failures if trial.stop), None),
                )
