"""Each group of A's rows times its own matrix of B, as in a mixture of experts.

`offsets` holds the row at which each group ends. The groups are uneven, and may be empty.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import HALVES_FIRST
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.workloads.products.operands import (
    TORCH_CALLS,
    hard_products,
)

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _ends(draw: Draw, shares: Tensor) -> Tensor:
    running = shares.double().cumsum(0)
    return (running / running[-1] * draw.sizes["m"]).round().long()


def _offsets(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return _ends(draw, draw.uniform(0.5, 1.5, size))


def _empty_groups(draw: Draw) -> None:
    shares = draw.uniform(0.5, 1.5, (draw.sizes["groups"],))
    middle = len(shares) // 2
    shares[0] = shares[middle - 1] = shares[-1] = 0
    shares[middle] = 1
    draw.tensors["offsets"] = _ends(draw, shares)


def _define(dtype: str, transpose_b: bool) -> Operation:
    def pairs(a: Tensor, b: Tensor, ends: list[int]) -> Iterator[tuple[Tensor, Tensor]]:
        return zip(a.tensor_split(ends[:-1]), b.mT if transpose_b else b, strict=True)

    def reference(a: Tensor, b: Tensor, offsets: Tensor) -> Tensor:
        import torch

        return torch.cat([rows @ matrix for rows, matrix in pairs(a, b, offsets.tolist())])

    def with_no_copy(a: Tensor, b: Tensor, offsets: Tensor) -> Tensor:
        import torch

        ends, out = offsets.tolist(), a.new_empty(len(a), b.shape[1 if transpose_b else 2])
        for pair, rows in zip(pairs(a, b, ends), out.tensor_split(ends[:-1]), strict=True):
            torch.mm(*pair, out=rows)
        return out

    def in_one_launch(a: Tensor, b: Tensor, offsets: Tensor) -> Tensor:
        import torch

        return torch._grouped_mm(a, b.mT if transpose_b else b, offsets)

    inputs = (
        Operand("a", "m k", dtype),
        Operand("b", "groups n k" if transpose_b else "groups k n", dtype),
        Operand("offsets", "groups", "int32", _offsets),
    )
    small = ((4, 256, 128, 192), (3, 1, 64, 64), (5, 257, 136, 72))
    return Operation(
        Signature(("groups", "m", "n", "k"), inputs, (Operand("out", "m n", dtype),)),
        Shapes(small, (11, 2600, 2056, 520), (8, 16384, 4096, 2048)),
        reference,
        other_ways={"loop": with_no_copy, "grouped_mm": in_one_launch},
        to_compile=in_one_launch,
        torch_calls=TORCH_CALLS,
        hard=(hard.Kind("empty groups", _empty_groups, gradients=True), *hard_products("a")),
        matrix_flops="2*m*n*k",
        # PyTorch's own needs rows that start 16 bytes apart.
        steps={"n": 8, "k": 8},
    )


WORKLOAD = Workload(
    id="grouped_matmul",
    title="Grouped matmul",
    define=_define,
    dtypes=HALVES_FIRST,
    aliases=(
        "groupedmatmul",
        "groupedgemm",
        "groupedmm",
        "groupgemm",
        "groupmatmul",
        "gemmgrouped",
    ),
    kin=("matmul",),
    options={"transpose_b": (False, True)},
    synonyms=("grouped_mm",),
)
