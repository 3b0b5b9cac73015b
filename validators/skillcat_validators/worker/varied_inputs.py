"""Gives an author's inputs other signs and scales, and keeps what a kernel may rely on.

Each new value is a function of the old value alone, and zero stays zero. So a triangular, sparse
or symmetric matrix remains one.
"""

from collections.abc import Collection

import torch
from torch import Tensor

from skillcat_kernels.calling import Inputs
from skillcat_validators.model.own_reference import BOTH_SIGNS, LARGE, SMALL, ZEROS

_SAMPLE = 2**16
_FEW_VALUES = 8
_VARIABLE = (torch.float16, torch.bfloat16, torch.float32, torch.float64)


def free_inputs(inputs: Inputs) -> list[str]:
    """Those that look like plain measurements: no labels, masks, probabilities or unit vectors."""
    return [name for name, x in inputs.items() if isinstance(x, Tensor) and _is_free(x)]


def varied(inputs: Inputs, names: Collection[str], kind: str, multiplied: bool) -> Inputs | None:
    """None where that would change nothing."""
    if kind == BOTH_SIGNS:
        names = [name for name in names if _has_one_sign(inputs[name])]
    # Large values are large enough to overflow an exponential, by themselves or in a product.
    scale = {LARGE: 8.0 if multiplied else 64.0, SMALL: 2.0**-8}.get(kind, 1.0)
    changed = {name: _vary(inputs[name], scale, kind == ZEROS) for name in names}
    return {**inputs, **changed} if changed else None


def _vary(x: Tensor, scale: float, with_zeros: bool) -> Tensor:
    values = _sample(x)
    values = values[values != 0]
    middle, spread = (values.mean(), values.std()) if _has_one_sign(x) else (0.0, 1.0)
    # A tensor of its own with the same strides, since an input may be a view.
    new = x.clone().sub_(float(middle)).mul_(scale / float(spread)).masked_fill_(x == 0, 0)
    if with_zeros:
        limit = float(((values - middle) / spread).abs().median())
        new.masked_fill_((new < limit) & (new > -limit), 0)
    return new


def _sample(x: Tensor) -> Tensor:
    # An odd step does not keep to one column of a matrix.
    return x.reshape(-1)[:: x.numel() // _SAMPLE | 1].double()


def _has_one_sign(x: Tensor) -> bool:
    values = _sample(x)
    return bool(values.min() >= 0 or values.max() <= 0)


def _is_free(x: Tensor) -> bool:
    if x.dtype not in _VARIABLE or x.layout != torch.strided or x.numel() <= _FEW_VALUES:
        return False
    values = _sample(x)
    if len(values.unique()) <= _FEW_VALUES or bool((values == values.round()).all()):
        return False
    low, high = map(float, x.aminmax())
    # A mask of scores holds minus infinity, or the lowest number in its place.
    if not torch.finfo(x.dtype).min / 2 < low <= high < torch.finfo(x.dtype).max / 2:
        return False
    return not any(_is_normalized(x, dim) for dim in range(x.dim()))


def _is_normalized(x: Tensor, dim: int) -> bool:
    """Whether its values, their squares or their exponentials add up to one along that dim."""
    corner = x[tuple(slice(None if each == dim else 4) for each in range(x.dim()))].double()
    slack = max(4 * torch.finfo(x.dtype).eps, 1e-4)
    forms = (corner, corner.square(), corner.exp())
    return any(bool(((form.sum(dim) - 1).abs() < slack).all()) for form in forms)
