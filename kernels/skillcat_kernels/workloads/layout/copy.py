"""A copy of a vector."""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.workloads.shapes import VECTORS


def _define(dtype: str) -> Operation:
    x, out = (Operand(name, "n", dtype, accuracy=EXACT) for name in ("x", "out"))
    return Operation(
        Signature(("n",), (x,), (out,)),
        VECTORS,
        lambda x: x.clone(),
        hard=(hard.large("x"),),
        torch_calls=("copy", "clone"),
    )


WORKLOAD = Workload(
    id="copy",
    title="Copy",
    define=_define,
    dtypes=(*FLOATS, "int32"),
    aliases=("copy", "vectorcopy", "copyvector", "memcpy"),
    synonyms=("clone",),
)
