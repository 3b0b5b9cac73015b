"""Calls the C++ functions that extension.cuh exposes, with tensors and plain values."""

import ctypes
import itertools
import numbers
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import Any

import torch

from skillcat_validators.backends.base import Context
from skillcat_validators.backends.cuda_library import finish_call

_Kind = IntEnum("_Kind", "NONE BOOL INTEGER REAL TENSOR TEXT TUPLE LIST", start=0)
_FIELDS = (ctypes.c_int, ctypes.c_void_p, ctypes.c_int64, ctypes.c_double)
_Give = ctypes.PYFUNCTYPE(None, *_FIELDS)
_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(
    ("PyCapsule_New", ctypes.pythonapi)
)


class _Value(ctypes.Structure):
    _fields_ = tuple(zip(("kind", "pointer", "integer", "real"), _FIELDS, strict=True))


def exposed_functions(context: Context, library: ctypes.PyDLL) -> dict[str, Callable[..., Any]]:
    library.skillcat_expose()
    library.skillcat_exposed.restype = ctypes.c_char_p
    # For each name, the index of the function that takes so many arguments.
    indices: dict[str, dict[int, int]] = {}
    count = ctypes.c_int()
    for index in itertools.count():
        if not (name := library.skillcat_exposed(ctypes.c_size_t(index), ctypes.byref(count))):
            break
        indices.setdefault(name.decode(), {}).setdefault(count.value, index)
    return {name: partial(_call, context, library, found) for name, found in indices.items()}


def _call(context: Context, library: ctypes.PyDLL, indices: dict[int, int], *args: Any) -> Any:
    if len(args) not in indices:
        raise TypeError(f"the function does not take {len(args)} arguments")
    texts: list[Any] = []
    values = [value for arg in args for value in _flattened(arg, texts)]
    stack: list[Any] = []
    index, give = ctypes.c_size_t(indices[len(args)]), _Give(partial(_receive, stack))
    finish_call(
        context, library, library.skillcat_call(index, (_Value * len(values))(*values), give)
    )
    return stack.pop()


def _flattened(arg: Any, texts: list[Any]) -> Iterator[_Value]:
    """`texts` keeps the strings' bytes alive."""
    arg = getattr(arg, "cuda_stream", arg)
    if arg is None:
        yield _Value(_Kind.NONE)
    elif isinstance(arg, torch.Tensor):
        yield _Value(_Kind.TENSOR, arg._cdata)
    elif isinstance(arg, str):
        texts.append(ctypes.create_string_buffer(arg.encode()))
        yield _Value(_Kind.TEXT, ctypes.addressof(texts[-1]))
    elif isinstance(arg, (tuple, list)):
        yield _Value(_Kind.LIST, None, len(arg))
        for item in arg:
            yield from _flattened(item, texts)
    elif isinstance(arg, numbers.Integral):
        yield _Value(_Kind.INTEGER, None, int(arg), float(arg))
    else:
        yield _Value(_Kind.REAL, None, 0, float(arg))


def _receive(stack: list[Any], kind: int, pointer: int | None, integer: int, real: float) -> None:
    """A tuple or a list comes after its items."""
    if kind == _Kind.TENSOR:
        wrap = torch._C._wrap_tensor_impl  # type: ignore[attr-defined]
        stack.append(wrap(_capsule(pointer, None, None)))
    elif kind in (_Kind.TUPLE, _Kind.LIST):
        start = len(stack) - integer
        stack[start:] = [tuple(stack[start:]) if kind == _Kind.TUPLE else stack[start:]]
    else:
        stack.append((None, bool(integer), integer, real)[kind])
