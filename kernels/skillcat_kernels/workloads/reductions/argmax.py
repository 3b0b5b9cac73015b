"""The place of the maximum in each row of a matrix. No row has two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import DTYPES, FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.workloads.shapes import ROWS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _untied(x: Tensor, dtype: str) -> Tensor:
    """Each maximum is raised until rounding to the dtype cannot bring another level with it."""
    top, place = x.max(-1, keepdim=True)
    return x.scatter_(-1, place, top + (top.abs() + 1) * 4 * DTYPES[dtype].unit)


def _values(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return _untied(draw.normal(size), draw.dtype)


def _without_ties(kind: hard.Kind) -> hard.Kind:
    def alter(draw: Draw) -> None:
        kind.alter(draw)
        _untied(draw.tensors["x"], draw.dtype)

    return hard.Kind(kind.name, alter)


def _below_zero(draw: Draw) -> None:
    draw.tensors["x"].abs_().add_(1).neg_()


def _define(dtype: str, indices: str) -> Operation:
    x = Operand("x", "rows cols", dtype, _values, differentiable=False)
    kinds = (
        hard.Kind("negative values", _below_zero),
        hard.masked("x"),
        hard.spikes("x", 1000, signed=False, per_row=1),
    )
    return Operation(
        Signature(("rows", "cols"), (x,), (Operand("out", "rows", indices, accuracy=EXACT),)),
        ROWS,
        lambda x: x.argmax(-1),
        torch_calls=("argmax", "max", "topk", "argsort", "sort"),
        hard=tuple(map(_without_ties, kinds)),
    )


WORKLOAD = Workload(
    id="argmax",
    title="Row argmax",
    define=_define,
    dtypes=FLOATS,
    aliases=("argmax", "rowargmax", "argmaxrows"),
    options={"indices": ("int64", "int32")},
)
