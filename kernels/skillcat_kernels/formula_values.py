"""What a formula computes, how large its values grow, and how far rounding can move them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from skillcat_kernels.dtypes import DTYPES
from skillcat_kernels.formulas import Applied, Formula, inputs_of
from skillcat_kernels.signature import Accuracy

if TYPE_CHECKING:
    from torch import Tensor


class Arithmetic(NamedTuple):
    # Takes tensors and numbers.
    compute: Callable[..., Tensor]
    # From bounds on its operands' magnitudes, a bound on its own.
    bound: Callable[..., float] = max
    # The size of the terms that cancel in a fair way to compute it, as (1 + tanh) / 2 is.
    hidden: Callable[[Tensor], Tensor | float] | None = None


def _functional() -> Any:
    from torch.nn import functional

    return functional


def _maximum(x: Any, y: Any) -> Any:
    if isinstance(x, float):
        x, y = y, x
    return x.clamp_min(y) if isinstance(y, float) else x.maximum(y)


def _minimum(x: Any, y: Any) -> Any:
    if isinstance(x, float):
        x, y = y, x
    return x.clamp_max(y) if isinstance(y, float) else x.minimum(y)


def _if_positive(x: Tensor, then: Any, otherwise: Any) -> Tensor:
    spread: Tensor = x * 0 + then
    return spread.where(x > 0, otherwise)


def _gated(x: Tensor) -> Tensor:
    return x.abs() / 4


ARITHMETIC = {
    "add": Arithmetic(lambda x, y: x + y, lambda x, y: x + y),
    "sub": Arithmetic(lambda x, y: x - y, lambda x, y: x + y),
    "mul": Arithmetic(lambda x, y: x * y, lambda x, y: x * y),
    "div": Arithmetic(lambda x, y: x / y, lambda x, y: x / y),
    "neg": Arithmetic(lambda x: -x, abs),
    "relu": Arithmetic(lambda x: x.relu(), abs),
    "gelu": Arithmetic(lambda x: _functional().gelu(x), abs, _gated),
    "gelu_tanh": Arithmetic(lambda x: _functional().gelu(x, approximate="tanh"), abs, _gated),
    "silu": Arithmetic(lambda x: _functional().silu(x), abs, _gated),
    "sigmoid": Arithmetic(lambda x: x.sigmoid(), lambda x: 1.0, lambda x: 0.25),
    "tanh": Arithmetic(lambda x: x.tanh(), lambda x: 1.0, lambda x: 1.0),
    "exp": Arithmetic(lambda x: x.exp(), lambda x: math.exp(min(x, 700))),
    "square": Arithmetic(lambda x: x * x, lambda x: x * x),
    "abs": Arithmetic(lambda x: x.abs(), abs),
    "softplus": Arithmetic(lambda x: _functional().softplus(x), lambda x: x + 1, lambda x: 1.0),
    "leaky_relu": Arithmetic(
        lambda x, slope: _functional().leaky_relu(x, slope), lambda x, slope: x * max(1, slope)
    ),
    "clamp": Arithmetic(lambda x, low, high: x.clamp(low, high), lambda x, *ends: max(ends)),
    "maximum": Arithmetic(_maximum),
    "minimum": Arithmetic(_minimum),
    "if_positive": Arithmetic(_if_positive),
}


def function_of(formula: Formula) -> Callable[..., Tensor]:
    """It takes the inputs that the formula uses, in alphabetical order."""
    names = inputs_of(formula)

    # Closures, which torch.compile follows without a break.
    def built(node: Formula) -> Callable[[Sequence[Tensor]], Any]:
        if isinstance(node, float):
            return lambda inputs: node
        if isinstance(node, str):
            index = names.index(node)
            return lambda inputs: inputs[index]
        compute, operands = ARITHMETIC[node.operation].compute, list(map(built, node.operands))
        return lambda inputs: compute(*[operand(inputs) for operand in operands])

    if isinstance(formula, str):
        return lambda x: x.clone()
    whole = built(formula)
    return lambda *inputs: whole(inputs)


def stays_finite(formula: Formula, dtype: str, reach: float) -> bool:
    """Whether each step surely fits the dtype, for all inputs between −reach and reach."""
    # With room for the rounding of an exponent.
    most = 2.0**15 if dtype == "float16" else 2.0**120

    def bound(node: Formula) -> float:
        if isinstance(node, Applied):
            bounds = list(map(bound, node.operands))
            found = math.inf if math.inf in bounds else ARITHMETIC[node.operation].bound(*bounds)
        else:
            found = reach if isinstance(node, str) else abs(node)
        return found if found <= most else math.inf

    return bound(formula) < math.inf


def accuracy_of(formula: Formula, dtype: str) -> Accuracy:
    """Allows for a kernel that rounds each number and each step to the dtype.

    The inputs count as rounded too, which allows for `a * c + b * c` in place of `(a + b) * c`.
    """
    names = inputs_of(formula)

    def terms(*inputs: Tensor) -> Tensor | float:
        error: Tensor | float = _rounded(formula, dict(zip(names, inputs, strict=True)), dtype)[1]
        return error

    return Accuracy(cancels=False, terms=terms)


def _rounded(formula: Formula, inputs: Mapping[str, Tensor], dtype: str) -> tuple[Any, Any]:
    """Its value, and the error that it has before its own rounding, in roundings of one."""
    if not isinstance(formula, Applied):
        return inputs[formula] if isinstance(formula, str) else formula, 0.0
    compute, _, hidden = ARITHMETIC[formula.operation]
    operands = [_rounded(operand, inputs, dtype) for operand in formula.operands]
    values = [value for value, _ in operands]
    result = compute(*values)
    error = hidden(values[0]) if hidden else 0.0
    # Below this, a number loses digits or is flushed to zero.
    least = 2.0**-14 if dtype == "float16" else 2.0**-100
    # A step that is wider than the true error also reaches a kink that lies close by.
    step = 2 * DTYPES[dtype].unit
    for index, (value, inherited) in enumerate(operands):
        shift = (abs(value) + inherited + least) * step
        up, down = (
            (compute(*values[:index], moved, *values[index + 1 :]) - result).abs_()
            for moved in (value + shift, value - shift)
        )
        error = up.maximum(down).nan_to_num_(0, 0).div_(step).add_(error)
    return result, error
