"""Each row divided by its root mean square, times a weight unless `weight` is false."""

from __future__ import annotations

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


def _define(dtype: str, eps: float, weight: bool) -> Operation:
    x, out = (Operand(name, "rows cols", dtype, normal(0.5, 2)) for name in ("x", "out"))
    inputs = (x, Operand("weight", "cols", dtype, normal(mean=1))) if weight else (x,)
    return Operation(
        Signature(("rows", "cols"), inputs, (out,), (eps_scalar(eps),)),
        ROWS,
        rms_norm if weight else lambda x, eps: rms_norm(x, None, eps),
        torch_calls=("rms_norm",),
        hard=hard_rows("x"),
    )


WORKLOAD = Workload(
    id="rms_norm",
    title="RMSNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=("rmsnorm", "rmsnormalization", "rmslayernorm"),
    options={**EPS_OPTION, "weight": (True, False)},
)
