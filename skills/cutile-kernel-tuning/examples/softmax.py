"""Row softmax in cuTile, plain and tuned. One tile holds a whole row."""

import math

import cuda.tile as ct
import torch

LOG2_E = math.log2(math.e)
NEG_INF = ct.PaddingMode.NEG_INF


@ct.kernel
def plain_kernel(x, out, WIDTH: ct.Constant[int]):
    row = ct.bid(0)
    values = ct.load(x, (row, 0), (1, WIDTH), padding_mode=NEG_INF).astype(ct.float32)
    powers = ct.exp(values - ct.max(values, 1, keepdims=True))
    ct.store(out, (row, 0), (powers / ct.sum(powers, 1, keepdims=True)).astype(out.dtype))


@ct.kernel(occupancy=4)
def tuned_kernel(x, out, WIDTH: ct.Constant[int], TMA: ct.Constant[bool]):
    for row in range(ct.bid(0), x.shape[0], ct.num_blocks(0)):
        values = ct.load(x, (row, 0), (1, WIDTH), padding_mode=NEG_INF, allow_tma=TMA)
        values = values.astype(ct.float32)
        shifted = values - ct.max(values, 1, keepdims=True)
        # exp2 with flush-to-zero is one instruction, and the row needs only one division.
        powers = ct.exp2(shifted * LOG2_E, flush_to_zero=True)
        result = powers * (1.0 / ct.sum(powers, 1, keepdims=True))
        ct.store(out, (row, 0), result.astype(out.dtype), allow_tma=TMA)


def tile_width(x):
    return 1 << (x.shape[1] - 1).bit_length()


def softmax_plain(x):
    out = torch.empty_like(x)
    ct.launch(torch.cuda.current_stream(), (len(x),), plain_kernel, (x, out, tile_width(x)))
    return out


def softmax(x):
    out = torch.empty_like(x)
    # A 16-bit row has twice the arithmetic for each byte, so it pays to keep blocks resident and
    # let TMA fetch the next row meanwhile. A float32 row is best left to a block of its own.
    persistent = x.element_size() == 2
    resident = 4 * torch.cuda.get_device_properties(x.device).multi_processor_count
    blocks = min(len(x), resident) if persistent else len(x)
    arguments = (x, out, tile_width(x), persistent)
    ct.launch(torch.cuda.current_stream(), (blocks,), tuned_kernel, arguments)
    return out


if __name__ == "__main__":
    x = torch.randn(777, 3001, device="cuda", dtype=torch.float16)
    for function in (softmax_plain, softmax):
        torch.testing.assert_close(function(x), x.double().softmax(-1).half())
    print("Both kernels match the reference.")
