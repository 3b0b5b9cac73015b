"""Watches the PyTorch calls that an example makes while it is being checked."""

from collections.abc import Callable, Collection
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

_ALLOCATORS = {"empty", "empty_like", "new_empty", "empty_strided"}


def poison(tensor: torch.Tensor) -> torch.Tensor:
    """Fill with a value that no right answer holds, so that an unwritten element shows."""
    if tensor.is_floating_point():
        tensor.detach().fill_(float("nan"))
    elif tensor.dtype != torch.bool and not tensor.is_complex():
        tensor.fill_(torch.iinfo(tensor.dtype).max)
    return tensor


class Watch(TorchFunctionMode):
    """Poisons new tensors, and notes calls that do the workload on an operand of full size.

    Smaller operands are fair: a kernel may leave PyTorch a few partial sums to add.
    """

    def __init__(self, workload_calls: Collection[str], full_size: int) -> None:
        super().__init__()
        self._workload_calls = workload_calls
        # A few partial results may well be as many as the elements of a tiny input.
        self._full_size = max(full_size, 4096)
        self.delegated: set[str] = set()

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = getattr(func, "__name__", "").strip("_")
        if name in self._workload_calls and any(
            isinstance(arg, torch.Tensor) and arg.numel() >= self._full_size for arg in args
        ):
            self.delegated.add(name)
        result = func(*args, **(kwargs or {}))
        return poison(result) if name in _ALLOCATORS else result
