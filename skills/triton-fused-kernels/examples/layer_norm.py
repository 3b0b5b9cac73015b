"""LayerNorm in Triton: three kernels that each read the row, and one that reads it once."""

import torch
import triton
import triton.language as tl


@triton.jit
def load_row(x, cols, WIDTH: tl.constexpr):
    index = tl.arange(0, WIDTH)
    # Offsets are 32-bit unless told otherwise, and a large tensor overflows them.
    start = tl.program_id(0).to(tl.int64) * cols
    values = tl.load(x + start + index, mask=index < cols, other=0.0)
    return values.to(tl.float32), index < cols


@triton.jit
def store_row(out, normal, weight, bias, cols, WIDTH: tl.constexpr):
    index = tl.arange(0, WIDTH)
    scale = tl.load(weight + index, mask=index < cols).to(tl.float32)
    shift = tl.load(bias + index, mask=index < cols).to(tl.float32)
    start = tl.program_id(0).to(tl.int64) * cols
    tl.store(out + start + index, normal * scale + shift, mask=index < cols)


@triton.jit
def mean_kernel(x, means, cols, WIDTH: tl.constexpr):
    values, _ = load_row(x, cols, WIDTH)
    tl.store(means + tl.program_id(0), tl.sum(values) / cols)


@triton.jit
def variance_kernel(x, means, variances, cols, WIDTH: tl.constexpr):
    values, inside = load_row(x, cols, WIDTH)
    centred = tl.where(inside, values - tl.load(means + tl.program_id(0)), 0.0)
    tl.store(variances + tl.program_id(0), tl.sum(centred * centred) / cols)


@triton.jit
def normalize_kernel(x, means, variances, weight, bias, out, cols, eps, WIDTH: tl.constexpr):
    values, _ = load_row(x, cols, WIDTH)
    mean, variance = tl.load(means + tl.program_id(0)), tl.load(variances + tl.program_id(0))
    store_row(out, (values - mean) * tl.rsqrt(variance + eps), weight, bias, cols, WIDTH)


@triton.autotune([triton.Config({}, num_warps=warps) for warps in (2, 4, 8)], key=["WIDTH"])
@triton.jit
def fused_kernel(x, weight, bias, out, cols, eps, WIDTH: tl.constexpr):
    values, inside = load_row(x, cols, WIDTH)
    # The padding was zero, but less the mean it is not: mask it again before it is squared.
    centred = tl.where(inside, values - tl.sum(values) / cols, 0.0)
    inverse = tl.rsqrt(tl.sum(centred * centred) / cols + eps)
    store_row(out, centred * inverse, weight, bias, cols, WIDTH)


def layer_norm_plain(x, weight, bias, eps=1e-5):
    rows, cols = x.shape
    width, out = triton.next_power_of_2(cols), torch.empty_like(x)
    means, variances = (x.new_empty(rows, dtype=torch.float32) for _ in range(2))
    mean_kernel[(rows,)](x, means, cols, width)
    variance_kernel[(rows,)](x, means, variances, cols, width)
    normalize_kernel[(rows,)](x, means, variances, weight, bias, out, cols, eps, width)
    return out


def layer_norm(x, weight, bias, eps=1e-5):
    rows, cols = x.shape
    out = torch.empty_like(x)
    fused_kernel[(rows,)](x, weight, bias, out, cols, eps, triton.next_power_of_2(cols))
    return out


if __name__ == "__main__":
    x = torch.randn(777, 3001, device="cuda") + 1
    weight, bias = torch.randn(2, 3001, device="cuda")
    expected = torch.nn.functional.layer_norm(x.double(), [3001], weight.double(), bias.double())
    for function in (layer_norm_plain, layer_norm):
        torch.testing.assert_close(function(x, weight, bias), expected.float())
    print("Both versions match the reference.")
