"""The LayerNorm of x + residual and, with `keeps_sum`, that sum as a second result."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import EPS_OPTION, eps_scalar, hard_rows
from skillcat_kernels.workloads.shapes import FEWER_ROWS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

_LARGE_MEAN = hard.large_mean("x")


def _large_mean(draw: Draw) -> None:
    """With no residual, since a right kernel may or may not round the sum to its dtype."""
    _LARGE_MEAN.alter(draw)
    draw.tensors["residual"].zero_()


def _define(dtype: str, eps: float, keeps_sum: bool) -> Operation:
    def reference(
        x: Tensor, residual: Tensor, weight: Tensor, bias: Tensor, eps: float
    ) -> Tensor | tuple[Tensor, Tensor]:
        from torch.nn.functional import layer_norm

        out = layer_norm(total := x + residual, [x.shape[-1]], weight, bias, eps)
        return (out, total) if keeps_sum else out

    inputs = (
        *(Operand(name, "rows cols", dtype, normal(0.5, 1.5)) for name in ("x", "residual")),
        Operand("weight", "cols", dtype, normal(mean=1)),
        Operand("bias", "cols", dtype),
    )
    results = (
        Operand("out", "rows cols", dtype),
        Operand("total", "rows cols", dtype, accuracy=RELATIVE),
    )
    return Operation(
        Signature(("rows", "cols"), inputs, results[: 1 + keeps_sum], (eps_scalar(eps),)),
        FEWER_ROWS,
        reference,
        torch_calls=("layer_norm",),
        hard=(*hard_rows("residual", "x"), replace(_LARGE_MEAN, alter=_large_mean)),
    )


WORKLOAD = Workload(
    id="add_layer_norm",
    title="Add and LayerNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "addlayernorm",
        "residuallayernorm",
        "layernormresidual",
        "residualaddlayernorm",
        "skiplayernorm",
    ),
    kin=("layer_norm",),
    options={**EPS_OPTION, "keeps_sum": (False, True)},
)
