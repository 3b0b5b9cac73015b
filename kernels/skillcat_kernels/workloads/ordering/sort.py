"""A vector's elements, from the smallest to the largest, or `descending`."""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.values import keys
from skillcat_kernels.workloads.shapes import VECTORS


def _define(dtype: str, descending: bool) -> Operation:
    x = Operand("x", "n", dtype, keys, differentiable=False)
    return Operation(
        Signature(("n",), (x,), (Operand("out", "n", dtype, accuracy=EXACT),)),
        VECTORS._replace(small=((4096,), (33,), (10_007,)), headline=(2**24,)),
        lambda x: x.sort(descending=descending).values,
        torch_calls=("sort", "argsort", "msort", "topk"),
        hard=(hard.few_keys("x"),),
    )


WORKLOAD = Workload(
    id="sort",
    title="Sort",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=("radixsort", "bitonicsort", "mergesort", "sortkeys"),
    options={"descending": (False, True)},
)
