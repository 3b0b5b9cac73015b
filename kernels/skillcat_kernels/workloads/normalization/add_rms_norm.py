"""The RMSNorm of x + residual, and as a second result that sum, unless `keeps_sum` is false."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import (
    EPS_OPTION,
    eps_scalar,
    hard_rows,
    rms_norm,
)
from skillcat_kernels.workloads.shapes import FEWER_ROWS

if TYPE_CHECKING:
    from torch import Tensor


def _reference(x: Tensor, residual: Tensor, weight: Tensor, eps: float) -> tuple[Tensor, Tensor]:
    total = x + residual
    return rms_norm(total, weight, eps), total


def _without_sum(x: Tensor, residual: Tensor, weight: Tensor, eps: float) -> Tensor:
    return rms_norm(x + residual, weight, eps)


def _define(dtype: str, eps: float, keeps_sum: bool) -> Operation:
    x, residual = (
        Operand(name, "rows cols", dtype, normal(0.25, 1.5)) for name in ("x", "residual")
    )
    results = (
        Operand("out", "rows cols", dtype),
        Operand("total", "rows cols", dtype, accuracy=RELATIVE),
    )
    inputs = (x, residual, Operand("weight", "cols", dtype, normal(mean=1)))
    return Operation(
        Signature(("rows", "cols"), inputs, results[: 1 + keeps_sum], (eps_scalar(eps),)),
        FEWER_ROWS,
        _reference if keeps_sum else _without_sum,
        torch_calls=("rms_norm",),
        hard=hard_rows("residual", "x"),
    )


WORKLOAD = Workload(
    id="add_rms_norm",
    title="Add and RMSNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "addrmsnorm",
        "residualrmsnorm",
        "rmsnormresidual",
        "residualaddrmsnorm",
        "skiprmsnorm",
    ),
    kin=("rms_norm",),
    options={**EPS_OPTION, "keeps_sum": (True, False)},
)
