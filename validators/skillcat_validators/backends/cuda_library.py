"""Loads a built example, and asks harness.cuh what it saw."""

import ctypes
import re
from functools import cache
from pathlib import Path

from skillcat_validators.backends.base import Context
from skillcat_validators.backends.cuda_report import Report
from skillcat_validators.model.status import Stop

# As the linker spells PyTorch's namespaces.
_FROM_TORCH = re.compile(r"_Z[A-Z]*(?:2at|3c10|5torch)")


@cache
def open_library(file: Path) -> ctypes.PyDLL:
    try:
        # Calls keep the interpreter's lock, as those of an extension expect.
        library = ctypes.PyDLL(str(file))
    except OSError as error:
        symbol = re.search(r"undefined symbol: (\w+)", str(error))
        if symbol and not _FROM_TORCH.match(symbol[1]):
            reason = "An excerpt: a name that it uses is not defined in it."
            raise Stop("fragment", reason, str(error)) from error
        reason = "It needs a library, or a part of one, that is not installed."
        raise Stop("needs-package", reason, str(error)) from error
    for function in (library.skillcat_take_report, library.skillcat_names, library.skillcat_thrown):
        function.restype = ctypes.c_char_p
    return library


def take_report(context: Context, library: ctypes.PyDLL, error: int, subject: str) -> Stop | None:
    """Tell the context of the launches since the last report, and say what went wrong."""
    seen = Report.parse(library.skillcat_take_report(error).decode())
    context.launches += seen.launches
    context.kernel_names.update(library.skillcat_names().decode(errors="replace").splitlines())
    return seen.stop(subject)


def finish_call(context: Context, library: ctypes.PyDLL, error: int, subject: str = "It") -> None:
    if stop := take_report(context, library, error, subject):
        raise stop
    if thrown := library.skillcat_thrown():
        raise RuntimeError(thrown.decode(errors="replace"))
