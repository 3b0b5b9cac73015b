"""The slow first steps that a worker can take before it has any code to run."""

import contextlib
import importlib

from skillcat_validators.backends.base import Context

_LIBRARIES = {"triton": "triton.language", "cutile": "cuda.tile", "tilelang": "tilelang.language"}


def import_pytorch(context: Context) -> None:
    """This leaves the GPU alone, so it may be done while another example is timed."""
    if context.device == "cuda":
        with contextlib.suppress(Exception):
            importlib.import_module("skillcat_validators.worker.caller")


def get_ready(context: Context) -> None:
    """Whatever fails here fails again when it is needed, and is explained then."""
    with contextlib.suppress(Exception):
        importlib.import_module("skillcat_validators.worker.caller")
        from skillcat_validators.judging.comparison import rehearse

        if context.device == "cuda":
            rehearse(context.device)
        if library := _LIBRARIES.get(context.example.backend):
            importlib.import_module(library)
        if (context.example.backend, context.device) == ("triton", "cuda"):
            from triton.compiler import make_backend
            from triton.runtime import cache, driver

            # These build a C module, run the assembler, and hash the whole compiler.
            make_backend(driver.active.get_current_target()).hash()
            cache.triton_key()
