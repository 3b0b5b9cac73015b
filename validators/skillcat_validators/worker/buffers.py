"""Buffers that show what a kernel left unwritten, and what it wrote past their end."""

import torch
from torch import Tensor

_GUARD_BYTES = 2**18
# As a float of any width these bytes are NaN, so a stray read spoils what it is used for.
_GUARD_BYTE = 0xFF
# Guards keep their buffers alive to the end of a call, and an autotuner may allocate hundreds.
_MOST_GUARDED_BYTES = 2**31


def poison(tensor: Tensor) -> Tensor:
    """Fill with a value that no right answer holds, so that an unwritten element shows."""
    if tensor.is_floating_point() or tensor.is_complex():
        tensor.detach().fill_(float("nan"))
    elif tensor.dtype != torch.bool:
        tensor.fill_(torch.iinfo(tensor.dtype).max)
    return tensor


class Guards:
    """Puts a guard zone after tensors. A sanitizer wants none: it would hide an overrun."""

    def __init__(self, device: str, enabled: bool, margin: int = 0) -> None:
        """With a margin, that many more bytes are guarded on either side."""
        self._before, self._after = margin, margin + _GUARD_BYTES
        self._device, self._room = device, _MOST_GUARDED_BYTES if enabled else 0
        self._zones: list[tuple[Tensor, int, Tensor]] = []

    def around(self, tensor: Tensor) -> Tensor:
        """A copy of a new tensor, with a guard zone if it can have one."""
        size = tensor.nbytes if tensor.layout == torch.strided else 0
        plain = tensor.is_contiguous() and not tensor.requires_grad if size else False
        on_device = tensor.is_cpu if self._device == "cpu" else tensor.is_cuda
        whole = self._before + size + self._after
        if not (plain and on_device and whole <= self._room):
            return tensor
        self._room -= whole
        memory = tensor.new_empty(whole, dtype=torch.uint8)
        # Not a view of `memory`, which autograd would treat otherwise than a new tensor.
        start = self._before // tensor.element_size()
        copy = tensor.new_empty(0)
        copy.set_(memory.untyped_storage(), start, tensor.shape, tensor.stride())
        for zone in filter(len, (memory[: self._before], memory[self._before + size :])):
            self._zones.append((copy, size, zone.fill_(_GUARD_BYTE)))
        return copy.copy_(tensor)

    def are_intact(self) -> bool:
        # A tensor that was resized has grown into its guard zone by right.
        zones = [zone for tensor, size, zone in self._zones if tensor.nbytes <= size]
        return not zones or bool(torch.cat(zones).min() == _GUARD_BYTE)
