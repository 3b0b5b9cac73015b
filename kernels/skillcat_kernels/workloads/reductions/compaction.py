"""A vector's positive elements, or those that are not zero. About half are kept.

They keep their order unless `ordered` is false.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.shapes import VECTORS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


SHAPES = VECTORS._replace(small=((4096,), (33,), (100_003,)))


def kept(dtype: str, ordered: bool) -> Operand:
    accuracy = replace(EXACT, ordered=ordered)
    return Operand("out", "n", dtype, accuracy=accuracy, counted=True, touched=0.5)


def _all_positive(draw: Draw) -> None:
    draw.tensors["x"].abs_().add_(1)


def _half_zeros(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return normal()(draw, size).masked_fill_(draw.chance(0.5, size), 0)


def _define(dtype: str, keeps: str, ordered: bool) -> Operation:
    is_positive = keeps == "positive"
    x = Operand("x", "n", dtype, normal() if is_positive else _half_zeros, differentiable=False)
    return Operation(
        Signature(("n",), (x,), (kept(dtype, ordered),)),
        SHAPES,
        (lambda x: x[x > 0]) if is_positive else (lambda x: x[x != 0]),
        torch_calls=("masked_select",),
        hard=(hard.zeros("x"), hard.negative("x"), hard.Kind("positive values", _all_positive)),
    )


WORKLOAD = Workload(
    id="compaction",
    title="Compaction",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=("compaction", "compact", "streamcompaction", "streamcompact", "filterpositive"),
    options={"keeps": ("positive", "nonzero"), "ordered": (True, False)},
    implied={"positive": ("keeps", ("positive",))},
)
