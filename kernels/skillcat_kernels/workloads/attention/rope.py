"""Rotary position embedding of (batch × tokens × heads × head_size), from given angles.

In the layout `halves`, element i is paired with i + head_size/2; in `interleaved`, 2i with 2i + 1.
With `heads_first`, it is (batch × heads × tokens × head_size). With `full_angles`, cos and sin hold
each angle twice, at both places of its pair. With `keys`, a second tensor `k` is turned as well.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Signature

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _pairs(draw: Draw) -> tuple[int, int]:
    return draw.sizes["tokens"], draw.sizes["head_size"] // 2


def _define(dtype: str, layout: str, heads_first: bool, full_angles: bool, keys: bool) -> Operation:
    def for_pairs(x: Tensor) -> Tensor:
        if not full_angles:
            return x
        return x.repeat(1, 2) if layout == "halves" else x.repeat_interleave(2, -1)

    def cosines(draw: Draw, size: tuple[int, ...]) -> Tensor:
        return for_pairs(draw.uniform(0, math.pi, _pairs(draw)).cos())

    def sines(draw: Draw, size: tuple[int, ...]) -> Tensor:
        return (1 - draw.tensors["cos"].square()).sqrt() * for_pairs(draw.signs(_pairs(draw)))

    def split(x: Tensor) -> tuple[Tensor, ...]:
        return x.chunk(2, -1) if layout == "halves" else (x[..., 0::2], x[..., 1::2])

    def reference(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        import torch

        if full_angles:
            cos, sin = split(cos)[0], split(sin)[0]
        if not heads_first:
            cos, sin = cos[:, None], sin[:, None]
        first, second = split(x)
        turned = (first * cos - second * sin).to(x.dtype), (second * cos + first * sin).to(x.dtype)
        return torch.cat(turned, -1) if layout == "halves" else torch.stack(turned, -1).flatten(-2)

    def for_both(x: Tensor, k: Tensor, cos: Tensor, sin: Tensor) -> tuple[Tensor, Tensor]:
        return reference(x, cos, sin), reference(k, cos, sin)

    shape = "batch heads tokens head_size" if heads_first else "batch tokens heads head_size"
    angles = "tokens head_size" if full_angles else "tokens head_size//2"
    inputs, results = (
        tuple(Operand(name, shape, dtype) for name in names[: 1 + keys])
        for names in (("x", "k"), ("out", "k_out"))
    )
    cos, sin = (
        Operand(name, angles, "float32", values, differentiable=False)
        for name, values in (("cos", cosines), ("sin", sines))
    )
    small = ((2, 64, 4, 64), (1, 1, 1, 8), (3, 37, 5, 80))
    return Operation(
        Signature(("batch", "tokens", "heads", "head_size"), (*inputs, cos, sin), results),
        Shapes(small, (2, 515, 32, 128), (8, 2048, 32, 128)),
        for_both if keys else reference,
        hard=(hard.zeros("x"), hard.spikes("x", 1000)),
        steps={"head_size": 2},
    )


WORKLOAD = Workload(
    id="rope",
    title="RoPE",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "rope",
        "applyrope",
        "rotary",
        "rotaryembedding",
        "applyrotary",
        "applyrotaryemb",
        "applyrotaryposemb",
        "rotaryemb",
        "rotarypositionembedding",
        "ropeembedding",
    ),
    options={
        "layout": ("halves", "interleaved"),
        "heads_first": (False, True),
        "full_angles": (False, True),
        "keys": (False, True),
    },
)
