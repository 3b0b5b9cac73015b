"""The maximum of a vector, or with `smallest` its minimum, as one element."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from skillcat_kernels.hard_inputs import Kind
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.workloads.shapes import SUMMED_VECTORS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _values(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Among a few small integers, any part of the vector would hold the maximum."""
    x = draw.normal(size)
    return x.mul_(2**22).long() if draw.integral else x


def _define(dtype: str, smallest: bool) -> Operation:
    sign = -1 if smallest else 1

    def beyond_zero(draw: Draw) -> None:
        """A search that starts from zero, or is padded with it, is then wrong."""
        draw.tensors["x"].abs_().add_(1).mul_(-sign)

    def extreme_at(place: int, draw: Draw) -> None:
        x = draw.tensors["x"]
        x[place] = 2 * sign * x.abs().max()

    x = Operand("x", "n", dtype, _values, differentiable=False)
    return Operation(
        Signature(("n",), (x,), (Operand("out", "1", dtype, accuracy=EXACT),)),
        SUMMED_VECTORS,
        lambda x: x.amin() if smallest else x.amax(),
        torch_calls=("amax", "max", "amin", "min", "aminmax"),
        hard=(
            Kind("positive values" if smallest else "negative values", beyond_zero),
            Kind("an extreme at the start", partial(extreme_at, 0)),
            Kind("an extreme at the end", partial(extreme_at, -1)),
        ),
    )


WORKLOAD = Workload(
    id="vector_max",
    title="Maximum",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=(
        "vectormax",
        "reducemax",
        "maxreduce",
        "maxreduction",
        "vectormin",
        "reducemin",
        "minreduce",
        "minreduction",
    ),
    kin=("amax",),
    implied={"max": ("smallest", (False,)), "min": ("smallest", (True,))},
    options={"smallest": (False, True)},
)
