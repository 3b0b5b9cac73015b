"""A vector added to each row of a matrix, and then any activation. Gradients are not checked."""

from __future__ import annotations

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.workloads.elementwise.activation import ACTIVATIONS
from skillcat_kernels.workloads.shapes import ROWS

# The sum may be rounded before its activation, and a gate may cancel as in `activation.GATED`.
_ACTIVATED = Accuracy(cancels=False, terms=lambda x, bias: (x + bias).abs())


def _define(dtype: str, activation: str) -> Operation:
    function, is_plain = ACTIVATIONS[activation], activation == "none"
    x = Operand("x", "rows cols", dtype, differentiable=False)
    bias = Operand("bias", "cols", dtype, differentiable=False)
    out = Operand("out", x.shape, dtype, accuracy=_ACTIVATED)
    return Operation(
        Signature(("rows", "cols"), (x, bias), (out,)),
        ROWS,
        lambda x, bias: function(x + bias),
        torch_calls=("add" if is_plain else activation.removesuffix("_tanh"),),
        hard=(hard.zeros("x"), hard.large("x")),
    )


WORKLOAD = Workload(
    id="bias_add",
    title="Bias add",
    define=_define,
    dtypes=FLOATS,
    aliases=("biasadd", "addbias", "broadcastadd", "addbroadcast"),
    kin=("vector_add",),
    options={"activation": tuple(ACTIVATIONS)},
)
