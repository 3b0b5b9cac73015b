"""The elementwise sum of two vectors."""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.workloads.shapes import VECTORS


def _define(dtype: str) -> Operation:
    a, b, out = (Operand(name, "n", dtype, accuracy=RELATIVE) for name in ("a", "b", "out"))
    return Operation(
        Signature(("n",), (a, b), (out,)),
        VECTORS,
        lambda a, b: a + b,
        torch_calls=("add",),
        hard=(hard.zeros("a"), hard.spikes("a", 1000)),
    )


WORKLOAD = Workload(
    id="vector_add",
    title="Vector add",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "vectoradd",
        "vecadd",
        "vadd",
        "add",
        "addvectors",
        "elementwiseadd",
        "vectoraddition",
        "addvector",
        "addition",
        "elementwisesum",
        "tensoradd",
        "matrixadd",
    ),
    kin=("bias_add",),
    synonyms=("add",),
)
