"""What each lane of a warp learns from all the lanes' votes, which are 0 or 1.

`ballot` has one bit for each lane, `count` is the number of votes for, and `rank` is the number of
those in earlier lanes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels.hard_inputs import Kind
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.workloads.collectives.groups import DIMS, EACH_THREAD, WARPS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _votes(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Even odds alone would make `any` always true, and `all` always false."""
    x = draw.integers(0, 2, size)
    x[1::5], x[2::5], x[3::5], x[4::5] = 0, 1, 0, 1
    # One lane dissents, and each lane has its turn.
    for turn in range(min(size[1], size[0] // 5 + 1)):
        x[3 + 5 * turn :: 5 * size[1], turn], x[4 + 5 * turn :: 5 * size[1], turn] = 1, 0
    return x


def _unanimous(name: str, vote: int) -> Kind:
    def alter(draw: Draw) -> None:
        draw.tensors["x"].fill_(vote)

    return Kind(name, alter)


def _define(dtype: str, tally: str) -> Operation:
    def counted(x: Tensor) -> Tensor:
        import torch

        if tally == "rank":
            return x.cumsum(-1, dtype=x.dtype) - x
        if tally == "ballot":
            # The last lane's bit is the sign of an int32.
            whole = (x << torch.arange(x.shape[1], device=x.device)).sum(-1).int()
        elif tally == "count":
            whole = x.sum(-1, dtype=x.dtype)
        else:
            whole = x.amax(-1) if tally == "any" else x.amin(-1)
        return whole[:, None].expand_as(x).contiguous()

    x, out = Operand("x", EACH_THREAD, dtype, _votes), Operand("out", EACH_THREAD, dtype)
    return Operation(
        Signature(DIMS, (x,), (out,)),
        WARPS,
        counted,
        torch_calls=("sum", "cumsum", "amax", "amin", "any", "all"),
        hard=(_unanimous("votes that are all true", 1), _unanimous("votes that are all false", 0)),
    )


WORKLOAD = Workload(
    id="warp_vote",
    title="Warp vote",
    define=_define,
    dtypes=("int32",),
    options={"tally": ("ballot", "any", "all", "count", "rank")},
)
