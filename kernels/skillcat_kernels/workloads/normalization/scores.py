"""What the workloads that take the exponential of a row share."""

from __future__ import annotations

from dataclasses import replace

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.operation import Function, Operation
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.values import normal
from skillcat_kernels.workloads.shapes import ROWS


def hard_scores(name: str, spared: str | None = None) -> tuple[hard.Kind, ...]:
    return (
        hard.large_scores(name),
        hard.masked(name, spared),
        # A sum of many equal terms, taken in turn, rounds the same way each time.
        replace(hard.ties(name), conditioning=4),
        # It stands further above the rest of its row than an exponential can reach.
        hard.spikes(name, 200, signed=False, per_row=1),
    )


def over_scores(dtype: str, function: Function, torch_call: str, accuracy: Accuracy) -> Operation:
    # Where one score leads its row, its gradient is a small difference of terms near one.
    slope = Accuracy(terms=lambda x: x.softmax(-1))
    x = Operand("x", "rows cols", dtype, normal(spread=2), accuracy=slope)
    return Operation(
        Signature(("rows", "cols"), (x,), (Operand("out", "rows cols", dtype, accuracy=accuracy),)),
        ROWS,
        function,
        torch_calls=(torch_call,),
        hard=(*hard_scores("x"), hard.padding_rows("x")),
    )
