"""A (m × k) times B (k × n). Options transpose an operand, add a bias and apply an activation.

With `accumulate` it is BLAS's alpha × A × B + beta × C, where C is a third input.

int8 gives int32. float8 gives bfloat16, and has a scale for each operand: one number, or with
`row_scales` one for each row of A and each column of B.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import FLOAT8, FLOATS
from skillcat_kernels.operation import Function, Operation, Workload
from skillcat_kernels.signature import Operand, Scalar, Signature
from skillcat_kernels.values import normal, positive
from skillcat_kernels.workloads.elementwise.activation import ACTIVATIONS
from skillcat_kernels.workloads.products.operands import (
    MATRICES,
    TORCH_CALLS,
    hard_products,
    weights,
)

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.inputs import Draw


class _Layout(NamedTuple):
    transpose_a: bool
    transpose_b: bool

    def shapes(self) -> tuple[str, str]:
        return "k m" if self.transpose_a else "m k", "n k" if self.transpose_b else "k n"

    def turned(self, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        return a.T if self.transpose_a else a, b.T if self.transpose_b else b


def _product(
    inputs: tuple[Operand, ...], result: str, reference: Function, **more: Any
) -> Operation:
    signature = Signature(("m", "n", "k"), inputs, (Operand("out", "m n", result),))
    return Operation(
        signature, MATRICES, reference, torch_calls=TORCH_CALLS, matrix_flops="2*m*n*k", **more
    )


def _floats(dtype: str, layout: _Layout, bias: bool, activation: str) -> Operation:
    def reference(a: Tensor, b: Tensor, bias: Tensor | None = None) -> Tensor:
        a, b = layout.turned(a, b)
        result: Tensor = ACTIVATIONS[activation](a @ b if bias is None else bias.addmm(a, b))
        return result

    def in_epilogue(a: Tensor, b: Tensor, bias: Tensor) -> Tensor:
        import torch

        gelu = activation == "gelu_tanh"
        return torch._addmm_activation(bias, *layout.turned(a, b), use_gelu=gelu)

    # Near zero, rounding decides ReLU's slope.
    operand = partial(Operand, dtype=dtype, differentiable=activation != "relu")
    left, right = layout.shapes()
    fused = bias or activation != "none"
    inputs = (operand("a", left), operand("b", right, values=weights if fused else None))
    has_epilogue = bias and activation in ("relu", "gelu_tanh")
    return _product(
        (*inputs, operand("bias", "n")) if bias else inputs,
        dtype,
        reference,
        other_ways={"epilogue": in_epilogue} if has_epilogue else {},
        hard=hard_products("a"),
    )


def _accumulating(dtype: str, layout: _Layout) -> Operation:
    def reference(a: Tensor, b: Tensor, c: Tensor, alpha: float, beta: float) -> Tensor:
        return c.addmm(*layout.turned(a, b), alpha=alpha, beta=beta)

    left, right = layout.shapes()
    inputs = (
        Operand("a", left, dtype),
        Operand("b", right, dtype, weights),
        Operand("c", "m n", dtype),
    )
    product = _product(inputs, dtype, reference, hard=hard_products("a"))
    scalars = (Scalar("alpha", 0.75), Scalar("beta", 1.5))
    return replace(product, signature=replace(product.signature, scalars=scalars))


def _int8(layout: _Layout) -> Operation:
    def reference(a: Tensor, b: Tensor) -> Tensor:
        # float64 holds int8 products and their sums exactly, and a GPU has no int64 matmul.
        a, b = layout.turned(a, b)
        return (a.double() @ b.double()).long()

    def int_mm(a: Tensor, b: Tensor, by_columns: bool) -> Tensor:
        import torch

        a, b = layout.turned(a, b)
        left, right = _padded(a, b)
        right = right.T.contiguous().T if by_columns else right
        return torch._int_mm(left.contiguous(), right)[: len(a), : b.shape[1]]

    left, right = layout.shapes()
    return _product(
        (Operand("a", left, "int8"), Operand("b", right, "int8")),
        "int32",
        reference,
        eager=lambda a, b: int_mm(a, b, by_columns=False),
        # cuBLAS is so much quicker with B in column order that copying it first pays.
        other_ways={"transposed": lambda a, b: int_mm(a, b, by_columns=True)},
        to_compile=lambda a, b: int_mm(a, b, by_columns=True),
        hard=(hard.zeros("a"), hard.Kind("extreme values", _extreme)),
    )


def _extreme(draw: Draw) -> None:
    """Products that never cancel overflow a narrow accumulator, and are rounded by a float's."""
    for tensor in draw.tensors.values():
        tensor.remainder_(4).sub_(128)


