"""The elementwise product of two vectors."""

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
        lambda a, b: a * b,
        torch_calls=("mul",),
        hard=(hard.zeros("a"), hard.spikes("a", 1000)),
    )


WORKLOAD = Workload(
    id="mul",
    title="Multiply",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "mul",
        "vectormul",
        "vecmul",
        "vmul",
        "elementwisemul",
        "elementwisemultiply",
        "multiply",
        "vectormultiply",
        "elementwiseproduct",
        "hadamardproduct",
    ),
    synonyms=("multiply",),
)
