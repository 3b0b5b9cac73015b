"""What the norms share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.signature import Scalar

if TYPE_CHECKING:
    from torch import Tensor


EPS_OPTION = {"eps": (1e-5, 1e-6, 1e-8, 1e-12)}


def eps_scalar(eps: float) -> Scalar:
    return Scalar("eps", eps, ("epsilon",))


def hard_rows(*names: str) -> tuple[hard.Kind, ...]:
    # An outlier's square overflows float16.
    return hard.zeros(*names), hard.tiny(*names), hard.spikes(names[0], 1000)


def rms_norm(x: Tensor, weight: Tensor | None, eps: float) -> Tensor:
    from torch.nn import functional

    return functional.rms_norm(x, [x.shape[-1]], weight, eps)
