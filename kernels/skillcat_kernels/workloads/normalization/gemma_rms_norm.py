"""RMSNorm whose weight is kept as its difference from one, as in the Gemma models."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import (
    EPS_OPTION,
    eps_scalar,
    hard_rows,
    rms_norm,
)
from skillcat_kernels.workloads.shapes import ROWS

if TYPE_CHECKING:
    from torch import Tensor


def _reference(x: Tensor, weight: Tensor, eps: float) -> Tensor:
    return rms_norm(x, 1 + weight, eps)


def _define(dtype: str, eps: float) -> Operation:
    x, out = (Operand(name, "rows cols", dtype, normal(0.5, 2)) for name in ("x", "out"))
    return Operation(
        Signature(
            ("rows", "cols"), (x, Operand("weight", "cols", dtype)), (out,), (eps_scalar(eps),)
        ),
        ROWS,
        _reference,
        torch_calls=("rms_norm",),
        hard=hard_rows("x"),
    )


WORKLOAD = Workload(
    id="gemma_rms_norm",
    title="Gemma's RMSNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=("gemmarmsnorm", "gemma2rmsnorm", "gemma3rmsnorm", "rmsnormgemma", "gemmanorm"),
    options=EPS_OPTION,
)
