"""Puts an example's entry through its cases, one call at a time."""

import contextlib
import hashlib
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import torch

from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_kernels.operation import Operation, Shapes
from skillcat_kernels.signature import Shape
from skillcat_validators.execution.channel import Channel, reported_stop
from skillcat_validators.judging import judge, own_judge
from skillcat_validators.judging.cases import (
    AFTER_TIMING,
    further_cases,
    own_cases,
    probe_cases,
    standard_cases,
)
from skillcat_validators.judging.verdict import Outcome, Trial
from skillcat_validators.model.example import Example
from skillcat_validators.model.observation import Case
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import FAULTS, NO_FREE_MEMORY, Killed, Stop
from skillcat_validators.platforms.base import Platform
from skillcat_validators.worker import wire

# For one launch under an interpreter, at a small shape and at the large one.
INTERPRETER_SECONDS, FOR_THE_LARGE_SHAPE = 30.0, 8.0

# A float64 reference at a headline shape takes gigabytes, so there is one at a time.
_ONE_AT_A_TIME = threading.Lock()
# After a bad address, undeclared code goes on in a new worker this many times.
_MOST_LOSSES = 3
_MANY_ELEMENTS = 2**24
# The most that a worker may send back at once is 4 GiB.
_MOST_BYTES = 2**32
_MOST_INTERPRETED_BYTES = 2**28
_MACHINES_LACK = ("needs-hardware", "not-run")


