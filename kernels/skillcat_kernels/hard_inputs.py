"""Inputs that real models produce, that PyTorch handles, and that expose a kernel's faults."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import DTYPES

if TYPE_CHECKING:
    from skillcat_kernels.inputs import Draw


@dataclass(frozen=True)
class Kind:
    """A kind of input. It is made from ordinary values."""

    # As a reason words it: "on rows of zeros".
    name: str
    # Changes `draw.tensors`, which are still float32 or int64.
    alter: Callable[[Draw], None]
    # How much these values magnify the rounding of a right kernel's float32 arithmetic.
    conditioning: float = 1.0
    # Whether gradients are well defined and well conditioned here.
    gradients: bool = False
    # A scalar that the kernel must take, since it promises nothing of these values otherwise.
    needs: str | None = None


ORDINARY = Kind("ordinary values", lambda draw: None, gradients=True)
SPIKES = "spikes"
LARGE = 50


def zeros(*names: str, gradients: bool = True) -> Kind:
    """The same rows of each tensor, as padding gives. A vector gets single zeros."""

    def alter(draw: Draw) -> None:
        size = draw.tensors[names[0]].shape
        chosen = draw.chance(0.25, (*size[:-1], 1) if len(size) > 1 else size)
        chosen.view(-1)[0] = True
        for name in names:
            draw.tensors[name].masked_fill_(chosen, 0)

    return Kind("rows of zeros", alter, gradients=gradients)


def scaled(name: str, factor: float, *names: str, gradients: bool = False) -> Kind:
    def alter(draw: Draw) -> None:
        for each in names:
            draw.tensors[each] = draw.tensors[each] * factor

    return Kind(name, alter, gradients=gradients)


def tiny(*names: str) -> Kind:
    """Their mean square is below the usual eps."""
    return scaled("tiny values", 1e-3, *names, gradients=True)


def large(*names: str) -> Kind:
    """Many are past 89, whose exponential overflows float32."""
    return scaled("large values", LARGE, *names, gradients=True)


def negative(name: str) -> Kind:
    """A maximum that starts from zero, or is padded with it, is then wrong."""

    def alter(draw: Draw) -> None:
        draw.tensors[name].abs_().neg_()

    return Kind("negative values", alter)


def large_mean(name: str) -> Kind:
    """A variance taken as the mean square less the squared mean loses all its digits."""

    def alter(draw: Draw) -> None:
        draw.tensors[name].mul_(0.5).add_(min(1024, 1 / DTYPES[draw.dtype].unit))

    return Kind("a large mean", alter, conditioning=256)


def large_scores(name: str) -> Kind:
    """Rows far above zero overflow a kernel that skips the maximum, and rows far below expose
    one that pads with zeros."""

    def alter(draw: Draw) -> None:
        x = draw.tensors[name]
        offsets = draw.uniform(100, 200, (len(x), 1))
        offsets[1::2] *= -1
        x.add_(offsets)

    return Kind("large scores", alter, conditioning=8, gradients=True)


def masked(name: str, spared: str | None = None) -> Kind:
    """-inf at random, and over the start or the end of some rows, as padding on either side
    gives. One entry of each row stays: the one that the input `spared` points to, or any."""

    def alter(draw: Draw) -> None:
        x = draw.tensors[name]
        rows, cols = x.shape
        hidden = draw.chance(0.25, (rows, cols))
        hidden[0::3, : cols * 3 // 4] = True
        hidden[1::3, cols // 4 :] = True
        kept = draw.tensors[spared] if spared else draw.integers(0, cols, (rows,))
        x.masked_fill_(hidden.scatter_(1, kept[:, None], False), float("-inf"))

    return Kind("masked entries", alter, gradients=True)


def padding_rows(name: str) -> Kind:
    """Rows to which a mask of -10,000 was added throughout, as padding tokens get. They expose a
    kernel that takes such a number for minus infinity."""

    def alter(draw: Draw) -> None:
        draw.tensors[name][::2] -= 10_000

    return Kind("wholly masked rows", alter, conditioning=128)


def ties(name: str) -> Kind:
    """A few distinct values, and a first row that has only one."""

    def alter(draw: Draw) -> None:
        x = draw.tensors[name].round_().clamp_(-2, 2)
        x[0] = 1

    return Kind("ties", alter)


def few_keys(*names: str) -> Kind:
    """Keys that were in order stay so."""

    def alter(draw: Draw) -> None:
        for name in names:
            keys = draw.tensors[name]
            draw.tensors[name] = keys >> 28 if draw.integral else keys.floor()

    return Kind("ties", alter)


def spikes(
    name: str, height: float | None = None, *, signed: bool = True, per_row: int = 3
) -> Kind:
    """Values at random places, each so large that the result shows whether it was read.

    With no height, all else is zero: beside spikes, a right sum would lose the small terms.
    """

    def alter(draw: Draw) -> None:
        x = draw.tensors[name]
        *rows, cols = x.shape
        # A vector gets as many as leave each one's absence well outside the tolerance.
        most = per_row if rows else int(1 / (32 * DTYPES[draw.dtype].unit))
        places = draw.integers(0, cols, (*rows, min(most, cols // 16 + 1)))
        places.view(-1)[0], places.view(-1)[-1] = 0, cols - 1
        # Filled, not scattered, since a GPU would settle two spikes at one place by a race.
        chosen = x.new_zeros(x.shape).bool().scatter_(-1, places, True)
        values = draw.uniform(0.5, 1.5, x.shape).mul_(height or 1)
        if not (height or rows):
            # The ends are where faults gather, and a running sum has one result to show the last.
            values[[0, -1]] *= 8
        if height and signed:
            values *= draw.signs(x.shape)
        draw.tensors[name] = values.where(chosen, x if height else 0.0)

    return Kind(SPIKES, alter, conditioning=1 if signed or not height else 8)
