"""Turns an exception from an example into a status, and says whose fault it is."""

import errno
import re
import sys
import traceback
from pathlib import Path

from skillcat_validators.backends.base import Backend, Context
from skillcat_validators.backends.machine_errors import causes, machine_lack
from skillcat_validators.backends.python import PythonBackend, own_code
from skillcat_validators.model.status import NO_FREE_MEMORY, Stop

_OURS = str(Path(__file__).parent.parent)
_BAD_ADDRESS = re.compile(r"illegal memory access|misaligned address|ILLEGAL_ADDRESS")
_NOT_ON_CPU = re.compile(
    r"from the 'CPU' backend|\" not implemented for '|access accelerator device"
)
_SANDBOX_ERRORS = (errno.EROFS, errno.ENETUNREACH, errno.ECONNREFUSED, errno.EACCES)


def explain(error: BaseException, context: Context, backend: Backend) -> Stop:
    """An exception's message may be the skill's own text, so it goes only into the detail."""
    for cause in causes(error):
        if isinstance(cause, Stop):
            if cause.status == "memory-error" and context.device == "cpu":
                # The interpreter was at the faulty line.
                cause.detail = cause.detail or "".join(traceback.format_tb(cause.__traceback__))
            return cause
    detail = "".join(traceback.format_exception(error))
    frames = traceback.extract_tb(error.__traceback__)
    own_paths = (*own_code(context), "kernels.yaml")
    lines = [frame.lineno for frame in frames if frame.filename.startswith(own_paths)]
    raised = type(error).__name__ + (f" at line {lines[-1]}" if lines else "")

    if isinstance(error, ImportError):
        return Stop("needs-package", f"It could not import {error.name or 'a package'}.", detail)
    if _BAD_ADDRESS.search(str(error)):
        return Stop("memory-error", "A kernel used an illegal address.", detail)
    if "out of memory" in str(error):
        return Stop("not-run", NO_FREE_MEMORY, detail)
    if isinstance(backend, PythonBackend):
        lack = backend.machine_lack(error, context)
    else:
        lack = machine_lack(str(error), context.arch)
    if lack:
        return Stop(lack.status, lack.reason, f"{detail}\n{lack.detail}")
    if context.device == "cpu" and (
        _NOT_ON_CPU.search(str(error)) or any("/torch/cuda/" in frame.filename for frame in frames)
    ):
        return Stop(
            "needs-hardware", f"It uses PyTorch in a way that needs a GPU ({raised}).", detail
        )
    if isinstance(error, SystemExit):
        status = error.code if isinstance(error.code, int) else 1
        if context.launches:
            return Stop("crashed", f"It exited with status {status}.", detail)
        return Stop("inconclusive", f"It exited with status {status} before any launch.", detail)
    if _wants_the_outside(error):
        reason = f"It needs input, files or a network that the sandbox lacks ({raised})."
        return Stop("inconclusive", reason, detail)
    if isinstance(error, NameError) and not context.launches:
        return Stop("fragment", f"An excerpt: `{error.name}` is not defined in it.", detail)
    if complaint := backend.compiler_complaint(error):
        return Stop("compile-error", complaint, detail)
    if not lines and frames[-1].filename.startswith(_OURS):
        return Stop("harness-error", f"skillcat itself raised {raised}.", detail)
    return Stop("crashed", f"It raised {raised}.", detail)


def is_gpu_lost(context: Context) -> bool:
    torch = sys.modules.get("torch")
    try:
        if context.device == "cuda" and torch and torch.cuda.is_initialized():
            torch.cuda.synchronize()
    except RuntimeError:
        return True
    return False


def _wants_the_outside(error: BaseException) -> bool:
    if isinstance(error, (EOFError, FileNotFoundError, ConnectionError)):
        return True
    return isinstance(error, OSError) and error.errno in _SANDBOX_ERRORS
