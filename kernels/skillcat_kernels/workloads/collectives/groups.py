"""What the collectives share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS, is_integer
from skillcat_kernels.operation import Function, Operation, Shapes
from skillcat_kernels.signature import EXACT, Accuracy, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.reductions.sums import summed

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

DIMS, EACH_THREAD = ("groups", "threads"), "groups threads"
NUMBERS = (*FLOATS, "int32")
WARPS = Shapes(((256, 32), (7, 32), (131, 32)), (100_003, 32), (2**21, 32))
# Every block has several warps, so that the step between them is always needed.
BLOCKS = Shapes(((32, 256), (7, 64), (9, 128), (5, 512), (13, 1024)), (4099, 1024), (2**18, 256))
RESULT = {"result": ("every", "first")}
EXCLUSIVE = {"exclusive": (False, True)}
# Some are negative, or a sum of absolute values would be taken for a faulty sum.
_TERMS = normal(0.5, 0.5)


def reduction(name: str, shapes: Shapes, dtype: str, result: str) -> Operation:
    """`name` is that of PyTorch's function: `sum`, `amax` or `amin`."""

    def for_first(x: Tensor) -> Tensor:
        if name == "sum":
            return x.sum(-1, dtype=x.dtype)
        return x.amax(-1) if name == "amax" else x.amin(-1)

    def for_every(x: Tensor) -> Tensor:
        return for_first(x)[:, None].expand_as(x).contiguous()

    shape, function = ("groups", for_first) if result == "first" else (EACH_THREAD, for_every)
    x = Operand("x", EACH_THREAD, dtype, _TERMS if name == "sum" else None, differentiable=False)
    out = Operand("out", shape, dtype, accuracy=_of_sum(function) if name == "sum" else EXACT)
    return _operation(x, out, shapes, function, name)


def scan(shapes: Shapes, dtype: str, exclusive: bool) -> Operation:
    def running(x: Tensor) -> Tensor:
        from torch.nn.functional import pad

        return (pad(x[:, :-1], (1, 0)) if exclusive else x).cumsum(-1, dtype=x.dtype)

    # An exclusive sum may fairly be taken as the inclusive one less the element.
    accuracy = _of_sum(lambda x: x.cumsum(-1))
    x = Operand("x", EACH_THREAD, dtype, _TERMS, differentiable=False)
    out = Operand("out", EACH_THREAD, dtype, accuracy=accuracy)
    return _operation(x, out, shapes, running, "cumsum")


def _of_sum(function: Function) -> Accuracy:
    return Accuracy(cancels=False, slack=2, terms=lambda x: function(x.abs()))


def _operation(
    x: Operand, out: Operand, shapes: Shapes, function: Function, name: str
) -> Operation:
    kinds = _for_maximum(x.dtype) if name in ("amax", "amin") else summed("x", x.dtype)
    return Operation(
        Signature(DIMS, (x,), (out,)),
        shapes,
        function,
        torch_calls=(name,),
        hard=tuple(map(_mirrored, kinds)) if name == "amin" else kinds,
    )


def _for_maximum(dtype: str) -> tuple[hard.Kind, ...]:
    spikes = hard.spikes("x", 1000, signed=False, per_row=1)
    infinities = () if is_integer(dtype) else (hard.masked("x"),)
    return (hard.negative("x"), *infinities, hard.ties("x"), spikes)


def _mirrored(kind: hard.Kind) -> hard.Kind:
    def alter(draw: Draw) -> None:
        kind.alter(draw)
        draw.tensors["x"].neg_()

    return replace(kind, name=kind.name.replace("negative", "positive"), alter=alter)
