"""Each lane of a warp takes another lane's value.

With `broadcast` it is that of lane `by`. With `up` and `down` it is that of the lane `by` places
before or after it, or its own if there is none. With `xor` it is that of the lane whose number
differs in the bits of `by`. `first` and `last` broadcast those lanes, and take no `by`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.values import indices_below
from skillcat_kernels.workloads.collectives.groups import DIMS, EACH_THREAD, NUMBERS, WARPS

if TYPE_CHECKING:
    from torch import Tensor

_ENDS = {"first": 0, "last": -1}


def _define(dtype: str, pattern: str) -> Operation:
    def from_end(x: Tensor) -> Tensor:
        return x[:, _ENDS[pattern], None].expand_as(x).contiguous()

    def moved(x: Tensor, by: Tensor) -> Tensor:
        import torch

        own, by = torch.arange(x.shape[1], device=x.device), by.long()[:, None]
        if pattern in ("broadcast", "xor"):
            return x.gather(1, own ^ by if pattern == "xor" else by.expand_as(x))
        source = own - by if pattern == "up" else own + by
        return x.gather(1, source.where((source >= 0) & (source < x.shape[1]), own))

    x = Operand("x", EACH_THREAD, dtype, differentiable=False)
    by = Operand("by", "groups", "int32", indices_below("threads"))
    out = Operand("out", EACH_THREAD, dtype, accuracy=EXACT)
    return Operation(
        Signature(DIMS, (x,) if pattern in _ENDS else (x, by), (out,)),
        WARPS,
        from_end if pattern in _ENDS else moved,
        torch_calls=("gather",),
        hard=(hard.large("x"),),
    )


WORKLOAD = Workload(
    id="warp_shuffle",
    title="Warp shuffle",
    define=_define,
    dtypes=NUMBERS,
    options={"pattern": ("broadcast", "up", "down", "xor", *_ENDS)},
)
