"""A matrix (m × k) times a vector (k)."""

from __future__ import annotations

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.workloads.products.operands import TORCH_CALLS, hard_products

# The products' own size sets the scale, since a short result may show nothing but a cancelled sum.
_ACCURACY = Accuracy(cancels=False, terms=lambda a, x: a.square().mv(x.square()).sqrt())


def _define(dtype: str) -> Operation:
    inputs = Operand("a", "m k", dtype), Operand("x", "k", dtype)
    return Operation(
        Signature(("m", "k"), inputs, (Operand("out", "m", dtype, accuracy=_ACCURACY),)),
        Shapes(((256, 1024), (1, 7), (131, 1001)), (1103, 4099), (16384, 8192)),
        lambda a, x: a.mv(x),
        torch_calls=("mv", "addmv", *TORCH_CALLS),
        hard=hard_products("a"),
        matrix_flops="2*m*k",
        memory_bound=True,
    )


WORKLOAD = Workload(
    id="mv",
    title="Matrix-vector product",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "mv",
        "gemv",
        "sgemv",
        "hgemv",
        "matvec",
        "matvecmul",
        "matrixvector",
        "matrixvectormul",
        "matrixvectormultiply",
        "matrixvectorproduct",
    ),
    kin=("matmul", "linear", "dot"),
    synonyms=("gemv",),
)
