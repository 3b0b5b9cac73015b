"""The largest element of each square window, in each channel of a batch of images."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT
from skillcat_kernels.workloads.convolutions.layers import POOLING, pooling

if TYPE_CHECKING:
    from torch import Tensor


def _reference(x: Tensor, kernel_size: int, stride: int, padding: int) -> Tensor:
    from torch.nn.functional import max_pool2d

    return max_pool2d(x, kernel_size, stride, padding)


def _define(dtype: str, kernel_size: int, stride: int, padding: int) -> Operation:
    window = kernel_size, stride, padding
    return pooling(dtype, window, _reference, "max_pool2d", EXACT, (hard.negative("x"),))


WORKLOAD = Workload(
    id="max_pool2d",
    title="Max pooling",
    define=_define,
    dtypes=FLOATS,
    aliases=("maxpool", "maxpool2d", "maxpooling", "maxpooling2d"),
    options=POOLING,
)
