"""What stencils and convolutions of a single channel share."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Function, Operation, Shapes
from skillcat_kernels.signature import Accuracy, Operand, Scalar, Signature
from skillcat_kernels.values import nonzero

if TYPE_CHECKING:
    from torch import Tensor

# A ragged shape ends just past the edge of a tile, so that its last element lies in a halo.
IMAGES = Shapes(((64, 128), (9, 7), (129, 257)), (1103, 2050), (8192, 4096))
STENCILS = {
    "weights": ("laplacian", "jacobi", "cross", "box"),
    "border": ("zero", "kept", "padded", "clamped", "wrapped"),
}
CONVOLUTIONS = {
    "radius": (2, 1, 3),
    "border": ("padded", "clamped", "wrapped", "zero", "kept", "valid"),
}
_PADDINGS = {"padded": "constant", "clamped": "replicate", "wrapped": "circular"}
_TORCH_CALLS = ("conv1d", "conv2d", "conv3d", "avg_pool2d", "avg_pool3d", "roll")
_ACCURACY = Accuracy(slack=2)


def stencil(
    dims: tuple[str, ...], shapes: Shapes, dtype: str, weights: str, border: str
) -> Operation:
    taps = _taps(weights, len(dims))
    return _operation(
        dims, shapes, dtype, border, lambda x: _slide(x, taps, (1,) * len(dims), border)
    )


def convolution(
    dims: tuple[str, ...], shapes: Shapes, dtype: str, radii: Sequence[int], border: str
) -> Operation:
    """A dim with a radius of zero has no place among the weights."""
    radius = max(radii)
    weight = Operand("weight", " ".join("2*radius+1" for r in radii if r), dtype, nonzero)
    scalars = (
        Scalar("radius", radius, ("r", "halo", "kernel_radius", "filter_radius", "mask_radius")),
        window_size(2 * radius + 1),
    )

    def reference(x: Tensor, weight: Tensor) -> Tensor:
        return _slide(x, zip(_window(radii), weight.flatten(), strict=True), radii, border)

    return _operation(dims, shapes, dtype, border, reference, (weight,), scalars, radii)


def window_size(value: int) -> Scalar:
    owners = ("kernel", "filter", "mask", "pool", "window", "k")
    sides = ("size", "width", "height", "w", "h", "rows", "cols")
    names = [f"{owner}_{side}" for owner in owners for side in sides]
    return Scalar(names[0], value, (*names[1:], "ksize", "ks", "kh", "kw", "k"))


def _operation(
    dims: tuple[str, ...],
    shapes: Shapes,
    dtype: str,
    border: str,
    reference: Function,
    others: tuple[Operand, ...] = (),
    scalars: tuple[Scalar, ...] = (),
    radii: Sequence[int] = (),
) -> Operation:
    lost = dict(zip(dims, radii, strict=True)) if border == "valid" else {}
    kept = " ".join(f"{dim}-2*radius" if lost.get(dim) else dim for dim in dims)
    inputs = Operand("x", " ".join(dims), dtype), *others
    return Operation(
        Signature(dims, inputs, (Operand("out", kept, dtype, accuracy=_ACCURACY),), scalars),
        shapes,
        reference,
        torch_calls=_TORCH_CALLS,
        hard=(hard.zeros("x"), hard.spikes("x", 300)),
    )


def _window(radii: Sequence[int]) -> Iterable[tuple[int, ...]]:
    return itertools.product(*(range(-radius, radius + 1) for radius in radii))


def _taps(weights: str, rank: int) -> list[tuple[tuple[int, ...], float]]:
    window = list(_window((1,) * rank))
    centre, faces = (0,) * rank, [place for place in window if sum(map(abs, place)) == 1]
    if weights == "laplacian":
        return [(centre, -2.0 * rank), *((place, 1.0) for place in faces)]
    places = {"jacobi": faces, "cross": [centre, *faces], "box": window}[weights]
    return [(place, 1 / len(places)) for place in places]


def _slide(
    x: Tensor, taps: Iterable[tuple[tuple[int, ...], Any]], radii: Sequence[int], border: str
) -> Tensor:
    import torch
    from torch.nn.functional import pad

    wide = x.to(torch.promote_types(x.dtype, torch.float32))
    margins = [radius for radius in reversed(radii) for _ in "<>"]
    if border in _PADDINGS:
        wide = pad(wide[None], margins, _PADDINGS[border])[0]

    def shifted(offsets: Iterable[int]) -> tuple[slice, ...]:
        along = zip(offsets, radii, wide.shape, strict=True)
        return tuple(slice(r + offset, size - r + offset) for offset, r, size in along)

    terms = (wide[shifted(offsets)] * weight for offsets, weight in taps)
    total: Tensor = sum(terms, next(terms)).to(x.dtype)
    if border not in ("zero", "kept"):
        return total
    inside = pad(torch.ones_like(total, dtype=torch.bool), margins)
    return pad(total, margins).where(inside, x if border == "kept" else 0)
