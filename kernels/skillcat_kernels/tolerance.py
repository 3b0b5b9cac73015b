"""How far a result may lie from its reference."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

# The relative error of one rounding. float32 is given room for fast exponentials and long sums,
# and TF32 for hardware that truncates its operands; each stays well under the next coarser format.
UNIT_ERROR = {"float32": 2.0**-17, "tf32": 7e-4, "float16": 2.0**-11, "bfloat16": 2.0**-8}
ELEMENT_UNITS = 16
OVERALL_UNITS = 2


@dataclass(frozen=True)
class Comparison:
    # ‖result − reference‖ / ‖reference‖, or None where that is no number.
    error: float | None
    problem: str | None = None


def compare(
    result: Tensor, expected: Tensor, precision: str, *, cancels: bool = True, slack: float = 1.0
) -> Comparison:
    """Compare every element. Integer precisions must match exactly."""
    if result.shape != expected.shape and not result.numel() == expected.numel() == 1:
        return Comparison(None, f"has shape {list(result.shape)}, not {list(expected.shape)}")
    expected = torch.atleast_1d(expected.double())
    distance = (result.double().reshape(expected.shape) - expected).abs_()
    error = (distance.norm() / expected.norm().clamp_min(1e-300)).item()

    unit = UNIT_ERROR.get(precision, 0.0) * slack
    scale = expected.abs()
    if cancels:
        scale += expected.square().mean(-1, keepdim=True).sqrt_()
    allowed = scale.mul_(ELEMENT_UNITS * unit)
    if result.is_floating_point() and unit:
        limits = torch.finfo(result.dtype)
        allowed += limits.smallest_normal * limits.eps
    # Written so that NaN counts as off.
    off = ~(distance <= allowed)

    problem = None
    if count := int(off.sum()):
        first = torch.unravel_index(off.flatten().byte().argmax(), off.shape)
        problem = f"is off in {count:,} of {off.numel():,} elements"
        problem += f", first at {[int(index) for index in first]}"
        if unwritten := int(result.isnan().sum()):
            problem += f" ({unwritten:,} NaN or never written)"
    elif error > OVERALL_UNITS * unit:
        problem = f"has a relative error of {error:.1e}, too coarse for {precision}"
    return Comparison(error if math.isfinite(error) else None, problem)
