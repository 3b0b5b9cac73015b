"""Each group of a sample's channels brought to zero mean and unit variance.

The input is (batch × channels × height × width). Each channel then has a weight and a bias.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Accuracy, Operand, Scalar, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.normalization.norms import EPS_OPTION, eps_scalar

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

_DIMS = ("batch", "channels", "height", "width")
# A row of the result is too short to show how large the normalised values are.
_ACCURACY = Accuracy(terms=lambda x, weight, bias: weight.abs()[:, None, None])


def _values(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Channels differ in mean and spread, so that statistics over the wrong ones show."""
    each = (*size[:2], 1, 1)
    return draw.normal(size).mul_(draw.uniform(1, 3, each)).add_(draw.normal(each)).add_(1)


def _zero_a_sample(draw: Draw) -> None:
    draw.tensors["x"][0] = 0


def _reference(x: Tensor, weight: Tensor, bias: Tensor, num_groups: int, eps: float) -> Tensor:
    from torch.nn.functional import group_norm

    return group_norm(x, num_groups, weight, bias, eps)


def _define(dtype: str, num_groups: int, eps: float) -> Operation:
    inputs = (
        Operand("x", " ".join(_DIMS), dtype, _values),
        Operand("weight", "channels", dtype, normal(mean=1)),
        Operand("bias", "channels", dtype),
    )
    out = Operand("out", " ".join(_DIMS), dtype, accuracy=_ACCURACY)
    scalars = Scalar("num_groups", num_groups, ("groups", "n_groups")), eps_scalar(eps)
    small = (2, 64, 16, 16), (1, 32, 1, 7), (3, 96, 13, 11)
    return Operation(
        Signature(_DIMS, inputs, (out,), scalars),
        Shapes(small, (5, 160, 37, 41), (128, 512, 32, 32)),
        _reference,
        torch_calls=("group_norm", "native_group_norm", "layer_norm", "instance_norm"),
        hard=(
            hard.Kind("a sample of zeros", _zero_a_sample, gradients=True),
            hard.tiny("x"),
            hard.spikes("x", 1000),
            hard.large_mean("x"),
        ),
        steps={"channels": num_groups},
    )


WORKLOAD = Workload(
    id="group_norm",
    title="GroupNorm",
    define=_define,
    dtypes=FLOATS,
    aliases=("groupnorm", "groupnormalization"),
    options={"num_groups": (8, 1, 2, 4, 16, 32), **EPS_OPTION},
)
