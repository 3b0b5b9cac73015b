"""The same as `stencil_2d` in three dims, where each element has six nearest neighbours."""

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.workloads.convolutions import sliding

_SHAPES = Shapes(((16, 32, 64), (5, 9, 7), (17, 33, 65)), (67, 131, 257), (256, 256, 512))


def _define(dtype: str, weights: str, border: str) -> Operation:
    return sliding.stencil(("depth", "rows", "cols"), _SHAPES, dtype, weights, border)


WORKLOAD = Workload(
    id="stencil_3d",
    title="3D stencil",
    define=_define,
    dtypes=FLOATS,
    aliases=("stencil3d",),
    kin=("stencil_2d",),
    options=sliding.STENCILS,
)
