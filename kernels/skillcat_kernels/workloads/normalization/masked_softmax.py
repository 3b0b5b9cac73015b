"""Softmax over the entries of each row that a mask of the same shape leaves.

A flag that is set `keeps` its entry or `hides` it. A mask that is `added` holds 0 and -inf.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Accuracy, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.shapes import FEWER_ROWS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _hidden(draw: Draw, size: tuple[int, ...], leading: int = 0) -> Tensor:
    """Each row has entries of both sorts, so that it is not empty whatever a flag means."""
    hidden = draw.chance(0.3, size)
    hidden[::2, :leading] = True
    hidden[:, -2:-1], hidden[:, -1] = True, False
    return hidden


def _define(dtype: str, mask: str, flags: str) -> Operation:
    if mask == "added" and flags != "bool":
        raise ValueError("a mask that is added has no `flags`")

    def values(draw: Draw, size: tuple[int, ...], leading: int = 0) -> Tensor:
        hidden = _hidden(draw, size, leading)
        if mask == "added":
            return draw.normal(size).zero_().masked_fill_(hidden, float("-inf"))
        return hidden if mask == "hides" else ~hidden

    def padded(draw: Draw) -> None:
        rows, cols = draw.tensors["x"].shape
        draw.tensors["mask"] = values(draw, (rows, cols), cols * 3 // 4)

    def reference(x: Tensor, given: Tensor) -> Tensor:
        if mask == "added":
            return (x + given).softmax(-1)
        hidden = given != 0 if mask == "hides" else given == 0
        return x.masked_fill(hidden, float("-inf")).softmax(-1)

    x = Operand("x", "rows cols", dtype, normal(spread=2), accuracy=Accuracy(terms=reference))
    held = dtype if mask == "added" else flags
    inputs = (x, Operand("mask", "rows cols", held, values, differentiable=False))
    out = Operand("out", "rows cols", dtype, accuracy=RELATIVE)
    return Operation(
        Signature(("rows", "cols"), inputs, (out,)),
        FEWER_ROWS,
        reference,
        torch_calls=("softmax",),
        hard=(
            hard.large_scores("x"),
            hard.Kind("padding on the left", padded, gradients=True),
            # One that is hidden must not become its row's maximum.
            hard.spikes("x", 200, signed=False, per_row=1),
        ),
    )


WORKLOAD = Workload(
    id="masked_softmax",
    title="Masked softmax",
    define=_define,
    dtypes=FLOATS,
    aliases=("maskedsoftmax", "softmaxwithmask", "softmaxmasked"),
    kin=("softmax",),
    options={"mask": ("keeps", "hides", "added"), "flags": ("bool", "int32")},
)
