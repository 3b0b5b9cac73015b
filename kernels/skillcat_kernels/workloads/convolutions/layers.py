"""What the layers that slide over a batch of images share."""

from skillcat_kernels.hard_inputs import Kind
from skillcat_kernels.operation import Function, Operation, Shapes
from skillcat_kernels.signature import Accuracy, Operand, Scalar, Signature
from skillcat_kernels.workloads.convolutions.sliding import window_size

# With a side that is always odd, code that rounds the sides of its result up matches nowhere.
_POOLED = Shapes(
    ((2, 8, 33, 64), (1, 1, 5, 7), (3, 5, 37, 29)), (5, 33, 101, 130), (64, 64, 128, 128)
)
POOLING = {"kernel_size": (2, 3), "stride": (2, 1, 3), "padding": (0, 1)}
RESULT_SIDES = " ".join(f"({x}+2*padding-kernel_size)//stride+1" for x in ("height", "width"))


def window_scalars(kernel_size: int, stride: int, padding: int) -> tuple[Scalar, ...]:
    def each_way(*names: str) -> tuple[str, ...]:
        return tuple(f"{name}_{way}" for name in names for way in "hw")

    return (
        window_size(kernel_size),
        Scalar("stride", stride, (*each_way("stride"), "sh", "sw", "s")),
        Scalar("padding", padding, ("pad", *each_way("padding", "pad"), "ph", "pw", "p")),
        Scalar("dilation", 1, each_way("dilation")),
    )


def pooling(
    dtype: str,
    window: tuple[int, int, int],
    reference: Function,
    name: str,
    accuracy: Accuracy,
    hard: tuple[Kind, ...],
) -> Operation:
    """`window` is its size, its stride and its padding."""
    dims = ("batch", "channels", "height", "width")
    # Which of equal maxima gets the gradient is a matter of choice.
    x = Operand("x", " ".join(dims), dtype, differentiable=bool(accuracy.slack))
    out = Operand("out", f"batch channels {RESULT_SIDES}", dtype, accuracy=accuracy)
    signature = Signature(dims, (x,), (out,), window_scalars(*window))
    return Operation(signature, _POOLED, reference, torch_calls=(name, "unfold"), hard=hard)
