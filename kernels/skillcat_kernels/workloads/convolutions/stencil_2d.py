"""A fixed combination of each element of a matrix and its nearest neighbours.

`laplacian` is the sum of the four neighbours less four times the element. The other `weights` are
means: `jacobi` of those neighbours, `cross` of them and the element, and `box` of the whole 3 × 3
window.

Where the window would pass an edge, the result is `zero`, or the input is `kept`. Otherwise the
input is `padded` with zeros, `clamped` to its edge or `wrapped` around.
"""

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.convolutions import sliding


def _define(dtype: str, weights: str, border: str) -> Operation:
    return sliding.stencil(("rows", "cols"), sliding.IMAGES, dtype, weights, border)


WORKLOAD = Workload(
    id="stencil_2d",
    title="2D stencil",
    define=_define,
    dtypes=FLOATS,
    aliases=("stencil", "laplacian", "jacobi", "boxblur", "boxfilter"),
    implied={"laplacian": ("weights", ("laplacian",)), "box": ("weights", ("box",))},
    options=sliding.STENCILS,
)
