"""The sum of each column, for each matrix of a batch.

Code for a single matrix is judged with a batch of one.
"""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.values import positive
from skillcat_kernels.workloads.reductions.sums import LONG_SUM, summed

_SHAPES = Shapes(((2, 128, 256), (1, 7, 1), (3, 1001, 131)), (2, 4099, 523), (4, 8192, 4096))


def _define(dtype: str) -> Operation:
    x = Operand("x", "batch rows cols", dtype, positive)
    out = Operand("out", "batch cols", dtype, accuracy=LONG_SUM if dtype == "float32" else RELATIVE)
    return Operation(
        Signature(("batch", "rows", "cols"), (x,), (out,)),
        _SHAPES,
        lambda x: x.sum(1),
        torch_calls=("sum",),
        hard=(hard.zeros("x"), *summed("x", dtype)),
    )


WORKLOAD = Workload(
    id="column_sum",
    title="Column sum",
    define=_define,
    dtypes=FLOATS,
    aliases=("colsum", "colsums", "columnsum", "columnsums", "sumcolumns", "columnwisesum"),
    kin=("sum",),
    synonyms=("col_sum",),
)
