"""x (m × k) times the transpose of a weight (n × k), plus a bias, and then any activation."""

from __future__ import annotations

from dataclasses import replace

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.elementwise.activation import ACTIVATIONS
from skillcat_kernels.workloads.products import matmul
from skillcat_kernels.workloads.products.operands import (
    hard_products,
)


def _define(dtype: str, bias: bool, activation: str) -> Operation:
    product = matmul.define(dtype, transpose_b=True, bias=bias, activation=activation)
    x, weight, *rest = product.signature.inputs
    inputs = (replace(x, name="x"), replace(weight, name="weight"), *rest)
    signature = replace(product.signature, inputs=inputs)
    return replace(product, signature=signature, hard=hard_products("x"))


WORKLOAD = Workload(
    id="linear",
    title="Linear",
    define=_define,
    dtypes=("float16", "float32", "bfloat16"),
    aliases=("linear",),
    kin=("matmul",),
    options={"bias": (True, False), "activation": tuple(ACTIVATIONS)},
)
