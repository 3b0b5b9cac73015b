"""How far a result may lie from its reference."""

import math
from dataclasses import dataclass, field

import torch
from torch import Tensor

from skillcat_kernels.dtypes import DTYPES, TF32, TF32_UNIT
from skillcat_kernels.signature import Accuracy, Closeness

ELEMENT_UNITS = 16
OVERALL_UNITS = 2
# Kernels may flush float32's subnormal numbers to zero, before a last scaling too.
_FLUSHED = 2.0**-110


@dataclass(frozen=True)
class Comparison:
    # ‖result − reference‖ / ‖reference‖, or None where that is no number.
    error: float | None
    problem: str | None = None
    # Where elements are off: a mask of them, the result and the reference, all in one shape.
    elements: tuple[Tensor, Tensor, Tensor] | None = field(default=None, compare=False, repr=False)


def unit_error(precision: str) -> float:
    """The relative error of one rounding, in TF32 or in any dtype of PyTorch's."""
    if precision == TF32:
        return TF32_UNIT
    dtype = getattr(torch, precision)
    if not (dtype.is_floating_point or dtype.is_complex):
        return 0.0
    return max(torch.finfo(dtype).eps / 2, DTYPES["float32"].unit)


def compare(
    result: Tensor,
    expected: Tensor,
    precision: str,
    accuracy: Accuracy,
    *,
    conditioning: float = 1.0,
    terms: Tensor | float = 0.0,
    closeness: Closeness | None = None,
) -> Comparison:
    """Compare every element. Infinities and NaNs must stand where the reference has them."""
    if result.shape != expected.shape and not _same_but_for_ones(result, expected):
        return Comparison(None, f"has shape {list(result.shape)}, not {list(expected.shape)}")
    if not accuracy.ordered:
        result, expected = (x.flatten().sort().values for x in (result, expected))
    unit = unit_error(precision)
    if not (unit or closeness or result.is_floating_point()):
        # float64 would round integers past 2^53.
        got, exact = (x.long().reshape(expected.shape or (1,)) for x in (result, expected))
        off = got != exact
        if off.any():
            return Comparison(None, _count(off, got, exact), (off, got, exact))
        return Comparison(0.0)

    got, exact = _wide(result.reshape(expected.shape)), _wide(expected)
    finite = exact.isfinite()
    matched = ~finite & ((got == exact) | (got.isnan() & exact.isnan()))
    size = exact.abs().masked_fill_(~finite, 0)
    distance = (got - exact).abs_().masked_fill_(matched, 0)
    error = _relative(distance, size)

    if closeness:
        allowed, overall = size * closeness.rtol + closeness.atol, math.inf
    else:
        if unit and accuracy.slack:
            distance.sub_(_smallest_step(precision, result.dtype)).clamp_min_(0)
        size += terms
        element, overall = _limits(unit, accuracy.slack, conditioning)
        row = size.square().mean(-1, keepdim=True).sqrt_() if accuracy.cancels else 0.0
        # In eight bits, one step of a row's typical value would excuse most of its elements.
        allowed = (size + (row if unit < _EIGHT_BITS else row / 16)).mul_(element)
    # Written so that NaN counts as off.
    off = ~(distance <= allowed)

    problem = elements = None
    if off.any():
        problem, elements = _count(off, got, exact), (off, got, exact)
    elif _relative(distance, size) > overall:
        problem = f"has a relative error of {error:.1e}, too coarse for {precision}"
    return Comparison(error if math.isfinite(error) else None, problem, elements)


_EIGHT_BITS = DTYPES["float8_e4m3fn"].unit


def _limits(unit: float, slack: float, conditioning: float) -> tuple[float, float]:
    """The relative error allowed to one element, and to the whole result."""
    if unit >= _EIGHT_BITS and slack:
        # It was computed in a wider type and rounded once, at worst to the neighbouring value.
        return 2 * unit, unit / 2
    unit = slack * max(unit, conditioning * DTYPES["float32"].unit) if unit else 0.0
    return min(ELEMENT_UNITS * unit, 0.125), OVERALL_UNITS * unit


def _smallest_step(precision: str, stored: torch.dtype) -> float:
    dtypes = [getattr(torch, "float32" if precision == TF32 else precision), stored]
    limits = [torch.finfo(dtype) for dtype in dtypes if dtype.is_floating_point]
    return max([_FLUSHED, *(each.smallest_normal * each.eps for each in limits)])


def _same_but_for_ones(result: Tensor, expected: Tensor) -> bool:
    """A reduction may keep its axis, as `keepdim` does."""
    return expected.dim() <= 1 and result.numel() == expected.numel() == max([1, *result.shape])


def _wide(tensor: Tensor) -> Tensor:
    real = torch.view_as_real(tensor) if tensor.is_complex() else tensor
    return real.double().reshape(real.shape or (1,))


def _relative(distance: Tensor, size: Tensor) -> float:
    return float(distance.norm() / size.norm().clamp_min(1e-150))


def _count(off: Tensor, got: Tensor, exact: Tensor) -> str:
    # torch.unravel_index imports SymPy, which costs each process half a second.
    place, shape = int(off.flatten().byte().argmax()), off.shape
    first = tuple(place // math.prod(shape[dim + 1 :]) % size for dim, size in enumerate(shape))
    problem = f"is off in {int(off.sum()):,} of {off.numel():,} elements"
    if nan := int((off & got.isnan()).sum()):
        problem += f" ({nan:,} NaN or never written)"
    spec = ".7g" if got.is_floating_point() else "d"
    values = f"{got[first].item():{spec}} in place of {exact[first].item():{spec}}"
    return f"{problem}, first at {list(first)}, with {values}"
