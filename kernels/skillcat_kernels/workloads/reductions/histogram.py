"""How often each integer from 0 to bins − 1 occurs in a vector."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Scalar, Signature
from skillcat_kernels.values import indices_below

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _one_bin(draw: Draw) -> None:
    """Every update meets every other, which exposes one that is not atomic or a narrow counter."""
    draw.tensors["x"].fill_(draw.sizes["bins"] // 2)


def _by_adding(x: Tensor, bins: int) -> Tensor:
    x = x.int()
    return x.new_zeros(bins).index_add(0, x, x.new_ones(len(x)))


def _define(dtype: str, values: str) -> Operation:
    x, out = Operand("x", "n", values, indices_below("bins")), Operand("out", "bins", dtype)
    scalar = Scalar("bins", "bins", ("num_bins", "n_bins", "nbins", "minlength"))
    return Operation(
        Signature(("n", "bins"), (x,), (out,), (scalar,)),
        Shapes(((4096, 256), (1, 7), (100_003, 100)), (3_000_017, 256), (2**26, 256)),
        lambda x, bins: x.bincount(minlength=bins),
        other_ways={"histc": lambda x, bins: x.histc(bins, 0, bins)},
        to_compile=_by_adding,
        torch_calls=("bincount", "histc", "histogram", "index_add", "scatter_add"),
        hard=(hard.Kind("ties", _one_bin),),
    )


WORKLOAD = Workload(
    id="histogram",
    title="Histogram",
    define=_define,
    dtypes=("int32",),
    aliases=("histogram", "bincount"),
    options={"values": ("int32", "uint8")},
    synonyms=("bincount", "histc"),
)
