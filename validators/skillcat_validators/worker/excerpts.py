"""Chooses the blocks of a large result that go to the judge: its worst, and others at random."""

import torch
from torch import Tensor

# Results of more elements than this travel only in part.
MOST_ELEMENTS = 2**22
BLOCK = 1024
_WORST, _RANDOM = 64, 1024
_CHUNK = 2**26


def choose(got: Tensor, exact: Tensor, native: Tensor, seed: int) -> Tensor:
    """Where each block starts. Every element is looked at, and PyTorch's worst go too."""
    size = exact.numel()
    draw = torch.Generator().manual_seed(seed)
    blocks = [torch.randint(size // BLOCK, (_RANDOM,), generator=draw).to(exact.device)]
    for values in (got, native):
        misses = _misses(values.reshape(-1), exact.reshape(-1))
        blocks.append(misses.topk(_WORST).indices)
    # The last block may be short, so the one that ends with the result stands for it.
    starts = torch.cat(blocks) * BLOCK
    chosen: Tensor = torch.cat([starts, starts.new_tensor([0, size - BLOCK])]).unique()
    return chosen


def take(values: Tensor, starts: Tensor) -> Tensor:
    return values.reshape(-1)[starts[:, None] + torch.arange(BLOCK, device=starts.device)]


def _misses(values: Tensor, exact: Tensor) -> Tensor:
    """For each whole block, its largest error as a share of what the judge measures it against."""
    whole, found = len(exact) // BLOCK * BLOCK, []
    for start in range(0, whole, _CHUNK):
        x, y = (
            each[start : min(start + _CHUNK, whole)].view(-1, BLOCK) for each in (values, exact)
        )
        if not (y.is_floating_point() or y.is_complex()):
            found.append((x != y).sum(1).float())
            continue
        dtype = y.dtype if y.element_size() >= 4 else torch.float32
        x, y = x.to(y.device, dtype), y.to(dtype)
        size = y.abs().nan_to_num_(0, 0, 0)
        rows = torch.linalg.vector_norm(size, dim=1, keepdim=True) / BLOCK**0.5
        size += rows + rows.mean() / 16 + 1e-30
        miss = (x - y).abs().div_(size)
        if not bool(miss.amax().isfinite()):
            miss.masked_fill_((x == y) | (x.isnan() & y.isnan()), 0).nan_to_num_(torch.inf)
        found.append(miss.amax(1).float())
    return torch.cat(found)
