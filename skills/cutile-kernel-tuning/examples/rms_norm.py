"""RMSNorm in cuTile, plain, tuned by hand and autotuned. One tile holds a whole row."""

from typing import NamedTuple

import cuda.tile as ct
import torch
from cuda.tile.tune import exhaustive_search

Size = ct.Constant[int]
ZERO = ct.PaddingMode.ZERO


@ct.kernel
def plain_kernel(x, weight, out, eps: float, WIDTH: Size):
    row = ct.bid(0)
    values = ct.load(x, (row, 0), (1, WIDTH), padding_mode=ZERO).astype(ct.float32)
    scale = ct.load(weight, (0,), (WIDTH,), padding_mode=ZERO).astype(ct.float32)
    root = ct.sqrt(ct.sum(values * values, 1, keepdims=True) / x.shape[1] + eps)
    ct.store(out, (row, 0), (values / root * scale).astype(out.dtype))


@ct.kernel(occupancy=4)
def tuned_kernel(x, weight, out, eps: float, WIDTH: Size, TMA: ct.Constant[bool], LATENCY: Size):
    # A resident block loads the weight once for all of its rows.
    scale = ct.load(weight, (0,), (WIDTH,), padding_mode=ZERO, allow_tma=False)
    for row in range(ct.bid(0), x.shape[0], ct.num_blocks(0)):
        values = ct.load(x, (row, 0), (1, WIDTH), padding_mode=ZERO, allow_tma=TMA, latency=LATENCY)
        values = values.astype(ct.float32)
        inverse = ct.rsqrt(ct.sum(values * values, 1, keepdims=True) * (1.0 / x.shape[1]) + eps)
        result = values * inverse * scale.astype(ct.float32)
        ct.store(out, (row, 0), result.astype(out.dtype), allow_tma=TMA)


def tile_width(x):
    return 1 << (x.shape[1] - 1).bit_length()


def resident_blocks(x, occupancy):
    return min(len(x), occupancy * torch.cuda.get_device_properties(x.device).multi_processor_count)


def rms_norm_plain(x, weight, eps=1e-5):
    out = torch.empty_like(x)
    arguments = (x, weight, out, eps, tile_width(x))
    ct.launch(torch.cuda.current_stream(), (len(x),), plain_kernel, arguments)
    return out


def rms_norm(x, weight, eps=1e-5):
    out = torch.empty_like(x)
    # As for softmax: 16-bit rows go to resident blocks, and float32 rows to a block each.
    persistent = x.element_size() == 2
    blocks = resident_blocks(x, 4) if persistent else len(x)
    arguments = (x, weight, out, eps, tile_width(x), persistent, 1)
    ct.launch(torch.cuda.current_stream(), (blocks,), tuned_kernel, arguments)
    return out


class Choice(NamedTuple):
    occupancy: int
    latency: int


chosen = {}


def rms_norm_autotuned(x, weight, eps=1e-5):
    """Searches once for each shape and dtype. The kernel does not read `out`, so it can rerun."""
    out, stream = torch.empty_like(x), torch.cuda.current_stream()

    def grid(choice):
        return (resident_blocks(x, choice.occupancy),)

    def arguments(choice):
        return x, weight, out, eps, tile_width(x), True, choice.latency

    def hints(choice):
        return {"occupancy": choice.occupancy}

    if (key := (x.shape, x.dtype)) not in chosen:
        choices = [Choice(occupancy, latency) for occupancy in (3, 4) for latency in (1, 10)]
        best = exhaustive_search(choices, stream, grid, tuned_kernel, arguments, hints).best.config
        # replace_hints makes a kernel with an empty cache, so keep the one that it returns.
        chosen[key] = best, tuned_kernel.replace_hints(**hints(best))
    best, kernel = chosen[key]
    ct.launch(stream, grid(best), kernel, arguments(best))
    return out


if __name__ == "__main__":
    x = torch.randn(777, 3001, device="cuda", dtype=torch.float16)
    weight = torch.randn(3001, device="cuda", dtype=torch.float16)
    expected = torch.nn.functional.rms_norm(x.double(), [3001], weight.double(), 1e-5).half()
    for function in (rms_norm_plain, rms_norm, rms_norm_autotuned):
        torch.testing.assert_close(function(x, weight), expected)
    print("All three match the reference.")
