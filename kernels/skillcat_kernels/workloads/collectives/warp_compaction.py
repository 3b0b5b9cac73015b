"""The positive values of a warp's lanes, in order and followed by zeros, and their number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.workloads.collectives.groups import DIMS, EACH_THREAD, NUMBERS, WARPS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _compacted(x: Tensor) -> tuple[Tensor, Tensor]:
    keep = x > 0
    places = keep.cumsum(-1) - keep.long()
    # A value that is dropped adds zero to the place of the next that is kept.
    return x.new_zeros(x.shape).scatter_add(1, places, x.clamp_min(0)), keep.sum(-1).int()


def _all_kept(draw: Draw) -> None:
    draw.tensors["x"].abs_().add_(1)


def _define(dtype: str) -> Operation:
    x = Operand("x", EACH_THREAD, dtype, differentiable=False)
    out = Operand("out", EACH_THREAD, dtype, accuracy=EXACT)
    return Operation(
        Signature(DIMS, (x,), (out, Operand("kept", "groups", "int32"))),
        WARPS,
        _compacted,
        torch_calls=("scatter", "scatter_add", "sort", "cumsum"),
        hard=(hard.negative("x"), hard.Kind("positive values", _all_kept)),
    )


WORKLOAD = Workload("warp_compaction", "Warp compaction", _define, NUMBERS)
