"""Attention on (batch × heads × tokens × head_size), scaled by 1/√head_size, and by default causal.

With `grouped`, each head of k and v serves `group` heads of q. With `mask`, a fourth input says
which keys each query sees, as a matrix of booleans for the whole batch. With `tokens_first`,
the tensors are (batch × tokens × heads × head_size).
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from skillcat_kernels.dtypes import HALVES_FIRST
from skillcat_kernels.operation import Function, Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Scalar, Signature
from skillcat_kernels.workloads.attention.heads import (
    ACCURACY,
    HARD,
    SCALE,
    TORCH_CALLS,
    attend,
    with_each_backend,
)

if TYPE_CHECKING:
    from torch import Tensor

    from skillcat_kernels.hard_inputs import Kind
    from skillcat_kernels.inputs import Draw


def _mask(draw: Draw, size: tuple[int, ...]) -> Tensor:
    """Each token sees itself, so that no row is empty. Some see none of the first tokens."""
    visible = draw.chance(0.7, size)
    visible[::3, : size[1] * 3 // 4] = False
    return visible.fill_diagonal_(True)


def _with_tokens_first(function: Function) -> Function:
    def turned(q: Tensor, k: Tensor, v: Tensor, *mask: Tensor) -> Tensor:
        out: Tensor = function(q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2), *mask)
        return out.transpose(1, 2)

    return turned


def _alter_with_tokens_first(kind: Kind, draw: Draw) -> None:
    def turn() -> None:
        draw.tensors.update({name: draw.tensors[name].transpose(1, 2) for name in "qkv"})

    turn()
    kind.alter(draw)
    turn()


def _define(dtype: str, causal: bool, grouped: bool, mask: bool, tokens_first: bool) -> Operation:
    def reference(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None = None) -> Tensor:
        batch, _, tokens, _ = q.shape
        visible = q.new_ones(tokens, tokens).bool() if mask is None else mask.bool()
        return attend(q, k, v, (visible.tril() if causal else visible).expand(batch, -1, -1))

    def eager(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None = None) -> Tensor:
        from torch.nn.functional import scaled_dot_product_attention

        if mask is None:
            return scaled_dot_product_attention(q, k, v, is_causal=causal, enable_gqa=grouped)
        visible = mask.tril() if causal else mask
        return scaled_dot_product_attention(q, k, v, visible, enable_gqa=grouped)

    dims: tuple[str, ...] = ("batch", "heads", "tokens", "head_size")
    shapes = Shapes(((2, 2, 256, 128), (1, 3, 203, 64)), (2, 8, 1100, 128), (4, 16, 4096, 128))
    heads, kv_heads = "heads", "heads"
    if grouped:
        dims = ("batch", "kv_heads", "group", "tokens", "head_size")
        small = ((2, 2, 2, 256, 128), (1, 2, 3, 203, 64))
        shapes = Shapes(small, (2, 2, 4, 1100, 128), (4, 4, 4, 4096, 128))
        heads, kv_heads = "kv_heads*group", "kv_heads"
    shape = "batch tokens {} head_size" if tokens_first else "batch {} tokens head_size"
    q, k, v, out = (
        Operand(name, shape.format(count), dtype, accuracy=ACCURACY)
        for name, count in (("q", heads), ("k", kv_heads), ("v", kv_heads), ("out", heads))
    )
    inputs = (q, k, v, Operand("mask", "tokens tokens", "bool", _mask)) if mask else (q, k, v)
    exact, usual = (_with_tokens_first(way) if tokens_first else way for way in (reference, eager))
    turned = tuple(replace(kind, alter=partial(_alter_with_tokens_first, kind)) for kind in HARD)
    return Operation(
        Signature(dims, inputs, (out,), (Scalar("causal", causal, ("is_causal",)), SCALE)),
        shapes,
        exact,
        eager=usual,
        other_ways=with_each_backend(usual),
        torch_calls=TORCH_CALLS,
        hard=turned if tokens_first else HARD,
        # Two products, of which a causal mask leaves half.
        matrix_flops=f"{2 if causal else 4}*batch*{heads}*tokens*tokens*head_size",
    )


WORKLOAD = Workload(
    id="attention",
    title="Attention",
    define=_define,
    dtypes=HALVES_FIRST,
    aliases=(
        "attention",
        "causalattention",
        "attn",
        "fmha",
        "mha",
        "sdpa",
        "scaleddotproductattention",
        "selfattention",
        "multiheadattention",
        "causalattn",
    ),
    implied={"causal": ("causal", (True,))},
    options={
        "causal": (True, False),
        "grouped": (False, True),
        "mask": (False, True),
        "tokens_first": (False, True),
    },
    synonyms=("scaled_dot_product_attention",),
)
