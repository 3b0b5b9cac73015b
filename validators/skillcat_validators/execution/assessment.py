"""Takes one function example, declared or bound, through its examination and its timing."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from skillcat_kernels.dtypes import TF32
from skillcat_kernels.signature import Shape
from skillcat_validators.binding.settings import other_settings
from skillcat_validators.execution.bench import Bench, Progress
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.diagnosis import describe, first_failure, smallest_shape
from skillcat_validators.execution.examination import Examination
from skillcat_validators.execution.timing import problem_of, time_example
from skillcat_validators.judging.tuning import tuning_limits
from skillcat_validators.judging.verdict import (
    Outcome,
    Trial,
    Verdict,
    fairly,
    in_other_dtypes,
    typical_error,
    verdict,
    with_binding,
    with_other_settings,
)
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.example import Example
from skillcat_validators.model.failure import Failure
from skillcat_validators.model.job import Checked
from skillcat_validators.model.observation import Case
from skillcat_validators.model.run import new_entry
from skillcat_validators.model.status import NO_FREE_MEMORY, Killed, Stop
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import TimerError

_ONLY_INTERPRETED = (
    "It was only interpreted, so its speed, the headline shape and races were not judged, nor "
    "whether PyTorch does its work in disguise."
)
_MOST_VARIANTS = _MOST_CONFIGURATIONS = 3


class Assessment:
    """Each step raises `Stop` once the example can have no good verdict."""

    def __init__(
        self, example: Example, worker: Channel, bench: Bench, is_quiet: bool = False
    ) -> None:
        """A quiet one gives no verdict before its result."""
        self._progress = Progress() if is_quiet else bench.progress
        self._failure: Failure | None = None
        self.example, self.entry = example, new_entry(example)
        self._worker, self._bench = worker, bench
        self._platform = PLATFORMS[bench.setting.device]
        self.examination = Examination(example, worker, self._platform)
        # By dtype: None where it held, and otherwise how it failed.
        self._others: dict[str, str | None] = {}
        # The same for each other value of an option that it is given.
        self._settings: dict[str, str | None] = {}
        self._limits = [_ONLY_INTERPRETED] * self._platform.interprets

    @property
    def can_be_timed(self) -> bool:
        is_here = self._bench.gpu is not None and not self.example.meant_for
        return is_here and self.examination.worker_is_sound

    def examine(self) -> None:
        if self.example.declaration and (operation := self.example.operation()):
            self._prepare_baseline(operation.shapes.headline, self.example.declared.precision)
        self._worker.allow()
        self.examination.run(before_headline=self._announce)
        for _ in range(_MOST_VARIANTS - 1 if self.example.guessed else 0):
            failures = self.examination.failures
            if not failures or (options := failures[0].matching_options) is None:
                break
            # It computes its workload with other options than were tried.
            self.example = replace(self.example, options=options)
            self.entry = new_entry(self.example)
            self.examination = Examination(self.example, self._worker, self._platform)
            self.examination.run(before_headline=self._announce)
        trials = self.examination.trials
        self._diagnose(self.examination, self._announce)
        if self._verdict().status == "verified":
            self._others = dict(self._other_dtypes())
            self._settings = dict((*self._other_settings(), *self._other_configurations()))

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
        case = self.examination.sanitized_cases()[-1]
        self.examination.trials.append(Trial(case, case.shape, Outcome.FAILED, fault))
        if self.example.is_promised:
            self._verdict()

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
        found = self._verdict()
        if binding:
            found = in_other_dtypes(found, str(self.example.dtype), self._others, binding)
            found = with_binding(with_other_settings(found, self._settings), binding)
        if self.example.declared.shapes:
            found.limits.append("Only the shapes that were asked for were judged.")
        held = [dtype for dtype, failure in self._others.items() if not failure]
        self.entry |= {
            "status": found.status,
            "reason": found.reason,
            "limits": found.limits
            + self._limits
            + (self.entry["limits"] or [])
            + tuning_limits(self.examination.tuning_cut),
            "error": typical_error(trials),
        }
        if any(trial.stop and trial.stop.reason == NO_FREE_MEMORY for trial in trials):
            # Other checks may have held the memory that it lacked.
            self.entry["transient"] = True
        if held:
            self.entry["dtypes"] = [str(self.example.dtype), *held]
        return Checked(self.entry, found.detail, self._failure)

    def _verdict(self) -> Verdict:
        if self._failure is None and self.examination.failures:
            self._failure = describe(self.examination, self.examination.failures[0])
        try:
            return verdict(self.example, self.examination.trials)
        except Stop as stop:
            trial = first_failure(self.examination)
            stop.failure = self._failure or (describe(self.examination, trial) if trial else None)
            raise

    def _announce(self) -> None:
        try:
            found = self._verdict()
            status, reason, detail, failure = (
                found.status,
                found.reason,
                found.detail,
                self._failure,
            )
        except Stop as stop:
            (status, reason), detail, failure = (
                fairly(stop, self.example),
                stop.detail,
                stop.failure,
            )
        if status == "verified" and self.example.binding and self.example.binding.shortfall:
            status, reason = "limited", self.example.binding.shortfall
        self._progress.judged(Checked(new_entry(self.example, status, reason), detail, failure))

    def _diagnose(self, examination: Examination, first: Callable[[], None]) -> None:
        """`first` is not kept waiting for the search for a smaller shape."""
        trial = next(iter(examination.failures), None)
        self._failure = describe(examination, trial) if trial else None
        first()
        if trial and self._failure:
            self._failure = {**self._failure, "smallest_shape": smallest_shape(examination, trial)}

    def _prepare_baseline(self, shape: Shape, precision: str | None) -> None:
        if gpu := self._bench.gpu:
            self._bench.baselines.prepare(problem_of(self.example, gpu.device, shape, precision))

    def _other_dtypes(self) -> Iterator[tuple[str, str | None]]:
        others = self.example.binding.other_dtypes if self.example.binding else {}
        for dtype, is_owed in others.items():
            if other := self._briefly(replace(self.example, dtype=dtype), f"in {dtype}"):
                yield dtype, self._how_it_failed(other, is_owed)

    def _other_settings(self) -> Iterator[tuple[str, str | None]]:
        for change in other_settings(self.example):
            setting = "`" + ", ".join(f"{name}={value}" for name, value in change.items()) + "`"
            variant = replace(self.example, options={**self.example.options, **change})
            other = self._briefly(variant, f"with {setting}")
            # With this setting, it may show a choice that made no difference before.
            if other and other.failures and (options := other.failures[0].matching_options):
                other = self._briefly(replace(variant, options=options), f"with {setting}")
            if other:
                yield setting, self._how_it_failed(other, is_owed=True)
        binding = self.example.binding or Binding()
        for words, (args, keywords, setup, domain) in binding.other_calls.items():
            implied = replace(binding.implied, domain=domain)
            call = replace(binding, implied=implied, keywords=keywords, setup=setup)
            variant = replace(self.example, args=args, binding=call)
            if other := self._briefly(variant, f"with {words}"):
                yield words, self._how_it_failed(other, is_owed=True)

    def _other_configurations(self) -> Iterator[tuple[str, str | None]]:
        """Which of them an autotuner chooses depends on the GPU and on the shape."""
        binding, snippet = self.example.binding, self.example.snippet
        is_tuned = (
            self.example.backend == "triton" and "autotune" in snippet.borrowed + snippet.code
        )
        if not (binding and is_tuned):
            return
        ragged = Case(self.examination.sanitized_cases()[-1].shape)
        held = 0
        for place in range(_MOST_CONFIGURATIONS):
            variant = replace(self.example, binding=replace(binding, configuration=place))
            other = self._briefly(variant, "with another configuration", ragged)
            if not other or other.configuration is None:
                break
            if failure := self._how_it_failed(other, is_owed=True):
                yield f"its autotuner's configuration {other.configuration}", failure
            held += other.trials[0].outcome is Outcome.HELD
        if held:
            yield f"{held} of its autotuner's configurations in turn", None

    def _briefly(self, example: Example, how: str, only: Case | None = None) -> Examination | None:
        """Only at the small shapes. None if it refuses that call, or is not built for it."""
        try:
            other = Examination(example, self._worker, self._platform)
            self._worker.allow()
            if only:
                other.run_one(only)
                return other
            other.run(briefly=True)
            if not other.failures:
                verdict(other.example, other.trials)
        except Killed:
            raise
        except ValueError:
            return None
        except Stop as ended:
            if ended.status in ("timeout", "not-run"):
                self._limits.insert(0, f"It was not judged {how}. {ended.reason}")
            return None
        return other

    def _how_it_failed(self, other: Examination, is_owed: bool) -> str | None:
        if is_owed and other.failures and self._failure is None:
            self._diagnose(other, lambda: None)
            if self.example.is_asked and (stop := other.failures[0].stop):
                self.entry |= {
                    "dtype": other.example.dtype,
                    "options": {**other.example.options} or None,
                }
                stop.failure = self._failure
                raise stop
        return next((trial.stop.reason for trial in other.failures if trial.stop), None)
