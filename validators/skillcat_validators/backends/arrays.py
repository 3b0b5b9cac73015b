"""Hands tensors to a Python host function in the form that it expects."""

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch

from skillcat_kernels.signature import Scalars
from skillcat_validators.backends.base import Setup
from skillcat_validators.model.status import Stop


def host_function(
    function: Callable[..., Any], module: ModuleType
) -> Callable[[list[Any], Scalars], Any]:
    """Pass only the scalars that the function names, and CuPy arrays if it is written for CuPy."""
    imported = {v.__name__: v for v in vars(module).values() if isinstance(v, ModuleType)}
    cupy = None if "torch" in imported else imported.get("cupy")
    try:
        parameters = list(inspect.signature(function).parameters)
    except (TypeError, ValueError):
        parameters = []

    def call(args: list[Any], scalars: Scalars) -> Any:
        if cupy:
            args = [cupy.from_dlpack(a) if isinstance(a, torch.Tensor) else a for a in args]
        free = parameters[len(args) :]
        return function(*args, **{name: scalars[name] for name in free if name in scalars})

    return call


def _as_if_trained(module: torch.nn.Module) -> None:
    """A bias of zeros or a weight of ones would let it pass for an operation that has none."""
    for parameter in module.parameters():
        if parameter.is_floating_point():
            ramp = torch.linspace(0.25, 0.75, parameter.numel(), device=parameter.device)
            parameter.add_(ramp.view(parameter.shape))


def made_function(
    maker: Callable[..., Any], made: dict[str, Any], ready: Callable[[Any], Any], device: str
) -> Callable[[list[Any], Scalars], Any]:
    """Calls what a class or a factory makes, which is kept for as long as its arguments stay."""

    def call(args: list[Any], keywords: Scalars) -> Any:
        setup: Setup = args[0]
        if (key := repr(setup.keywords)) not in made:
            made[key] = product = ready(maker(**setup.keywords))
            if isinstance(product, torch.nn.Module):
                _as_if_trained(product.to(device).requires_grad_(False))
        product = made[key]
        if not (setup.state and isinstance(product, torch.nn.Module)):
            return product(*args[1:], **keywords)
        names = [name for name, _ in (*product.named_parameters(), *product.named_buffers())]
        if len(names) != len(setup.state):
            raise Stop("crashed", "Its own tensors are not those of the workload.")
        state: dict[str, Any] = dict(zip(names, setup.state, strict=True))
        return torch.func.functional_call(product, state, tuple(args[1:]), dict(keywords))

    return call
