"""Adds an example's trials up to a status, a reason, and the limits of what was judged."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from skillcat_kernels.domain import describe
from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_kernels.operation import Options
from skillcat_kernels.signature import Shape
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.example import Example
from skillcat_validators.model.failure import Mismatch
from skillcat_validators.model.observation import Case
from skillcat_validators.model.status import FAULTS, Stop, counted

# On fewer, a match may be an accident, and a kernel that refuses all others is of no use.
MIN_SHAPES = 2


class Outcome(Enum):
    HELD = auto()
    FAILED = auto()
    # The code itself turned the input down.
    REFUSED = auto()
    # This machine could not run it.
    UNJUDGED = auto()
    # PyTorch misses the tolerance there too.
    EXCUSED = auto()


@dataclass(frozen=True)
class Trial:
    """One call, judged."""

    case: Case
    # As a reader is told it.
    shape: Shape
    outcome: Outcome
    stop: Stop | None = None
    launched: bool = False
    surplus: int = 0
    error: float = 0.0
    # Each is None where it is the example's dtype.
    dtype: str | None = None
    precision: str | None = None
    # The inputs whose gradients held.
    gradients: tuple[str, ...] = ()
    # The fingerprint of a random result's choices.
    drawn: int | None = None
    # For a failure, the variant of the workload that it would have passed.
    matching_options: Options | None = None
    # Sentences on how an author's own reference was used.
    notes: tuple[str, ...] = ()
    mismatch: Mismatch | None = None

    @property
    def where(self) -> str:
        case = self.case
        parts = [f"At shape {list(self.shape)}", f"on {case.kind}", case.occasion]
        return ", ".join(filter(None, parts))

    def failing(self, stop: Stop) -> Self:
        return replace(self, outcome=Outcome.FAILED, stop=stop)


class Verdict(NamedTuple):
    status: str
    reason: str
    limits: list[str]
    # It may quote the skill.
    detail: str = ""


def verdict(example: Example, trials: Sequence[Trial]) -> Verdict:
    """Raises `Stop` where they show a fault, or nothing."""
    held, failed, refused, unjudged = (
        [trial for trial in trials if trial.outcome is outcome]
        for outcome in (Outcome.HELD, Outcome.FAILED, Outcome.REFUSED, Outcome.UNJUDGED)
    )
    shapes = {trial.case.shape for trial in held}
    too_few = len(shapes) < (MIN_SHAPES if example.workload else 1)
    # An author who gives their own inputs has promised nothing of others.
    is_beyond = bool(example.declared.inputs) and all(t.case.kind != ORDINARY.name for t in failed)
    if failed and not is_beyond and (too_few or example.is_promised):
        raise _stop_of(failed[0])
    if refused and too_few:
        stop = _stop_of(refused[0])
        raise Stop(stop.status, f"At shape {list(refused[0].shape)}: {stop.reason}", stop.detail)
    if unjudged and too_few:
        raise _stop_of(unjudged[0])
    if not any(trial.case.kind == ORDINARY.name for trial in held):
        raise Stop("inconclusive", "PyTorch itself misses the tolerance on ordinary values here.")
    if not any(trial.launched for trial in held):
        raise Stop("wrong", "It gave its result without launching a kernel.")

    limits = list(_limits(trials, shapes))
    if failed:
        stop = _stop_of(failed[0])
        return Verdict("limited", f"{_extent(held, failed)} {stop.reason}", limits, stop.detail)
    tried = counted(len(shapes), "shape")
    hard = {trial.case.kind for trial in held} - {ORDINARY.name}
    kinds = f", and on {counted(len(hard), 'kind')} of hard input" * bool(hard)
    if not example.workload:
        return Verdict("self-checked", f"Matched its author's reference on {tried}{kinds}.", limits)
    return Verdict("verified", f"Matched the reference on {tried}{kinds}.", limits)


def in_other_dtypes(
    found: Verdict, dtype: str, others: Mapping[str, str | None], binding: Binding
) -> Verdict:
    """`others` has how it failed in each, or None where it held."""
    held = _listed([dtype, *(name for name, failure in others.items() if not failure)])
    failures = {name: failure for name, failure in others.items() if failure}
    if owed := [name for name in failures if binding.other_dtypes[name]]:
        reason = f"It holds in {held}. It fails in {_listed(failures)}. {failures[owed[0]]}"
        return found._replace(status="limited", reason=reason)
    limits = [f"It is not for {name}. {failure}" for name, failure in failures.items()]
    reason = found.reason.replace("the reference on", f"the reference in {held}, on", 1)
    return found._replace(reason=reason, limits=found.limits + limits)


def with_other_settings(found: Verdict, others: Mapping[str, str | None]) -> Verdict:
    """`others` has, for each setting such as `stride=2`, how it failed, or None where it held."""
    failures = {setting: failure for setting, failure in others.items() if failure}
    if failures and found.status == "verified":
        first = next(iter(failures.values()))
        reason = f"It holds as we first called it. It fails with {_listed(failures)}. {first}"
        return found._replace(status="limited", reason=reason)
    held = [setting for setting in others if setting not in failures]
    limits = [f"With {_listed(held)}, it was judged only at small shapes."] if held else []
    return found._replace(limits=found.limits + limits)


def with_binding(found: Verdict, binding: Binding) -> Verdict:
    domain = describe(binding.implied.domain, " is ")
    limits = [*found.limits, *binding.notes]
    limits += [f"We tried only shapes where {domain}."] * bool(domain)
    if binding.shortfall is None:
        return found._replace(limits=limits)
    reason = f"{binding.shortfall} {found.reason}"
    return found._replace(status="limited", reason=reason, limits=limits)


def typical_error(trials: Sequence[Trial]) -> float:
    """The largest on ordinary values. On a hard input, the exact result can be next to nothing."""
    errors = [trial.error for trial in trials if trial.case.kind == ORDINARY.name]
    return float(f"{max(errors):.3g}")


def fairly(stop: Stop, example: Example) -> tuple[str, str]:
    """A fault counts against an example only if we did not have to guess how to run it."""
    if stop.status not in FAULTS or example.is_asked:
        return stop.status, stop.reason
    if example.guessed and example.kind == "function":
        return "inconclusive", f"It looked like {example.workload} on small inputs. {stop.reason}"
    if example.guessed and stop.status != "compile-error":
        return "inconclusive", f"Its arguments were guessed. {stop.reason}"
    if example.snippet.borrowed and example.declaration is None:
        return "inconclusive", f"We completed it with code from elsewhere. {stop.reason}"
    return stop.status, stop.reason


def _stop_of(trial: Trial) -> Stop:
    assert trial.stop is not None
    return trial.stop


def _extent(held: Sequence[Trial], failed: Sequence[Trial]) -> str:
    """Where it holds, and where not."""
    forward = [trial for trial in failed if not trial.case.backward]
    # A hard input is to blame only at a shape where ordinary values hold.
    plain = {trial.shape for trial in held if trial.case.kind == ORDINARY.name}
    shapes = [t.shape for t in forward if t.case.kind == ORDINARY.name or t.shape not in plain]
    kinds = [trial.case.kind for trial in forward if trial.shape not in shapes]
    good_shapes = [t.shape for t in held if t.shape not in shapes]
    good_kinds = [t.case.kind for t in held if t.case.kind not in kinds]
    bad = [f"at {_shapes(shapes)}"] if shapes else []
    bad += [f"on {_listed(kinds)}"] if kinds else []
    bad += ["in its gradients"] * any(t.case.backward for t in failed)
    holds = f"It holds at {_shapes(good_shapes)}, on {_listed(good_kinds)}. " if good_shapes else ""
    return f"{holds}It fails {', and '.join(bad)}."


def _limits(trials: Sequence[Trial], shapes_held: set[Shape]) -> Iterable[str]:
    groups: dict[tuple[Outcome, str], list[Trial]] = {}
    for trial in trials:
        if trial.outcome not in (Outcome.HELD, Outcome.FAILED):
            cause = _stop_of(trial).reason if trial.outcome is Outcome.UNJUDGED else ""
            groups.setdefault((trial.outcome, cause), []).append(trial)
    for (outcome, cause), group in groups.items():
        whole = [t.shape for t in group if t.case.shape not in shapes_held]
        others = [t for t in group if t.case.shape in shapes_held]
        parts = [t.case.kind for t in others if not t.case.backward]
        if backward := [t.shape for t in others if t.case.backward]:
            parts.append(f"gradients at {_shapes(backward)}")
        what = _listed([_shapes(whole), *parts] if whole else parts)
        if outcome is Outcome.REFUSED:
            yield f"It refuses {what}."
        elif outcome is Outcome.UNJUDGED:
            yield f"It was not judged on {what}. {cause}"
        else:
            yield f"PyTorch misses the tolerance on {what} too, so that is not held against it."
    yield from dict.fromkeys(note for trial in trials for note in trial.notes)
    if surplus := max(trial.surplus for trial in trials):
        yield f"It returns {counted(surplus, 'more value')} than the reference, unchecked."


def _shapes(shapes: Iterable[Shape]) -> str:
    distinct = [str(list(shape)) for shape in dict.fromkeys(shapes)]
    return f"shape{'s' * (len(distinct) > 1)} {_listed(distinct)}"


def _listed(words: Iterable[str]) -> str:
    *rest, last = dict.fromkeys(words)
    return f"{', '.join(rest)} and {last}" if rest else last
