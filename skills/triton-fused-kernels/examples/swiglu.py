"""silu(gate) * up in Triton, on contiguous tensors: as two kernels, and fused into one."""

import torch
import triton
import triton.language as tl

BLOCK = 1024


@triton.jit
def block_of(n, BLOCK: tl.constexpr):
    index = tl.program_id(0).to(tl.int64) * BLOCK + tl.arange(0, BLOCK)
    return index, index < n


@triton.jit
def silu_kernel(gate, out, n, BLOCK: tl.constexpr):
    index, inside = block_of(n, BLOCK)
    values = tl.load(gate + index, mask=inside).to(tl.float32)
    tl.store(out + index, values * tl.sigmoid(values), mask=inside)


@triton.jit
def multiply_kernel(left, right, out, n, BLOCK: tl.constexpr):
    index, inside = block_of(n, BLOCK)
    product = tl.load(left + index, mask=inside) * tl.load(right + index, mask=inside)
    tl.store(out + index, product, mask=inside)


@triton.jit
def fused_kernel(gate, up, out, n, BLOCK: tl.constexpr):
    index, inside = block_of(n, BLOCK)
    gates = tl.load(gate + index, mask=inside).to(tl.float32)
    ups = tl.load(up + index, mask=inside).to(tl.float32)
    tl.store(out + index, gates * tl.sigmoid(gates) * ups, mask=inside)


def swiglu_plain(gate, up):
    n, activated, out = gate.numel(), torch.empty_like(gate), torch.empty_like(gate)
    silu_kernel[(triton.cdiv(n, BLOCK),)](gate, activated, n, BLOCK)
    multiply_kernel[(triton.cdiv(n, BLOCK),)](activated, up, out, n, BLOCK)
    return out


def swiglu(gate, up):
    n, out = gate.numel(), torch.empty_like(gate)
    fused_kernel[(triton.cdiv(n, BLOCK),)](gate, up, out, n, BLOCK)
    return out


if __name__ == "__main__":
    gate, up = torch.randn(2, 777, 3001, device="cuda")
    expected = (torch.nn.functional.silu(gate.double()) * up.double()).float()
    for function in (swiglu_plain, swiglu):
        torch.testing.assert_close(function(gate, up), expected)
    print("Both versions match the reference.")
