"""What an operation takes and gives. Buffers, bytes moved and comparisons all follow from it."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from skillcat_kernels.dtypes import DTYPES

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

# One number for each of a signature's dims.
Shape = tuple[int, ...]
Number = bool | int | float
Scalars = Mapping[str, Number]
# Draws a tensor of that size. It is cast to the operand's dtype afterwards.
Values = Callable[["Draw", tuple[int, ...]], "Tensor"]


class Role(StrEnum):
    READ = "read"
    WRITTEN = "written"
    BOTH = "both"


@dataclass(frozen=True)
class Accuracy:
    """How far a right kernel's result can lie from the exact one."""

    # It sums terms of both signs, so an element's error scales with its row, not with itself.
    cancels: bool = True
    # Widens the tolerance where a right kernel rounds many times. Zero demands an exact match.
    slack: float = 1.0
    # From the inputs, the size of any terms that cancel though the row does not show them.
    terms: Callable[..., Tensor | float] | None = None
    # Otherwise its elements may come in any order.
    ordered: bool = True


class Closeness(NamedTuple):
    """An author's own tolerance, as `torch.allclose` takes it."""

    rtol: float = 0.0
    atol: float = 0.0


EXACT = Accuracy(cancels=False, slack=0)
RELATIVE = Accuracy(cancels=False)


@dataclass(frozen=True)
class Operand:
    name: str
    # Expressions over the dims, with spaces between them, such as "tokens head_size//2".
    shape: str
    dtype: str
    # For an input. With none, it is standard normal.
    values: Values | None = field(default=None, compare=False)
    differentiable: bool = True
    # For a result; for an input, only `terms` counts, and is that of its gradient.
    accuracy: Accuracy = field(default=Accuracy(), compare=False)
    # The result is only as long as a count says.
    counted: bool = False
    # The share of its elements that a kernel has to move.
    touched: float = 1.0

    def size(self, sizes: Mapping[str, int]) -> tuple[int, ...]:
        return tuple(int(evaluate(part, sizes)) for part in self.shape.split())


@dataclass(frozen=True)
class Scalar:
    """A function is given the scalars for which it has a parameter."""

    name: str
    # A number, or an expression over the dims and `seed`.
    value: Number | str
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signature:
    dims: tuple[str, ...]
    inputs: tuple[Operand, ...]
    results: tuple[Operand, ...]
    scalars: tuple[Scalar, ...] = ()
    # For each result that is written in place, the input that it replaces.
    in_place: Mapping[str, str] = field(default_factory=dict)

    def role(self, operand: Operand) -> Role:
        if operand.name in (*self.in_place, *self.in_place.values()):
            return Role.BOTH
        return Role.READ if operand in self.inputs else Role.WRITTEN

    def writing(self, in_place: Mapping[str, str]) -> Signature:
        """The same, with these results written over inputs. Raises ValueError if they cannot be."""
        inputs, results = ({x.name: x for x in group} for group in (self.inputs, self.results))
        for result, buffer in in_place.items():
            for name, known, kind in ((result, results, "results"), (buffer, inputs, "inputs")):
                if name not in known:
                    raise ValueError(f"`{name}` is not one of the {kind}, {', '.join(known)}")
            new, old = results[result], inputs[buffer]
            if (new.shape, new.dtype, new.counted) != (old.shape, old.dtype, False):
                raise ValueError(f"`{result}` has another shape or dtype than `{buffer}`")
        merged = {**self.in_place, **in_place}
        if len(set(merged.values())) < len(merged):
            raise ValueError("two results cannot be written over one input")
        return replace(self, in_place=merged)

    @property
    def differentiable(self) -> list[str]:
        """The inputs that have gradients."""
        floats = [x for x in self.inputs if "float" in x.dtype and not x.dtype.startswith("float8")]
        return [x.name for x in floats if x.differentiable]

    def sizes(self, shape: Shape) -> dict[str, int]:
        """With the scalars that are whole numbers, on which a shape may depend too."""
        fixed = {x.name: x.value for x in self.scalars if type(x.value) is int}
        return fixed | dict(zip(self.dims, shape, strict=True))

    def tensors(self, shape: Shape) -> tuple[object, ...]:
        """Equal for two variants of a workload whose calls take the same buffers."""
        sizes = self.sizes(shape)
        operands = (*self.inputs, *self.results)
        return tuple((x.name, x.shape, x.size(sizes), x.dtype) for x in operands)

    def scalar_values(self, shape: Shape, seed: int = 0) -> dict[str, Number]:
        """By every name that each goes by."""
        names = {**self.sizes(shape), "seed": seed % 2**31}
        return {
            name: evaluate(scalar.value, names) if isinstance(scalar.value, str) else scalar.value
            for scalar in self.scalars
            for name in (scalar.name, *scalar.other_names)
        }

    @property
    def scalar_names(self) -> list[str]:
        return [name for scalar in self.scalars for name in (scalar.name, *scalar.other_names)]

    def bytes_moved(self, shape: Shape) -> int:
        """Each input read once, and each result written once."""
        sizes = self.sizes(shape)
        return sum(
            int(math.prod(operand.size(sizes)) * operand.touched) * DTYPES[operand.dtype].bytes
            for operand in (*self.inputs, *self.results)
        )


def named_by(function: Callable[..., Any], scalars: Scalars) -> dict[str, Number]:
    return {name: scalars[name] for name in inspect.signature(function).parameters.keys() & scalars}


def evaluate(expression: str, names: Mapping[str, int]) -> Number:
    """Only for a workload's own expressions."""
    value: Number = eval(_compiled(expression), dict(names))
    return value


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression, "signature", "eval")
