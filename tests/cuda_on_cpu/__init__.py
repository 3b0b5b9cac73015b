"""Runs function examples in CUDA C++ on CPU tensors, so that tests need no GPU.

The lanes of a warp run one after another between collectives, so code that counts on their running
in step gives wrong results. There is no inline PTX, no tensor core and no barrier across blocks.
"""

import contextlib
import ctypes
import math
from functools import cache

from cuda_on_cpu import build
from skillcat_validators.backends import BACKENDS
from skillcat_validators.model.status import Stop

_MOST_SECONDS = 10
# In the order of `Fault` in runtime.h.
_FAULTS = (
    None,
    ("memory-error", "It failed with cudaErrorIllegalAddress."),
    ("memory-error", "It failed with cudaErrorMisalignedAddress."),
    ("crashed", "Its threads wait for each other for ever."),
    ("crashed", "It failed with cudaErrorIllegalInstruction."),
    ("crashed", "It failed with cudaErrorLaunchFailure."),
    ("crashed", "It failed with cudaErrorInvalidConfiguration."),
    ("needs-hardware", "It asks for more shared memory or registers than this GPU has."),
    ("not-run", "It takes too long on the CPU."),
)


class _Argument(ctypes.Structure):
    _fields_ = (
        ("pointer", ctypes.c_void_p),
        ("integer", ctypes.c_int64),
        ("real", ctypes.c_double),
    )


def install():
    """From now on, in this process, the `cuda` back end loads entries for the CPU from here."""
    backend = BACKENDS["cuda"]

    def either(context):
        if context.device == "cpu":
            return load_entry(context)
        return type(backend).load_entry(backend, context)

    backend.load_entry = either


def load_entry(context):
    entry = ctypes.CDLL(str(build.library(context.example, context.folder))).skillcat_entry

    def call(args, scalars, launch):
        shape, launches = None, ctypes.c_longlong()
        if launch:
            grid, block = ((*each, 1, 1, 1)[:3] for each in (launch.grid, launch.block or (256,)))
            shape = (ctypes.c_uint * 7)(*grid, *block, launch.shared)
        with _on_device(args) as values:
            seconds = math.ceil(min(context.seconds or math.inf, _MOST_SECONDS))
            fault = _runtime().run_guarded(entry, values, shape, seconds, ctypes.byref(launches))
            context.launched("", launches.value)
            if fault:
                raise Stop(*_FAULTS[fault])

    return call


@cache
def _runtime():
    # It has one set of fibers, so the interpreter's lock is held during a call.
    runtime = ctypes.PyDLL(str(build.runtime()))
    runtime.device_allocate.argtypes = (ctypes.c_size_t,)
    runtime.device_allocate.restype = ctypes.c_void_p
    runtime.device_free.argtypes = (ctypes.c_void_p,)
    runtime.device_free.restype = ctypes.c_bool
    return runtime


@contextlib.contextmanager
def _on_device(args):
    """Kernels work on copies between unmapped pages, so a stray write cannot spoil this process."""
    copies = {}

    def argument(value):
        if not hasattr(value, "data_ptr"):
            return _Argument(None, int(value or 0), float(value or 0))
        start, size = value.untyped_storage().data_ptr(), value.untyped_storage().nbytes()
        if (start, size) not in copies:
            copies[start, size] = ctypes.memmove(_runtime().device_allocate(size), start, size)
        return _Argument(copies[start, size] + value.data_ptr() - start, value.nbytes, 0)

    intact = True
    try:
        yield (_Argument * len(args))(*map(argument, args))
    finally:
        for (start, size), copy in copies.items():
            ctypes.memmove(start, copy, size)
            intact &= _runtime().device_free(copy)
    if not intact:
        raise Stop(*_FAULTS[1])
