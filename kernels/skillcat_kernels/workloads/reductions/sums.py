"""What the sums share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import is_integer
from skillcat_kernels.operation import Function, Operation, Shapes
from skillcat_kernels.signature import RELATIVE, Accuracy, Operand, Signature
from skillcat_kernels.values import positive
from skillcat_kernels.workloads.shapes import ROWS

if TYPE_CHECKING:
    from torch import Tensor

# Their terms are all of one sign, but a right kernel may add millions of them in turn.
LONG_SUM = Accuracy(cancels=False, slack=4)


def summed(name: str, dtype: str) -> tuple[hard.Kind, ...]:
    """Integers are compared exactly, so they need no spikes to show a term that is missing."""
    return (hard.negative(name),) if is_integer(dtype) else (hard.negative(name), hard.spikes(name))


def over_rows(dtype: str, function: Function, torch_calls: tuple[str, ...]) -> Operation:
    x = Operand("x", "rows cols", dtype, positive)
    out = Operand("out", "rows", dtype, accuracy=LONG_SUM if dtype == "float32" else RELATIVE)
    return Operation(
        Signature(("rows", "cols"), (x,), (out,)),
        ROWS,
        function,
        torch_calls=torch_calls,
        hard=(hard.zeros("x"), *summed("x", dtype)),
    )


def _inclusive(x: Tensor) -> Tensor:
    return x.cumsum(-1, dtype=x.dtype)


def _exclusive(x: Tensor) -> Tensor:
    from torch.nn.functional import pad

    return pad(_inclusive(x[..., :-1]), (1, 0))


def running(dtype: str, dims: tuple[str, ...], shapes: Shapes, exclusive: bool) -> Operation:
    """Along the last of the dims."""
    # An exclusive sum may fairly be taken as the inclusive one less the element.
    accuracy = replace(LONG_SUM, terms=lambda x: x.abs()) if exclusive else LONG_SUM
    x = Operand("x", " ".join(dims), dtype, positive)
    return Operation(
        Signature(dims, (x,), (Operand("out", x.shape, dtype, accuracy=accuracy),)),
        shapes,
        _exclusive if exclusive else _inclusive,
        torch_calls=("cumsum",),
        hard=summed("x", dtype),
    )
