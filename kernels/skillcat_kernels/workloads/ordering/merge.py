"""The elements of two sorted vectors, in one sorted vector."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import EXACT, Operand, Signature
from skillcat_kernels.values import keys

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

_SHAPES = Shapes(((1024, 3072), (1, 6), (7001, 3002)), (1_000_003, 2_000_014), (2**24, 2**24))


def _sorted_keys(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return keys(draw, size).sort().values


def _apart(draw: Draw) -> None:
    """The second is used up before the first is begun."""
    a, b = draw.tensors["a"], draw.tensors["b"]
    draw.tensors["b"], draw.tensors["a"] = _reference(a, b).split([len(b), len(a)])


def _reference(a: Tensor, b: Tensor) -> Tensor:
    import torch

    return torch.cat([a, b]).sort().values


def _define(dtype: str) -> Operation:
    a, b = (
        Operand(name, dim, dtype, _sorted_keys, differentiable=False)
        for name, dim in (("a", "m"), ("b", "n"))
    )
    return Operation(
        Signature(("m", "n"), (a, b), (Operand("out", "m+n", dtype, accuracy=EXACT),)),
        _SHAPES,
        _reference,
        torch_calls=("sort", "argsort", "msort", "searchsorted"),
        hard=(hard.few_keys("a", "b"), hard.Kind("ranges that do not overlap", _apart)),
    )


WORKLOAD = Workload(
    id="merge",
    title="Merge",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=("parallelmerge", "mergepath", "mergesorted"),
    kin=("sort",),
)
