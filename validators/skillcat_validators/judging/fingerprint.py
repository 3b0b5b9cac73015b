"""Shows whether a tensor has changed, without keeping a copy."""

import torch
from torch import Tensor

# A tensor may take most of the GPU's memory, so it is summed in pieces.
_PIECE = 2**26


def bytes_of(tensor: Tensor) -> Tensor:
    values = tensor.detach().resolve_conj().resolve_neg().reshape(-1)
    # A single element counts as contiguous whatever its stride, and then cannot be viewed.
    flat = values if values.stride(0) == 1 else values.new_empty(len(values)).copy_(values)
    return flat.view(torch.uint8)


def fingerprint(tensor: Tensor) -> int:
    """A checksum that changes with any value, or with the order of the values."""
    data = bytes_of(tensor)
    words = data if len(data) % 8 or data.storage_offset() % 8 else data.view(torch.int64)
    total = words.new_zeros((), dtype=torch.int64)
    for start in range(0, len(words), _PIECE):
        piece = words[start : start + _PIECE].long()
        # Odd weights lose no bits when the products wrap around.
        weights = torch.arange(2 * start + 1, 2 * (start + len(piece)), 2, device=words.device)
        total += (piece * weights).sum()
    return int(total)
