"""A file as `catalog check` likes it: a kernel, and one function that takes and returns tensors."""

import torch
import triton
import triton.language as tl


@triton.jit
def softmax_kernel(x, out, cols, BLOCK: tl.constexpr):
    start = tl.program_id(0).to(tl.int64) * cols
    i = tl.arange(0, BLOCK)
    row = tl.load(x + start + i, mask=i < cols, other=-float("inf")).to(tl.float32)
    weights = tl.exp(row - tl.max(row, axis=0))
    tl.store(out + start + i, weights / tl.sum(weights, axis=0), mask=i < cols)


def softmax(x):
    assert x.is_contiguous()
    rows, cols = x.shape
    out = torch.empty_like(x)
    block = triton.next_power_of_2(cols)
    softmax_kernel[(rows,)](x, out, cols, BLOCK=block, num_warps=8 if block >= 2048 else 4)
    return out
