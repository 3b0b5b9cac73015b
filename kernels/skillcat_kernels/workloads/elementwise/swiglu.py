"""silu(gate) × up, elementwise.

With `packed`, one input holds both: each row has its gate first, unless `packed` is `gate_last`.
Another `activation` makes it GeGLU or ReGLU.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.elementwise.activation import ACTIVATIONS
from skillcat_kernels.workloads.shapes import FEWER_ROWS

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


def _define(dtype: str, packed: bool | str, activation: str) -> Operation:
    function = ACTIVATIONS[activation]

    def halves(inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        return inputs[0].chunk(2, -1)[:: -1 if packed == "gate_last" else 1] if packed else inputs

    def packed_values(draw: Draw, size: tuple[int, ...]) -> Tensor:
        x = draw.normal(size)
        halves((x,))[0].mul_(2)
        return x

    def enlarge_gate(draw: Draw) -> None:
        halves((draw.tensors["x"],))[0].mul_(hard.LARGE)

    def reference(*inputs: Tensor) -> Tensor:
        gate, up = halves(inputs)
        result: Tensor = function(gate) * up
        return result

    def cancelling(*inputs: Tensor) -> Tensor:
        """GELU's gate is taken as (1 + tanh or erf) / 2, which cancels far below zero."""
        gate, up = halves(inputs)
        return (gate * up).abs() / 4

    inputs: tuple[Operand, ...]
    if packed:
        inputs = (Operand("x", "rows 2*cols", dtype, packed_values),)
        kinds = hard.zeros("x"), replace(hard.large(), alter=enlarge_gate)
    else:
        gate = Operand("gate", "rows cols", dtype, normal(spread=2))
        inputs = gate, Operand("up", "rows cols", dtype)
        kinds = hard.zeros("gate", "up"), hard.large("gate")
    accuracy = Accuracy(terms=cancelling if activation.startswith("gelu") else None)
    out = Operand("out", "rows cols", dtype, accuracy=accuracy)
    return Operation(
        Signature(("rows", "cols"), inputs, (out,)),
        FEWER_ROWS,
        reference,
        torch_calls=(activation.removesuffix("_tanh"),),
        hard=kinds,
    )


WORKLOAD = Workload(
    id="swiglu",
    title="SwiGLU",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "swiglu",
        "silumul",
        "siluandmul",
        "swishglu",
        "geglu",
        "gelumul",
        "geluandmul",
        "gelutanhandmul",
        "reglu",
    ),
    kin=("mul", "silu", "gelu", "relu"),
    implied={
        **dict.fromkeys(("swi", "silu"), ("activation", ("silu",))),
        **dict.fromkeys(("geglu", "gelu"), ("activation", ("gelu", "gelu_tanh"))),
        **dict.fromkeys(("reglu", "relu"), ("activation", ("relu",))),
        "andmul": ("packed", (False, True)),
    },
    options={
        "packed": (False, True, "gate_last"),
        "activation": ("silu", "gelu", "gelu_tanh", "relu"),
    },
)
