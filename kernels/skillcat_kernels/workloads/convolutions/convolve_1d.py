"""A vector's weighted sum over a window of 2 × radius + 1 elements.

As in PyTorch, the weights are not reversed. The borders are those of `stencil_2d`, and `valid`
gives only the results whose window fits.
"""

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.convolutions import sliding
from skillcat_kernels.workloads.shapes import VECTORS

_SHAPES = VECTORS._replace(small=((4096,), (9,), (65_537,)))


def _define(dtype: str, radius: int, border: str) -> Operation:
    return sliding.convolution(("n",), _SHAPES, dtype, (radius,), border)


WORKLOAD = Workload(
    id="convolve_1d",
    title="1D convolution of a signal",
    define=_define,
    dtypes=FLOATS,
    aliases=("conv1d", "convolution1d", "convolve1d"),
    kin=("conv2d", "stencil_2d"),
    options=sliding.CONVOLUTIONS,
)
