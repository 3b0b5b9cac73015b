"""Each row divided by its Euclidean length, or by eps if that is greater.

Adding eps to the length or to its square passes too. Only a kernel that takes eps is given rows of
zeros.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import eps_scalar
from skillcat_kernels.workloads.shapes import ROWS

if TYPE_CHECKING:
    from torch import Tensor


def _reference(x: Tensor, eps: float) -> Tensor:
    from torch.nn.functional import normalize

    return normalize(x, dim=-1, eps=eps)


def _define(dtype: str) -> Operation:
    x = Operand("x", "rows cols", dtype, normal(0.5, 2))
    out = Operand("out", "rows cols", dtype, accuracy=RELATIVE)
    # PyTorch's usual eps is zero in float16.
    eps = eps_scalar(1e-6 if dtype == "float16" else 1e-12)
    return Operation(
        Signature(("rows", "cols"), (x,), (out,), (eps,)),
        ROWS,
        _reference,
        torch_calls=("normalize", "norm", "vector_norm", "linalg_vector_norm"),
        hard=(replace(hard.zeros("x", gradients=False), needs="eps"), hard.spikes("x", 1000)),
    )


WORKLOAD = Workload(
    id="l2_normalize",
    title="L2 normalisation",
    define=_define,
    dtypes=FLOATS,
    aliases=("l2normalize", "l2normalization", "normalizel2"),
    synonyms=("normalize",),
)
