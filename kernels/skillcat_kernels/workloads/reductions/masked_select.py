"""The elements of a vector whose flag is set. About half are.

Unless they are to be `ordered`, they may come in any order, as they do from an atomic counter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.workloads.reductions.compaction import SHAPES, kept

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _flags(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return draw.integers(0, 2, size)


def _all_flags(name: str, value: int) -> hard.Kind:
    def alter(draw: Draw) -> None:
        draw.tensors["mask"].fill_(value)

    return hard.Kind(name, alter)


def _define(dtype: str, flags: str, ordered: bool) -> Operation:
    x = Operand("x", "n", dtype, differentiable=False)
    return Operation(
        Signature(("n",), (x, Operand("mask", "n", flags, _flags)), (kept(dtype, ordered),)),
        SHAPES,
        lambda x, mask: x[mask != 0],
        torch_calls=("masked_select",),
        hard=(hard.zeros("x"), _all_flags("no flag set", 0), _all_flags("every flag set", 1)),
    )


WORKLOAD = Workload(
    id="masked_select",
    title="Masked select",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=("maskedselect", "selectflagged"),
    kin=("compaction",),
    options={"flags": ("bool", "int32"), "ordered": (True, False)},
)
