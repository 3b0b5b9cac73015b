"""One new token's attention to a cache of keys and values, whose heads each serve a group of q's.

With `lengths`, a fourth input says how many of the cache's tokens each sequence has.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from skillcat_kernels import hard_inputs as hard
from skillcat_kernels.dtypes import HALVES_FIRST
from skillcat_kernels.operation import Operation, Shapes, Workload
from skillcat_kernels.signature import Operand, Signature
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

    from skillcat_kernels.inputs import Draw


def _lengths(draw: Draw, size: tuple[int, ...]) -> Tensor:
    tokens = draw.sizes["tokens"]
    return draw.integers(tokens // 2 + 1, tokens + 1, size)


def _short_sequences(draw: Draw) -> None:
    draw.tensors["lengths"][::2] = 1


def _visible(k: Tensor, lengths: Tensor | None) -> Tensor | None:
    import torch

    if lengths is None:
        return None
    return torch.arange(k.shape[2], device=k.device) < lengths[:, None, None]


def _reference(q: Tensor, k: Tensor, v: Tensor, lengths: Tensor | None = None) -> Tensor:
    return attend(q[:, :, None], k, v, _visible(k, lengths))[:, :, 0]


def _attention(
    query_axis: int, q: Tensor, k: Tensor, v: Tensor, lengths: Tensor | None = None
) -> Tensor:
    from torch.nn.functional import scaled_dot_product_attention

    visible = _visible(k, lengths)
    queries = q.view(len(q), -1, query_axis, q.shape[2])
    mask = None if visible is None else visible[:, None]
    grouped = queries.shape[1] != k.shape[1]
    return scaled_dot_product_attention(queries, k, v, mask, enable_gqa=grouped).reshape(q.shape)


def _eager(*inputs: Tensor) -> Tensor:
    return _attention(1, *inputs)


def _folded(q: Tensor, k: Tensor, *rest: Tensor) -> Tensor:
    """A group's heads as the queries of one head, so that the cache is read once."""
    return _attention(q.shape[1] // k.shape[1], q, k, *rest)


def _define(dtype: str, lengths: bool) -> Operation:
    q, out = (
        Operand(name, "batch kv_heads*group head_size", dtype, accuracy=ACCURACY)
        for name in ("q", "out")
    )
    k, v = (
        Operand(name, "batch kv_heads tokens head_size", dtype, touched=0.75 if lengths else 1)
        for name in "kv"
    )
    inputs = (q, k, v, Operand("lengths", "batch", "int32", _lengths)) if lengths else (q, k, v)
    folded = {f"folded_{name}": way for name, way in with_each_backend(_folded).items()}
    small = ((2, 2, 4, 256, 128), (1, 2, 1, 1, 64), (3, 2, 3, 203, 64))
    return Operation(
        Signature(("batch", "kv_heads", "group", "tokens", "head_size"), inputs, (out,), (SCALE,)),
        Shapes(small, (3, 4, 4, 3001, 128), (32, 8, 4, 4096, 128)),
        _reference,
        eager=_eager,
        other_ways={**with_each_backend(_eager), "folded": _folded, **folded},
        torch_calls=TORCH_CALLS,
        matrix_flops="4*batch*kv_heads*group*tokens*head_size",
        memory_bound=True,
        hard=(*HARD, hard.Kind("short sequences", _short_sequences)) if lengths else HARD,
    )


WORKLOAD = Workload(
    id="decode_attention",
    title="Decode attention",
    define=_define,
    dtypes=HALVES_FIRST,
    aliases=("decodeattention", "attentiondecode", "decodeattn", "attndecode"),
    kin=("attention",),
    options={"lengths": (False, True)},
)
