"""The rows of a table that a vector of indices chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.values import indices_below

if TYPE_CHECKING:
    from skillcat_kernels.inputs import Draw

_SHAPES = Shapes(
    ((64, 1024, 96), (1, 7, 3), (131, 1001, 57)), (1103, 4096, 1009), (16384, 4096, 32768)
)


def _one_row(draw: Draw) -> None:
    draw.tensors["indices"].fill_(draw.sizes["classes"] // 2)


def _define(dtype: str, indices: str) -> Operation:
    inputs = (
        # At the headline shape, random indices choose this share of its rows.
        Operand("weight", "classes cols", dtype, touched=0.39),
        Operand("indices", "rows", indices, indices_below("classes")),
    )
    out = Operand("out", "rows cols", dtype, accuracy=EXACT)
    return Operation(
        Signature(("rows", "cols", "classes"), inputs, (out,)),
        _SHAPES,
        lambda weight, indices: weight.index_select(0, indices),
        torch_calls=("embedding", "index_select", "gather"),
        hard=(hard.Kind("ties", _one_row),),
    )


WORKLOAD = Workload(
    id="embedding",
    title="Embedding lookup",
    define=_define,
    dtypes=FLOATS,
    aliases=("embeddinglookup", "gatherrows", "indexselect"),
    options={"indices": ("int64", "int32")},
)
