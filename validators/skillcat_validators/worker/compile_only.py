"""Builds an example's kernels with no GPU."""

import sys
import traceback
from collections.abc import Callable
from typing import Any

from skillcat_validators.backends.base import Backend, Context
from skillcat_validators.backends.inline import Inline
from skillcat_validators.backends.machine_errors import NEEDS_GPU
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.model.status import Stop
from skillcat_validators.worker.without_gpu import pretend_cuda

_READS = {"item", "tolist", "numpy", "__bool__", "__float__", "__index__", "__int__", "nonzero"}


def compile_example(
    context: Context, backend: Backend, rehearse: Callable[[], None] | None
) -> str | None:
    """`rehearse` calls the entry once, and each launch then compiles its kernel and runs nothing.

    Returns a sentence for the result's reason if the arguments had to be guessed.
    """
    if not isinstance(backend, PythonBackend) or isinstance(backend, Inline):
        backend.compile(context)
        return None
    obstacle = _rehearse(context, backend, rehearse) if rehearse else ""
    # Nothing ran, so nothing counts as a launch.
    context.launches = 0
    if obstacle is None:
        return None
    backend.compile(context)
    return f"Its arguments were guessed{obstacle and f', since {obstacle}'}."


def _rehearse(context: Context, backend: PythonBackend, call: Callable[[], None]) -> str | None:
    """Why the call did not show whether the kernels build, if it did not."""
    pretend_cuda(context.arch)
    if "torch" not in sys.modules:
        return "PyTorch is not installed"
    from torch.overrides import TorchFunctionMode

    class Reads(TorchFunctionMode):
        seen = False

        def __torch_function__(
            self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
        ) -> Any:
            self.seen |= getattr(func, "__name__", "") in _READS
            return func(*args, **(kwargs or {}))

    reads = Reads()
    try:
        with reads:
            call()
    except (Exception, SystemExit) as error:
        # The tensors hold no real values, so neither does a block size that comes from them.
        if reads.seen:
            return "its host code reads the values of tensors"
        lack = backend.machine_lack(error, context)
        if lack and lack.reason != NEEDS_GPU:
            raise lack from error
        if not lack and (complaint := backend.compiler_complaint(error)):
            raise Stop("compile-error", complaint, traceback.format_exc()) from error
        return "its host code did not run without a GPU"
    return None if context.launches else "its host code launched nothing"
