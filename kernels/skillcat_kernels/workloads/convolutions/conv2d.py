"""PyTorch's convolution layer, with a square window, one group and no dilation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Accuracy, Operand, Scalar, Signature
from skillcat_kernels.workloads.convolutions.layers import RESULT_SIDES, window_scalars

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

_DIMS = ("batch", "channels", "out_channels", "height", "width")
_SHAPES = Shapes(
    ((2, 16, 32, 8, 16), (1, 1, 2, 5, 7), (3, 5, 7, 19, 13)),
    (5, 35, 67, 37, 41),
    (32, 64, 128, 56, 56),
)
# A row of the result may be too short to show the size of what cancels in it.
_ACCURACY = Accuracy(terms=lambda x, *_: float(x.square().mean().sqrt()))


def _weights(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """The results are then near one, where a bias shows."""
    return draw.normal(size).mul_((size[1] * size[2] * size[3]) ** -0.5)


def _reference(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *, stride: int, padding: int
) -> Tensor:
    import torch

    return torch.conv2d(x, weight, bias, stride, padding)


def _eager(*tensors: Tensor, stride: int, padding: int) -> Tensor:
    """Left to itself, cuDNN takes TF32 for float32."""
    from torch.backends import cuda, cudnn

    with cudnn.flags(enabled=True, allow_tf32=cuda.matmul.allow_tf32):
        return _reference(*tensors, stride=stride, padding=padding)


def _define(dtype: str, kernel_size: int, stride: int, padding: int, bias: bool) -> Operation:
    inputs = (
        Operand("x", "batch channels height width", dtype),
        Operand("weight", "out_channels channels kernel_size kernel_size", dtype, _weights),
        *[Operand("bias", "out_channels", dtype)] * bias,
    )
    out = Operand("out", f"batch out_channels {RESULT_SIDES}", dtype, accuracy=_ACCURACY)
    scalars = *window_scalars(kernel_size, stride, padding), Scalar("groups", 1)
    results = "*".join(f"({dim})" for dim in out.shape.split())
    return Operation(
        Signature(_DIMS, inputs, (out,), scalars),
        _SHAPES,
        _reference,
        eager=_eager,
        to_compile=_reference,
        torch_calls=("conv2d", "convolution", "matmul", "einsum"),
        hard=(hard.zeros("x"), hard.spikes("x", 300)),
        matrix_flops=f"2*channels*kernel_size**2*{results}",
    )


WORKLOAD = Workload(
    id="conv2d",
    title="Convolution layer",
    define=_define,
    dtypes=FLOATS,
    aliases=("conv", "conv2d", "convolution", "convolution2d", "convolve"),
    options={
        "kernel_size": (3, 1, 5),
        "stride": (1, 2),
        "padding": (0, 1, 2),
        "bias": (False, True),
    },
)
