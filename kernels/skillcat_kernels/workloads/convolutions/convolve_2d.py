"""The same as `convolve_1d` for a matrix, with a square window.

For one pass of a separable filter, the window lies `along` a row or a column alone.
"""

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.convolutions import sliding


def _define(dtype: str, radius: int, border: str, along: str) -> Operation:
    radii = radius * (along != "row"), radius * (along != "column")
    return sliding.convolution(("rows", "cols"), sliding.IMAGES, dtype, radii, border)


WORKLOAD = Workload(
    id="convolve_2d",
    title="2D convolution of an image",
    define=_define,
    dtypes=FLOATS,
    aliases=("convolve2d", "filter2d"),
    kin=("conv2d", "convolve_1d", "stencil_2d"),
    options={**sliding.CONVOLUTIONS, "along": ("both", "row", "column")},
)
