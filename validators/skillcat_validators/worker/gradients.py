"""Takes gradients for a module's parameters as well as for its inputs."""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import torch
from torch import Tensor

from skillcat_kernels.calling import Inputs, Tracked
from skillcat_validators.platforms.base import Call


class Leaves(Tracked):
    def __init__(
        self, inputs: Inputs, names: Collection[str], parameters: Mapping[str, Tensor]
    ) -> None:
        super().__init__(inputs, names)
        self._leaves |= parameters

    def backward_pass(self, results: Sequence[Tensor]) -> Call:
        """One that can be made again and again, to be timed."""
        ends = [x for x in results if x.requires_grad]
        weights = [torch.randn_like(x) for x in ends]
        leaves = list(self._leaves.values())
        return partial(
            torch.autograd.grad, ends, leaves, weights, retain_graph=True, allow_unused=True
        )


@contextlib.contextmanager
def tracking(
    inputs: Inputs, names: Collection[str], parameters: Mapping[str, Tensor]
) -> Iterator[Leaves]:
    for x in parameters.values():
        x.requires_grad_()
    try:
        yield Leaves(inputs, names, parameters)
    finally:
        for x in parameters.values():
            x.requires_grad_(False)
