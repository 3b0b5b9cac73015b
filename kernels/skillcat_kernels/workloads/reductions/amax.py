"""The maximum of each row of a matrix."""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.workloads.shapes import ROWS


def _define(dtype: str) -> Operation:
    # Tied maxima may fairly share their gradient in any way.
    x = Operand("x", "rows cols", dtype, differentiable=False)
    return Operation(
        Signature(("rows", "cols"), (x,), (Operand("out", "rows", dtype, accuracy=EXACT),)),
        ROWS,
        lambda x: x.amax(-1),
        torch_calls=("amax", "max"),
        hard=(
            hard.negative("x"),
            hard.masked("x"),
            hard.ties("x"),
            hard.spikes("x", 1000, signed=False),
        ),
    )


WORKLOAD = Workload(
    id="amax",
    title="Row maximum",
    define=_define,
    dtypes=FLOATS,
    aliases=("rowmax", "maxrows", "rowwisemax", "amax", "maxrow"),
    kin=("vector_max",),
    synonyms=("row_max", "max"),
)
