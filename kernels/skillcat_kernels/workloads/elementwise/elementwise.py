"""A small formula of up to three vectors, for each element.

A formula has the inputs `a`, `b` and `c`, numbers, parentheses, `+`, `-`, `*`, and `/` by a number.
Its functions are `relu`, `gelu`, `gelu_tanh`, `silu`, `sigmoid`, `tanh`, `exp`, `square`, `abs`,
`softplus`, `maximum(x, y)`, `minimum(x, y)`, `leaky_relu(x, slope)`, `clamp(x, low, high)` and
`if_positive(a, x, y)`, which is x where the input a is positive and y elsewhere.
It may have 12 operations and 160 characters. Quote one that has a comma. The kernel takes only the
inputs that the formula uses, and they are kept small enough for every step to be finite in the
dtype. Gradients are not checked.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.formula_values import accuracy_of, function_of, stays_finite
from skillcat_kernels.formulas import inputs_of, operations, parse, write
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Operand, Signature
from skillcat_kernels.workloads.shapes import VECTORS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw

# The largest magnitudes that an input may be given. Large values have the first that is safe.
_REACHES = (400, 160, 80, 40, 20, 8, 4, 2, 1)
_ORDINARY = 8
_DEVIATIONS = 4


def _define(dtype: str, formula: str) -> Operation:
    tree = parse(formula)
    reaches = [reach for reach in _REACHES if stays_finite(tree, dtype, reach)]
    if not reaches:
        raise ValueError(f"the formula can overflow {dtype}, even on inputs between -1 and 1")
    ordinary, names = min(reaches[0], _ORDINARY), inputs_of(tree)

    def values(draw: Draw, size: tuple[int, ...]) -> Tensor:
        return draw.normal(size).clamp_(-_DEVIATIONS, _DEVIATIONS).mul_(ordinary / _DEVIATIONS)

    inputs = tuple(Operand(name, "n", dtype, values, differentiable=False) for name in names)
    large = hard.scaled("large values", reaches[0] / ordinary, *names)
    return Operation(
        Signature(("n",), inputs, (Operand("out", "n", dtype, accuracy=accuracy_of(tree, dtype)),)),
        VECTORS,
        function_of(tree),
        torch_calls=tuple(sorted({name.removesuffix("_tanh") for name in operations(tree)})),
        hard=(hard.zeros(names[0]), *[large] * (reaches[0] > ordinary)),
    )


WORKLOAD = Workload(
    id="elementwise",
    title="Elementwise formula",
    define=_define,
    dtypes=FLOATS,
    options={"formula": ("relu(a + b)", "a * b + c", "2 * a + 1", "square(relu(a))")},
    free={"formula": lambda text: write(parse(text))},
)
