"""An author's reference as a baseline: under torch.compile, and the work that it has to do."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import Module

from skillcat_kernels.calling import Inputs
from skillcat_validators.judging.figures import COMPILED, REFERENCE
from skillcat_validators.model.own_reference import Effort
from skillcat_validators.platforms.base import Call
from skillcat_validators.platforms.ceilings import allowing_tf32
from skillcat_validators.worker.authors_reference import AuthorsReference
from skillcat_validators.worker.own_problem import blaming_the_reference
from skillcat_validators.worker.results import returned_tensors

COMPILE_SECONDS = 60.0


class _Overdue(BaseException):
    """No `except Exception` in the compiler catches it."""


def baselines(
    authors: AuthorsReference, inputs: Inputs, tf32: bool, interprets: bool
) -> tuple[dict[str, Call], Effort]:
    function = authors.problem.function
    with blaming_the_reference(), allowing_tf32(tf32):
        moved, flops = _bytes_and_flops(function, inputs)
        ways = {REFERENCE: function, COMPILED: _compiled(function, inputs, interprets)}
    calls = {
        name: with_tf32(partial(way, *inputs.values()), tf32)
        for name, way in ways.items()
        if way is not None
    }
    is_model = authors.problem.entry is not None
    return calls, Effort(moved, flops, authors.operations.convolves, is_model)


def with_tf32(call: Call, allowed: bool) -> Call:
    def made() -> None:
        with allowing_tf32(allowed):
            call()

    return made


def _compiled(
    function: Callable[..., Any], inputs: Inputs, interprets: bool
) -> Callable[..., Any] | None:
    """None if the compiler fails, or takes too long."""
    how: dict[str, Any] = {"options": {"compile_threads": 1, "autotune_local_cache": False}}
    try:
        with _at_most(COMPILE_SECONDS):
            made = torch.compile(
                function, dynamic=False, **{"backend": "eager"} if interprets else how
            )
            made(*inputs.values())
    except (Exception, _Overdue):
        return None
    return made


def _bytes_and_flops(function: Callable[..., Any], inputs: Inputs) -> tuple[int, int]:
    """Each tensor is read or written once. PyTorch counts the FLOPs of products alone."""
    from torch.utils.flop_counter import FlopCounterMode

    flops = 0
    # The counter does not know every form of every operation.
    with contextlib.suppress(Exception), FlopCounterMode(display=False) as counter:
        function(*inputs.values())
        flops = int(counter.get_total_flops())
    results = returned_tensors(function(*inputs.values()))
    state = [*function.parameters(), *function.buffers()] if isinstance(function, Module) else []
    tensors = [x for x in (*inputs.values(), *state, *results) if isinstance(x, Tensor)]
    return sum(x.nbytes for x in tensors), flops


@contextlib.contextmanager
def _at_most(seconds: float) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise _Overdue

    before = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
