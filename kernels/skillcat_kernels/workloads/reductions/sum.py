"""The sum of a vector, as one element."""

from __future__ import annotations

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.values import positive
from skillcat_kernels.workloads.reductions.sums import LONG_SUM, summed
from skillcat_kernels.workloads.shapes import SUMMED_VECTORS


def _define(dtype: str) -> Operation:
    out = Operand("out", "1", dtype, accuracy=LONG_SUM)
    return Operation(
        Signature(("n",), (Operand("x", "n", dtype, positive),), (out,)),
        SUMMED_VECTORS,
        lambda x: x.sum(dtype=x.dtype),
        torch_calls=("sum",),
        hard=summed("x", dtype),
    )


WORKLOAD = Workload(
    id="sum",
    title="Sum",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=(
        "sum",
        "reducesum",
        "sumreduce",
        "sumreduction",
        "vectorsum",
        "reductionsum",
        "arraysum",
        "sumarray",
    ),
)