def _padded(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """cuBLAS takes only some sizes in int8."""
    from torch.nn.functional import pad

    m, k, n = (-size % 32 for size in (len(a), *b.shape))
    return (pad(a, (0, k, 0, m)), pad(b, (0, n, 0, k))) if m or k or n else (a, b)


def _float8(dtype: str, layout: _Layout, row_scales: bool) -> Operation:
    def reference(a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor) -> Tensor:
        a, b = layout.turned(a, b)
        return a @ b * scale_a[:, None] * scale_b

    def scaled_mm(fast: bool, a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor) -> Tensor:
        import torch

        a, b = layout.turned(a, b)
        scales = (scale_a[:, None], scale_b[None]) if row_scales else (scale_a[0], scale_b[0])
        return torch._scaled_mm(
            a.contiguous(),
            b.T.contiguous().T,
            *scales,
            out_dtype=torch.bfloat16,
            use_fast_accum=fast,
        )

    def scale(name: str, dim: str) -> Operand:
        return Operand(name, dim if row_scales else "1", "float32", positive, differentiable=False)

    a, b = (
        Operand(name, shape, dtype, normal(spread=8), differentiable=False)
        for name, shape in zip("ab", layout.shapes(), strict=True)
    )
    return _product(
        (a, b, scale("scale_a", "m"), scale("scale_b", "n")),
        "bfloat16",
        reference,
        eager=lambda *inputs: scaled_mm(False, *inputs),
        other_ways={"fast_accum": lambda *inputs: scaled_mm(True, *inputs)},
        to_compile=lambda *inputs: scaled_mm(True, *inputs),
        hard=hard_products("a"),
        # PyTorch has no float8 product of other sizes.
        steps={"n": 16, "k": 16},
    )


def define(
    dtype: str,
    transpose_a: bool = False,
    transpose_b: bool = False,
    bias: bool = False,
    activation: str = "none",
    row_scales: bool = False,
    accumulate: bool = False,
) -> Operation:
    layout = _Layout(transpose_a, transpose_b)
    if dtype not in FLOATS and (bias or activation != "none"):
        raise ValueError(f"a product in {dtype} has no `bias` or `activation`")
    if accumulate:
        if dtype not in FLOATS or bias or activation != "none" or row_scales:
            raise ValueError("`accumulate` is for a plain product of floats")
        return _accumulating(dtype, layout)
    if dtype == FLOAT8:
        return _float8(dtype, layout, row_scales)
    if row_scales:
        raise ValueError("`row_scales` is for float8")
    return _int8(layout) if dtype == "int8" else _floats(dtype, layout, bias, activation)


WORKLOAD = Workload(
    id="matmul",
    title="Matmul",
    define=define,
    dtypes=("float16", "float32", "bfloat16", "int8", FLOAT8),
    aliases=(
        "matmul",
        "gemm",
        "sgemm",
        "hgemm",
        "mm",
        "matrixmultiply",
        "matrixmul",
        "matrixmultiplication",
        "matrixmult",
        "matmult",
    ),
    kin=("linear",),
    options={
        "transpose_a": (False, True),
        "transpose_b": (False, True),
        "bias": (False, True),
        "activation": tuple(ACTIVATIONS),
        "row_scales": (False, True),
        "accumulate": (False, True),
    },
)
