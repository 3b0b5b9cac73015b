"""Watches the PyTorch calls that an example makes while it is being checked."""

from collections.abc import Callable, Collection
from typing import Any, Self

import torch
from torch.overrides import TorchFunctionMode

from skillcat_validators.worker.buffers import Guards, poison

_ALLOCATORS = {"empty", "empty_like", "new_empty", "empty_strided"}
_ZEROED = {"zeros", "zeros_like", "new_zeros"}


class Watch(TorchFunctionMode):
    """Poisons and guards new tensors, and notes calls that do the workload at full size.

    Smaller operands are fair: a kernel may leave PyTorch a few partial sums to add.
    """

    def __init__(self, workload_calls: Collection[str], full_size: int, guards: Guards) -> None:
        super().__init__()
        self._guards = guards
        self._workload_calls = workload_calls
        # A few partial results may well be as many as the elements of a tiny input.
        self._full_size = max(full_size, 4096)
        self.delegated = False

    def __enter__(self) -> Self:
        # This has PyTorch poison what C++ allocates too, where no call can be seen.
        self._was_deterministic = torch.are_deterministic_algorithms_enabled()
        if not self._was_deterministic:
            torch._C._set_deterministic_algorithms(True, warn_only=True)
        return super().__enter__()  # type: ignore[no-any-return,no-untyped-call]

    def __exit__(self, *error: Any) -> None:
        if not self._was_deterministic:
            torch._C._set_deterministic_algorithms(False)
        super().__exit__(*error)  # type: ignore[no-untyped-call]

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = getattr(func, "__name__", "").strip("_")
        if name in self._workload_calls and any(
            isinstance(arg, torch.Tensor) and arg.numel() >= self._full_size for arg in args
        ):
            self.delegated = True
        result = func(*args, **(kwargs or {}))
        if name in _ALLOCATORS | _ZEROED and "out" not in (kwargs or {}):
            result = self._guards.around(result)
        return poison(result) if name in _ALLOCATORS else result
