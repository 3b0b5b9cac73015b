"""Notes what kind of work a reference gives to PyTorch."""

import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

_PRODUCT = re.compile(
    r"r?matmul|(add|badd)?b?mm|(add)?mv|(bi)?linear|einsum|tensordot|.*attention.*"
)
_CUDNN = re.compile(r"conv(olution|(_transpose)?\dd)|lstm|gru|rnn_\w+")
# Outside its range, an input to these trips an assertion that ends all work on the GPU.
_BOUNDED = ("binary_cross_entropy", "bernoulli", "multinomial", "histc", "bucketize")
_CASTS = ("long", "int", "to", "type", "type_as")


class Operations(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.multiplies = self.convolves = self.multiplies_a_vector = False
        # It takes floats as probabilities, or makes indices of them.
        self.needs_its_range = False

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = getattr(func, "__name__", "").strip("_")
        result = func(*args, **(kwargs or {}))
        tensors = [x for x in args if isinstance(x, Tensor)]
        if _CUDNN.fullmatch(name):
            self.multiplies = self.convolves = True
        elif _PRODUCT.fullmatch(name):
            self.multiplies = True
            factors = tensors[-2:] if "add" in name else tensors[:2]
            self.multiplies_a_vector |= any(x.dim() == 1 for x in factors)
        elif name in _CASTS and isinstance(result, Tensor) and tensors:
            is_index = result.dtype in (torch.int32, torch.int64)
            self.needs_its_range |= is_index and tensors[0].is_floating_point()
        self.needs_its_range |= name in _BOUNDED
        return result
