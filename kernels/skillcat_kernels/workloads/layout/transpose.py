"""A matrix's transpose, as a new row-major matrix."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature

if TYPE_CHECKING:
    from torch import Tensor


def _transposed(x: Tensor) -> Tensor:
    import torch

    return x.T.clone(memory_format=torch.contiguous_format)


def _define(dtype: str) -> Operation:
    x, out = Operand("x", "rows cols", dtype), Operand("out", "cols rows", dtype, accuracy=EXACT)
    return Operation(
        Signature(("rows", "cols"), (x,), (out,)),
        Shapes(((256, 512), (1, 7), (131, 1001)), (2051, 1543), (16384, 4096)),
        _transposed,
        torch_calls=("copy", "clone"),
        row_major=True,
    )


WORKLOAD = Workload(
    id="transpose",
    title="Transpose",
    define=_define,
    dtypes=(*FLOATS, "int32"),
    aliases=("transpose", "matrixtranspose", "transposematrix", "mattranspose"),
    kin=("copy",),
)
