"""A batch of independent products: A (batch × m × k) times B (batch × k × n)."""

from __future__ import annotations

from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.workloads.products.operands import (
    TORCH_CALLS,
    hard_products,
)


def _define(dtype: str, transpose_b: bool) -> Operation:
    a = Operand("a", "batch m k", dtype)
    b = Operand("b", "batch n k" if transpose_b else "batch k n", dtype)
    return Operation(
        Signature(("batch", "m", "n", "k"), (a, b), (Operand("out", "batch m n", dtype),)),
        Shapes(((2, 256, 128, 192), (3, 129, 67, 45)), (3, 1300, 1800, 296), (8, 2048, 2048, 2048)),
        lambda a, b: a @ (b.mT if transpose_b else b),
        torch_calls=TORCH_CALLS,
        hard=hard_products("a"),
        matrix_flops="2*batch*m*n*k",
    )


WORKLOAD = Workload(
    id="batched_matmul",
    title="Batched matmul",
    define=_define,
    dtypes=("float16", "float32", "bfloat16"),
    aliases=(
        "batchedmatmul",
        "batchmatmul",
        "matmulbatched",
        "bmm",
        "batchedgemm",
        "batchgemm",
        "gemmbatched",
        "batchedmm",
    ),
    kin=("matmul",),
    options={"transpose_b": (False, True)},
    synonyms=("bmm",),
)
