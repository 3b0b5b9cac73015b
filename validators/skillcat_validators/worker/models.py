"""Gives a reference that is a module, and the entry beside it, the same parameters."""

from collections.abc import Callable, Mapping

import torch
from torch import Tensor
from torch.nn import Module

_State = Mapping[str, Tensor]


class Models:
    """The two were made from one seed, so a tensor that finds no partner may still be right."""

    def __init__(self, reference: Module, entry: Module | None) -> None:
        self.reference, self.entry = reference, entry
        theirs, ours = _state(reference), _state(entry) if entry is not None else {}
        self._partners = _pair(theirs, ours)
        # What the entry has worked out from its parameters would not follow a change in them.
        taken = {x.untyped_storage().data_ptr() for x in self._partners.values()}
        held = [x for x in _held(entry) if x.untyped_storage().data_ptr() not in taken]
        constants = [name for name, x in theirs.items() if _starts_constant(name, x)]
        self.kept_constants = bool(constants) and len(held) > len(_held(reference)) - len(theirs)
        for name in () if self.kept_constants else constants:
            # Ones and zeros would hide a kernel that ignores them.
            x = theirs[name].detach()
            noise = torch.rand(x.shape, device=x.device) - 0.5
            x.copy_(x + noise * (abs(float(x.flatten()[0])) or 1))
        self._trained = [name for name, x in reference.named_parameters() if x.requires_grad]
        for module in (reference,) if entry is None else (reference, entry):
            module.requires_grad_(False)
        if entry is not None and entry.training != reference.training:
            entry.train(reference.training)
        for name, partner in self._partners.items():
            partner.copy_(theirs[name].reshape(partner.shape))
        self._buffers = {name: x.clone() for name, x in reference.named_buffers()}

    def reset(self) -> None:
        """A call may change the buffers, as a batch norm's does."""
        for name, values in self._buffers.items():
            self.reference.get_buffer(name).copy_(values)
            if (partner := self._partners.get(name)) is not None:
                partner.copy_(values.reshape(partner.shape))

    def parameters(self, module: Module) -> dict[str, Tensor]:
        """Of the entry, the reference or a copy of that, each under the reference's name for it."""
        state = self._partners if module is self.entry else _state(module)
        return {f"self.{name}": state[name] for name in self._trained if name in self._partners}


def _state(module: Module) -> dict[str, Tensor]:
    return dict((*module.named_parameters(), *module.named_buffers()))


def _held(module: Module | None) -> list[Tensor]:
    """Its state, and the tensors that are plain attributes."""
    if module is None:
        return []
    plain = [x for part in module.modules() for x in vars(part).values() if isinstance(x, Tensor)]
    return [*_state(module).values(), *plain]


def _starts_constant(name: str, x: Tensor) -> bool:
    # Any other buffer is a part of the operation, such as a mask.
    is_learned = isinstance(x, torch.nn.Parameter) or "running_" in name
    return is_learned and x.is_floating_point() and x.numel() > 0 and bool(x.min() == x.max())


def _pair(theirs: _State, ours: _State) -> dict[str, Tensor]:
    """By name, else by equal first values, else by order and shape."""

    def equal(a: str, b: str) -> bool:
        x, y = theirs[a], ours[b]
        return x.dtype == y.dtype and x.numel() == y.numel() and x.flatten().equal(y.flatten())

    def alike(a: str, b: str) -> bool:
        x, y = theirs[a], ours[b]
        fits = x.squeeze().shape == y.squeeze().shape
        same_kind = x.is_floating_point() == y.is_floating_point()
        return fits and same_kind and not _is_rearranged(x, y)

    def last_word(name: str) -> str:
        return name.replace(".", "_").rpartition("_")[2]

    rules: tuple[Callable[[str, str], bool], ...] = (
        lambda a, b: a == b and (equal(a, b) or alike(a, b)),
        lambda a, b: last_word(a) == last_word(b) and equal(a, b),
        equal,
        lambda a, b: last_word(a) == last_word(b) and alike(a, b),
        alike,
    )
    found: dict[str, str] = {}
    for rule in rules:
        for name in [name for name in theirs if name not in found]:
            free = (other for other in ours if other not in found.values())
            if other := next((other for other in free if rule(name, other)), None):
                found[name] = other
    return {name: ours[other] for name, other in found.items()}


def _is_rearranged(x: Tensor, y: Tensor) -> bool:
    """It holds the same values in another order, as a transposed weight does."""
    if x.dtype != y.dtype or x.dim() < 2 or x.flatten().equal(y.flatten()):
        return False
    return x.flatten().sort().values.equal(y.flatten().sort().values)
