"""Ordinary values for an input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels.signature import Values

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def normal(mean: float = 0.0, spread: float = 1.0) -> Values:
    """Values of both signs. Integer dtypes cover the range of int8."""

    def values(draw: Draw, size: tuple[int, ...]) -> Tensor:
        if draw.integral:
            return draw.integers(-128, 128, size)
        return draw.normal(size).mul_(spread).add_(mean)

    return values


def positive(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Values that never cancel, and whose sum fits the dtype."""
    return draw.integers(1, 8, size) if draw.integral else draw.uniform(0.125, 1.125, size)


def nonzero(draw: Draw, size: tuple[int, ...]) -> Tensor:
    return positive(draw, size) * draw.signs(size)


def keys(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Integers fill 31 bits and have no sign, so that unsigned code orders them alike."""
    return draw.integers(0, 2**31, size) if draw.integral else draw.normal(size)


def indices_below(dim: str) -> Values:
    """The first and the last index are both there, so that a bound that is off by one shows."""

    def values(draw: Draw, size: tuple[int, ...]) -> Tensor:
        indices = draw.integers(0, draw.sizes[dim], size)
        indices.view(-1)[0], indices.view(-1)[-1] = 0, draw.sizes[dim] - 1
        return indices

    return values
