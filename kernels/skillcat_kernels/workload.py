"""What every workload states about itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from torch import Tensor


Shape = tuple[int, ...]

ITEM_BYTES = {"float32": 4, "float16": 2, "bfloat16": 2, "int32": 4, "int8": 1}


@dataclass(frozen=True)
class Workload:
    id: str
    # What authors call it, in lower case with no separators.
    aliases: tuple[str, ...]
    # Names for a shape's sizes and for the input tensors, as kernels.yaml uses them.
    dims: tuple[str, ...]
    inputs: tuple[str, ...]
    # A function matched by name is tried on the first two.
    dtypes: tuple[str, ...]
    # Aligned first; the last is ragged, and is the one that the sanitizer runs.
    small_shapes: tuple[Shape, ...]
    headline: Shape
    # make(draw, *shape) gives the inputs.
    make: Callable[..., tuple[Tensor, ...]]
    # reference(*inputs) is given them in float64 or int64.
    reference: Callable[..., Tensor]
    # baseline(*inputs) is the fastest single PyTorch call.
    baseline: Callable[..., Tensor]
    # PyTorch functions that would do the example's work for it.
    torch_calls: tuple[str, ...]
    # The shape of a buffer that can hold the result.
    output_shape: Callable[..., Shape]
    # bytes_moved(item_bytes, *shape): each input read once and each output written once.
    bytes_moved: Callable[..., int]
    flops: Callable[..., int]
    # Limited by the matrix units, not by memory. On float32 such a workload may use TF32.
    compute_bound: bool = False
    # Sums terms of both signs, so an element's error scales with its row, not with itself.
    cancels: bool = True
    # Widens the tolerance where a correct kernel rounds many times.
    slack: float = 1.0
    # The result has fewer elements than its buffer.
    variable_length: bool = False
    # Other ways for PyTorch to do it, timed too. The speed-up is over the fastest of them all.
    other_baselines: Mapping[str, Callable[..., Tensor]] = field(default_factory=dict)
    # Values for a function's parameters of these names, where it has them.
    options: Mapping[str, float | bool] = field(default_factory=dict)

    def shapes(self, device: str) -> tuple[Shape, ...]:
        """The last one is timed. A CPU, on which the harness is tested, is spared the headline."""
        return self.small_shapes if device == "cpu" else (*self.small_shapes, self.headline)


def output_dtype(dtype: str) -> str:
    return "int32" if dtype == "int8" else dtype


def reference_result(workload: Workload, inputs: tuple[Tensor, ...]) -> Tensor:
    wide = (x.double() if x.is_floating_point() else x.long() for x in inputs)
    return workload.reference(*wide)
