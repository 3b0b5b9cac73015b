"""The dot product of two vectors, as one element."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE, Operand, Signature
from skillcat_kernels.values import nonzero, positive
from skillcat_kernels.workloads.reductions.sums import LONG_SUM
from skillcat_kernels.workloads.shapes import SUMMED_VECTORS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _signed_as_a(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Both vectors have both signs, yet no products cancel. Their sum fits float16."""
    return draw.tensors["a"].sign() * positive(draw, size) * min(1, 2**15 / size[0])


def _define(dtype: str) -> Operation:
    a, b = Operand("a", "n", dtype, nonzero), Operand("b", "n", dtype, _signed_as_a)
    out = Operand("out", "1", dtype, accuracy=LONG_SUM if dtype == "float32" else RELATIVE)
    spikes = hard.spikes("a")

    def spikes_of_one_sign(draw: Draw) -> None:
        spikes.alter(draw)
        draw.tensors["b"].abs_()

    return Operation(
        Signature(("n",), (a, b), (out,)),
        SUMMED_VECTORS._replace(headline=(2**26,)),
        lambda a, b: a.dot(b),
        to_compile=lambda a, b: (a * b).sum(),
        torch_calls=("dot", "sum", "matmul", "inner", "vdot"),
        hard=(hard.scaled("negative products", -1, "a"), replace(spikes, alter=spikes_of_one_sign)),
    )


WORKLOAD = Workload(
    id="dot",
    title="Dot product",
    define=_define,
    dtypes=FLOATS,
    aliases=("dotproduct", "vectordot", "innerproduct", "dotprod", "vecdot", "sdot"),
    kin=("sum",),
    synonyms=("dot_product",),
)