class Examination:
    def __init__(self, example: Example, worker: Channel, platform: Platform) -> None:
        self.example = example
        self.trials: list[Trial] = []
        # False once the worker can answer no more.
        self.worker_is_sound = True
        # The call that was under way, where a `Stop` has ended the examination.
        self.last_case = Case(())
        self.tuning_cut: tuple[int, int] | None = None
        self.configuration: int | None = None
        self._worker, self._platform = worker, platform
        self._operation = _at_asked_shapes(example, platform)
        self.seed = secrets.randbits(32) if example.seed is None else example.seed

    def run(
        self, briefly: bool = False, before_headline: Callable[[], None] = lambda: None
    ) -> None:
        """Declared code stops at its first failure. Other code goes on, to find where it holds.

        A brief examination takes only two small shapes, and stops at the first failure too.
        """
        draws: Counter[Case] = Counter()
        losses = 0
        headline = self._operation and self._operation.shapes.headline
        for case in self._cases(self.load()["cases"], briefly):
            if self.trials and case.shape == headline and all(x.shape != headline for x in draws):
                before_headline()
            draws[case] += 1
            self.last_case = self._seeded(case, draws[case])
            if trial := self._try(self.last_case):
                self.trials.append(trial)
            if not (trial and trial.outcome is Outcome.FAILED):
                continue
            is_first = self.failures == [trial]
            hopeless = is_first and (len(self.trials) == 1 or trial.matching_options is not None)
            if hopeless or briefly or self.example.is_promised:
                return
            if not self.worker_is_sound:
                if (losses := losses + 1) > _MOST_LOSSES:
                    return
                self.load()
                self.worker_is_sound = True

    def run_one(self, case: Case) -> None:
        self.load()
        self.last_case = self._seeded(case)
        self.trials += filter(None, [self._try(self.last_case)])

    def is_wrong_at(self, shape: Shape, like: Case) -> bool:
        """Whether such a call gives wrong values at that shape too. No trial is kept."""
        # A workload's hard inputs and its reference need not exist at every shape.
        with contextlib.suppress(Stop, ValueError, IndexError, RuntimeError, ArithmeticError):
            case = replace(like, shape=shape)
            trial = self._try(self._seeded(case)) if self.worker_is_sound else None
            return bool(trial and trial.mismatch)
        return False

    def _seeded(self, case: Case, draw: int = 1) -> Case:
        """Its seed does not depend on the other cases, so that it can be repeated alone."""
        key = repr((self.seed, replace(case, seed=0), draw)).encode()
        return replace(case, seed=int.from_bytes(hashlib.sha256(key).digest()[:6]))

    def load(self, afresh: bool = False) -> Reply:
        return self._worker.ask("load", example=self.example, afresh=afresh)

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.outcome is Outcome.FAILED]

    def sanitized_cases(self) -> list[Case]:
        """The first and last small shapes that held. Each has bounds that the other never meets."""
        shapes = self._shapes_held()
        if self._operation:
            shapes = [shape for shape in shapes if shape in self._operation.shapes.small] or shapes
        else:
            # An author's last inputs are those to time, and so are large.
            shapes = shapes[:-1] or shapes
        backward = any(trial.gradients for trial in self.trials)
        ends = dict.fromkeys((shapes[0], shapes[-1]))
        return [Case(shape, seed=1, backward=backward) for shape in ends]

    def timed_case(self) -> Case:
        """The headline shape or, where that did not hold, the largest that did."""
        shapes, operation = self._shapes_held(), self._operation
        if operation and self._platform.interprets:
            shapes = [shape for shape in shapes if shape in operation.shapes.small]
        shape = max(reversed(shapes), key=operation.elements) if operation else shapes[-1]
        return Case(shape, seed=secrets.randbits(48), occasion=AFTER_TIMING)

    def repeat(self, worker: Channel, cases: Sequence[Case] = ()) -> None:
        """Make a few of the calls in a worker that runs under a sanitizer, and judge nothing."""
        worker.allow()
        worker.ask("load", example=self.example, guarded=False)
        for case in cases or self.sanitized_cases():
            self.expected(case, worker)
            worker.ask("call", case=case)

    def expected(self, case: Case, worker: Channel | None = None) -> Reply | None:
        """What the author's reference gives, which also tells the worker the signature."""
        return None if self._operation else (worker or self._worker).ask("expected", case=case)

    def judge_last_result(self, case: Case) -> Trial:
        reply = self._worker.ask("last_result")
        case = replace(case, seed=reply["seed"])
        # The trace has shown whose kernels ran.
        trial = self._judge(case, {**reply, "launched": 1}, self.expected(case))
        assert trial is not None
        self.trials.append(trial)
        return trial

    def _shapes_held(self) -> list[tuple[int, ...]]:
        broken = {t.case.shape for t in self.failures if self._is_plainest(t)}
        held = (t.case.shape for t in self.trials if t.outcome is Outcome.HELD)
        shapes = list(dict.fromkeys(held))
        return [shape for shape in shapes if shape not in broken] or shapes

    def _is_plainest(self, trial: Trial) -> bool:
        first = next(t.case for t in self.trials if t.case.shape == trial.case.shape)
        return (first.kind, first.backward) == (trial.case.kind, trial.case.backward)

    def _cases(self, own: int, briefly: bool) -> Iterator[Case]:
        if operation := self._operation:
            cases = standard_cases(operation, self.example.takes, self._platform.interprets)
            if briefly:
                # Each shape may cost a compilation.
                ends = operation.shapes.small[0], operation.shapes.small[-1]
                cases = [case for case in cases if case.shape in ends]
            elif self.example.binding and not self.example.declared.shapes:
                # Code that holds at few of the usual shapes must still have two.
                probes, small = probe_cases(self.example), operation.shapes.small
                place = 0 if self.example.binding.is_narrow else 2
                cases[place:place] = [Case(x.shape) for x in probes if x.shape not in small]
                cases[-1:-1] = further_cases(self.example, operation, self._platform.interprets)
        elif not (cases := own_cases(own)):
            raise Stop("inconclusive", "Its declared inputs are empty.")
        differentiable = self.example.declared.gradients not in (False, ())
        for case in cases:
            here = [trial for trial in self.trials if trial.case.shape == case.shape]
            # What went wrong on a shape's first call would only go wrong again.
            if here and here[0].outcome not in (Outcome.HELD, Outcome.EXCUSED):
                continue
            if case.backward and not differentiable:
                continue
            made = len(self.trials)
            yield case
            differentiable &= len(self.trials) > made

    def _try(self, case: Case) -> Trial | None:
        """None where there are no gradients to judge, or the inputs cannot be so varied."""
        expected = self.expected(case)
        if expected and not expected["facts"].applies:
            return None
        if case.backward and expected and not expected["differentiable"]:
            return None
        large = self._operation and case.shape not in self._operation.shapes.small
        try:
            seconds = FOR_THE_LARGE_SHAPE if large else INTERPRETER_SECONDS
            reply = self._worker.observe("call", case=case, seconds=seconds)
        except Stop as stop:
            self.worker_is_sound = False
            if isinstance(stop, Killed) or stop.status not in FAULTS or stop.status == "timeout":
                raise
            return self._stopped(case, stop)
        self.configuration = reply.get("configuration")
        if "stop" in reply:
            return self._reported(case, reply)
        # On a shape's first call, an autotuner may fairly have PyTorch check its candidates.
        if not any(trial.case.shape == case.shape for trial in self.trials):
            reply["delegated"] = False
        try:
            return self._judge(case, reply, expected)
        except torch.OutOfMemoryError:
            lack = Stop("not-run", NO_FREE_MEMORY)
            return Trial(case, self._told(case), Outcome.UNJUDGED, lack)
        finally:
            self._platform.shed()

    def _reported(self, case: Case, reply: Reply) -> Trial:
        stop = reported_stop(reply)
        if self._operation is None and case.kind == ORDINARY.name:
            raise stop
        if stop.status in _MACHINES_LACK:
            return Trial(case, self._told(case), Outcome.UNJUDGED, stop)
        if stop.status not in FAULTS:
            raise stop
        # Undeclared code promised nothing, so any error with which it turns an input down will do.
        turned_down = reply["deliberate"] or not self.example.is_promised
        if turned_down and reply["before_launch"] and stop.status in ("crashed", "compile-error"):
            return Trial(case, self._told(case), Outcome.REFUSED, stop)
        self.worker_is_sound = not reply.get("gpu_lost")
        return self._stopped(case, stop)

    def _stopped(self, case: Case, stop: Stop) -> Trial:
        if self._operation is None and case.kind == ORDINARY.name:
            raise stop
        trial = Trial(case, self._told(case), Outcome.FAILED)
        return replace(trial, stop=Stop(stop.status, f"{trial.where}: {stop.reason}", stop.detail))

    def _told(self, case: Case) -> tuple[int, ...]:
        """With an author's inputs, a case's own shape is only their number."""
        return next((t.shape for t in self.trials if t.case.shape == case.shape), case.shape)

    def _judge(self, case: Case, reply: Reply, expected: Reply | None) -> Trial | None:
        self.tuning_cut = reply.get("tuning_cut")
        if case.backward and not reply["differentiable"]:
            if self.example.declared.gradients:
                raise Stop("wrong", "Its gradients were asked for, but it has no backward pass.")
            return None
        device = self._platform.device
        elements = self._operation.elements(case.shape) if self._operation else _MANY_ELEMENTS
        with _ONE_AT_A_TIME if elements >= _MANY_ELEMENTS else contextlib.nullcontext():
            seen = wire.unpack_observation(reply, device)
            if expected is None:
                return judge.against_workload(self.example, case, seen, device, self.trials)
            signature = wire.unpack_signature(expected["signature"])
            prints, facts = expected["fingerprints"], expected["facts"]
            return own_judge.against_author(self.example, case, seen, signature, prints, facts)


def _at_asked_shapes(example: Example, platform: Platform) -> Operation | None:
    operation, asked = example.operation(), tuple(call[0] for call in example.declared.shapes)
    if not (operation and asked):
        return operation
    largest = max(asked, key=operation.elements)
    size = operation.signature.bytes_moved(largest)
    if size > (_MOST_INTERPRETED_BYTES if platform.interprets else _MOST_BYTES):
        reason = (
            f"Shape {list(largest)} is too large to check: its tensors take {size >> 20:,} MiB."
        )
        raise Stop("not-run", reason)
    return replace(operation, shapes=Shapes(asked, largest, largest))
