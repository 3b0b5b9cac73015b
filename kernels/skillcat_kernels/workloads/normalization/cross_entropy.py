"""The cross-entropy of each row of logits against its target class.

With `gradient`, a second result is the gradient of the summed or mean loss for the logits.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Accuracy, Operand, Scalar, Signature
from skillcat_kernels.values import indices_below, normal
from skillcat_kernels.workloads.normalization.scores import hard_scores

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


IGNORED = -100


def _ignore_rows(draw: Draw) -> None:
    # The last stays, since a mean over no rows has no agreed value.
    draw.tensors["target"][:-1:3] = IGNORED


def _wide(logits: Tensor) -> Tensor:
    """In 16 bits, PyTorch would round the log-probabilities, and spoil the gradient."""
    return logits if logits.element_size() > 2 else logits.float()


def _loss(reduction: str, logits: Tensor, target: Tensor) -> Tensor:
    from torch.nn.functional import cross_entropy

    return cross_entropy(logits, target.long(), ignore_index=IGNORED, reduction=reduction)


def _weights(reduction: str, target: Tensor) -> Tensor:
    counted = (target != IGNORED)[:, None]
    return counted / counted.sum().double() if reduction == "mean" else counted


def _is_target(logits: Tensor, target: Tensor) -> Tensor:
    import torch

    return torch.arange(logits.shape[1], device=target.device) == target[:, None]


def _by_formula(reduction: str, logits: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    wide = _wide(logits)
    slope = wide.softmax(-1) - _is_target(logits, target).to(wide.dtype)
    gradient = slope * _weights(reduction, target).to(wide.dtype)
    return _loss(reduction, wide, target), gradient.to(logits.dtype)


def _by_autograd(reduction: str, logits: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    import torch

    leaf = logits.detach().requires_grad_()
    loss = _loss(reduction, _wide(leaf), target)
    return loss.detach(), torch.autograd.grad(loss.sum(), leaf)[0]


def _define(dtype: str, reduction: str, gradient: bool, indices: str) -> Operation:
    target = Operand("target", "rows", indices, indices_below("classes"))
    # Where the target's probability is near one, both results are differences from one.
    near_one = Accuracy(cancels=False, terms=lambda *_: 1.0)
    at_target = Accuracy(
        cancels=False, terms=lambda x, y: _is_target(x, y) * _weights(reduction, y).double()
    )
    logits = Operand(
        "logits",
        "rows classes",
        dtype,
        normal(spread=2),
        differentiable=not gradient,
        accuracy=at_target,
    )
    results = (
        Operand("out", "rows" if reduction == "none" else "1", "float32", accuracy=near_one),
        Operand("grad", "rows classes", dtype, accuracy=at_target),
    )
    operation = Operation(
        Signature(
            ("rows", "classes"),
            (logits, target),
            results[: 1 + gradient],
            (Scalar("ignore_index", IGNORED),),
        ),
        Shapes(((64, 1024), (1, 7), (131, 1001)), (70, 50257), (8192, 32000)),
        lambda logits, target: _loss(reduction, _wide(logits), target),
        other_ways={"narrow": lambda logits, target: _loss(reduction, logits, target)},
        torch_calls=("cross_entropy", "log_softmax", "logsumexp", "softmax"),
        hard=(
            *hard_scores("logits", spared="target"),
            hard.Kind("ignored rows", _ignore_rows, gradients=True, needs="ignore_index"),
        ),
    )
    if not gradient:
        return operation
    return replace(
        operation,
        reference=lambda logits, target: _by_formula(reduction, logits, target),
        other_ways={"autograd": partial(_by_autograd, reduction)},
    )


WORKLOAD = Workload(
    id="cross_entropy",
    title="Cross-entropy",
    define=_define,
    dtypes=FLOATS,
    aliases=("crossentropy", "crossentropyloss", "softmaxcrossentropy", "celoss", "xentropy"),
    options={
        "reduction": ("none", "mean", "sum"),
        "gradient": (False, True),
        "indices": ("int64", "int32"),
    },
)
