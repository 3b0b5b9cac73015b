"""The mean of the squared differences of two vectors, as one element, or their sum."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.values import nonzero
from skillcat_kernels.workloads.reductions.sums import LONG_SUM
from skillcat_kernels.workloads.shapes import SUMMED_VECTORS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _apart_from_a(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """No difference is so small that the rounding of its terms would decide it."""
    return draw.tensors["a"] + nonzero(draw, size)


def _define(dtype: str, reduction: str) -> Operation:
    spikes = hard.spikes("a")

    def equal_but_for_spikes(draw: Draw) -> None:
        spikes.alter(draw)
        draw.tensors["a"] = draw.tensors["a"].sqrt() + draw.tensors["b"]

    def loss(a: Tensor, b: Tensor) -> Tensor:
        from torch.nn.functional import mse_loss

        return mse_loss(a, b, reduction=reduction)

    inputs = Operand("a", "n", dtype), Operand("b", "n", dtype, _apart_from_a)
    return Operation(
        Signature(("n",), inputs, (Operand("out", "1", dtype, accuracy=LONG_SUM),)),
        SUMMED_VECTORS._replace(headline=(2**26,)),
        loss,
        torch_calls=("mse_loss", "mean", "sum"),
        hard=(hard.large("a"), replace(spikes, alter=equal_but_for_spikes)),
    )


WORKLOAD = Workload(
    id="mse_loss",
    title="Mean squared error",
    define=_define,
    dtypes=("float32",),
    aliases=("mse", "mseloss", "meansquarederror", "squarederror"),
    kin=("sum", "mean"),
    implied=dict.fromkeys(("mse", "mean"), ("reduction", ("mean",))),
    options={"reduction": ("mean", "sum")},
)
