"""The mean of each square window, in each channel of a batch of images.

Padding counts as zeros, unless `count_include_pad` is false.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Accuracy
from skillcat_kernels.workloads.convolutions.layers import POOLING, pooling

if TYPE_CHECKING:
    from torch import Tensor

# A row of the result may be too short to show the size of what cancels in it.
_ACCURACY = Accuracy(slack=2, terms=lambda x: 0.25)


def _define(
    dtype: str, kernel_size: int, stride: int, padding: int, count_include_pad: bool
) -> Operation:
    def reference(x: Tensor) -> Tensor:
        from torch.nn.functional import avg_pool2d

        return avg_pool2d(x, *window, count_include_pad=count_include_pad)

    window = kernel_size, stride, padding
    return pooling(dtype, window, reference, "avg_pool2d", _ACCURACY, (hard.spikes("x", 300),))


WORKLOAD = Workload(
    id="avg_pool2d",
    title="Average pooling",
    define=_define,
    dtypes=FLOATS,
    aliases=("avgpool", "avgpool2d", "avgpooling", "averagepool", "averagepooling"),
    kin=("mean",),
    options={**POOLING, "count_include_pad": (True, False)},
)
