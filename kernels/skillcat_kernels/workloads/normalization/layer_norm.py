"""Each row brought to zero mean and unit variance, times a weight, plus a bias.

Options leave out the weight and the bias.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import (
    EPS_OPTION,
    eps_scalar,
    hard_rows,
)
from skillcat_kernels.workloads.shapes import ROWS

if TYPE_CHECKING:
    from torch import Tensor


def _define(dtype: str, eps: float, weight: bool, bias: bool) -> Operation:
    def reference(x: Tensor, *affine: Tensor, eps: float) -> Tensor:
        from torch.nn.functional import layer_norm

        scale, shift = affine[0] if weight else None, affine[-1] if bias else None
        return layer_norm(x, [x.shape[-1]], scale, shift, eps)

    # A mean away from zero exposes padding that leaks into the variance.
    inputs = [Operand("x", "rows cols", dtype, normal(1, 2))]
    inputs += [Operand("weight", "cols", dtype, normal(mean=1))] * weight
    inputs += [Operand("bias", "cols", dtype)] * bias
    # With no bias, a row of equal values gives only zeros, beside which its mean's rounding shows.
    accuracy = Accuracy(terms=None if bias else lambda *_: 1.0)
    out = Operand("out", "rows cols", dtype, accuracy=accuracy)
    return Operation(
        Signature(("rows", "cols"), tuple(inputs), (out,), (eps_scalar(eps),)),
        ROWS,
        reference,
        torch_calls=("layer_norm",),
        hard=(*hard_rows("x"), hard.large_mean("x")),
    )


WORKLOAD = Workload(
    id="layer_norm",
    title="LayerNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=("layernorm", "layernormalization"),
    options={**EPS_OPTION, "weight": (True, False), "bias": (True, False)},
)
