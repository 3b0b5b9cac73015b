"""Makes inputs for a reference that comes with none, from the names of its parameters."""

import inspect
import itertools
import re
import traceback
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from skillcat_kernels.signature import Shape
from skillcat_validators.model.status import Stop, counted
from skillcat_validators.worker.operations import Operations

# An aligned shape, a ragged one, and one to time.
_MATRICES = ((64, 256), (37, 1000), (4096, 4096))
_HEADS = ((1, 2, 128, 64), (2, 3, 100, 64), (4, 16, 1024, 64))
_MOST_TRIES = 300

_VECTOR = re.compile(r"(\w+_)?(w|g|weight|bias|gamma|beta|scale|shift|mean|var|vec|vector)\d?")
_LABELS = re.compile(r"targets?|labels?")
_UNGUESSABLE = re.compile(r"(\w+_)?(mask|idx|index|indices|ids|offsets|lengths|lens)")
_SCALARS = {"eps": 1e-5, "epsilon": 1e-5, "dim": -1, "axis": -1, "alpha": 0.5}
_BY_TYPE = {"float": 0.5, "bool": False}
_ADVICE = "Give a `--shape` for each tensor, or define `get_inputs()` beside the reference."


class _Tensor(NamedTuple):
    shape: Shape
    # For labels, how many there are to choose from.
    classes: int = 0


class GuessedInputs:
    """Raises `Stop` if the reference takes none of the inputs that we can think of."""

    def __init__(
        self,
        function: Callable[..., Any],
        given: Sequence[Sequence[Shape]],
        dtype: torch.dtype,
        device: str,
    ) -> None:
        self._function, self._dtype, self._device = function, dtype, device
        self._names, self._scalars = _parameters(function, max(map(len, given), default=0))
        self._tensors = [name for name in self._names if name not in self._scalars]
        has_heads = [name[0].lower() for name in self._tensors[:3]] == ["q", "k", "v"]
        # An interpreter would not finish the last.
        usual = (_HEADS if has_heads else _MATRICES)[: 3 if device == "cuda" else 2]
        self._plans = [self._plan(shapes) for shapes in given or [[each] for each in usual]]

    def __len__(self) -> int:
        return len(self._plans)

    def draw(self, index: int) -> tuple[Any, ...]:
        return self._arguments(self._plans[index])

    def _arguments(self, plan: Sequence[_Tensor]) -> tuple[Any, ...]:
        values: dict[str, Any] = dict(self._scalars)
        for name, (shape, classes) in zip(self._tensors, plan, strict=True):
            values[name] = (
                torch.randint(classes, shape, device=self._device)
                if classes
                else torch.randn(shape, device=self._device).to(self._dtype)
            )
        return tuple(values[name] for name in self._names)

    def _plan(self, shapes: Sequence[Shape]) -> Sequence[_Tensor]:
        first, count = shapes[0], len(self._tensors)
        if len(shapes) not in (1, count) or not count:
            takes = f"The reference takes {counted(count, 'tensor')}"
            raise Stop(
                "inconclusive", f"{takes}, and has {counted(len(shapes), 'shape')}. {_ADVICE}"
            )
        is_told = len(shapes) == count
        if is_told:
            forms = [_as_told(*pair, first) for pair in zip(self._tensors, shapes, strict=True)]
        else:
            forms = [[_Tensor(first)], *(_forms(name, first) for name in self._tensors[1:])]
        errors = []
        for plan in itertools.islice(itertools.product(*forms), _MOST_TRIES):
            arguments = self._arguments(plan)
            try:
                with Operations() as seen:
                    self._function(*arguments)
            except torch.OutOfMemoryError:
                raise
            except (NameError, ImportError) as error:
                # No other shape would mend that.
                reason = f"The reference raised {type(error).__name__}."
                raise Stop("inconclusive", reason, traceback.format_exc()) from error
            except Exception as error:
                errors.append("".join(traceback.format_exception(error)))
                continue
            # A weight that is multiplied is a matrix, though PyTorch would take a vector.
            if is_told or not seen.multiplies_a_vector or "vec" in " ".join(self._tensors):
                return plan
        tried = ", ".join(str(list(each[0].shape)) for each in forms)
        reason = f"The reference does not take tensors of shape {tried}. {_ADVICE}"
        raise Stop("inconclusive", reason, "".join(errors[:1]))


def _as_told(name: str, shape: Shape, first: Shape) -> list[_Tensor]:
    are_labels = _LABELS.fullmatch(name.lower()) and shape == first[:-1]
    return [_Tensor(shape, first[-1] if are_labels else 0)]


def _forms(name: str, first: Shape) -> list[_Tensor]:
    """The likeliest first."""
    width = first[-1]
    # Unlike the other sizes, so that a transposed matrix does not fit.
    other = width // 2 if width > 2 else 3
    alike, vector = _Tensor(first), _Tensor((width,))
    factors = [_Tensor((width, other)), _Tensor((other, width))]
    if _LABELS.fullmatch(name.lower()):
        return [_Tensor(first[:-1], width), alike]
    if _VECTOR.fullmatch(name.lower()):
        return [vector, _Tensor((other,)), *factors, alike]
    return [alike, *factors, vector, _Tensor((other,))]


def _parameters(function: Callable[..., Any], shapes: int) -> tuple[list[str], dict[str, Any]]:
    """Those that it must be given, and the values of those among them that are no tensors."""
    try:
        found = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except (TypeError, ValueError):
        return [f"x{index}" for index in range(shapes or 1)], {}
    names: list[str] = []
    scalars: dict[str, Any] = {}
    for each in found:
        wants_more = len(names) - len(scalars) < shapes
        if each.kind not in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            break
        if each.default is not each.empty and not (each.default is None and wants_more):
            break
        written = getattr(each.annotation, "__name__", str(each.annotation))
        if each.name in _SCALARS and "Tensor" not in written:
            scalars[each.name] = _SCALARS[each.name]
        elif written in _BY_TYPE:
            scalars[each.name] = _BY_TYPE[written]
        elif written in ("int", "str") or _UNGUESSABLE.fullmatch(each.name.lower()):
            advice = "Give it a default, or define `get_inputs()` beside the reference."
            raise Stop("inconclusive", f"We cannot guess the reference's `{each.name}`. {advice}")
        names.append(each.name)
    return names, scalars
