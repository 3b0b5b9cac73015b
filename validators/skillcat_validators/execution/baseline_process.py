"""Runs PyTorch's ways to do a workload, in a process that no skill's code has entered."""

import contextlib
import logging
import multiprocessing
import os
import threading
import warnings
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from skillcat_kernels import WORKLOADS
from skillcat_kernels.operation import Function, Operation, Option
from skillcat_kernels.signature import Shape, named_by
from skillcat_validators.judging.figures import COMPILED, USUAL
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import Call, TimerError
from skillcat_validators.platforms.sampling import Round, Sampler

if TYPE_CHECKING:
    from torch import Tensor


@dataclass(frozen=True)
class Problem:
    """All that a baseline depends on."""

    device: str
    workload: str
    dtype: str
    options: tuple[tuple[str, Option], ...]
    shape: Shape
    tf32: bool = False

    def operation(self) -> Operation:
        return WORKLOADS[self.workload].operation(self.dtype, dict(self.options))


# Of the problem that is being timed.
_samplers: list[Sampler] = []


def start() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    # Otherwise a lock that an import makes is reported as leaked when this process is ended.
    multiprocessing.set_start_method("fork", force=True)
    # The compiler's advice is for the author of a model, whom nobody here is.
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)


def precompile(problem: Problem) -> None:
    """Leaves the compiled code in PyTorch's cache on disk, where the timing process finds it."""
    _calls(problem, _draw(problem, 0), only=COMPILED)
    PLATFORMS[problem.device].rest()


def begin(problem: Problem) -> None:
    inputs, seeds = _draw(problem, 0), iter(range(1, 2**31))

    def refill() -> None:
        for buffer, values in zip(inputs, _draw(problem, next(seeds)), strict=True):
            buffer.copy_(values)

    _samplers[:] = [Sampler(PLATFORMS[problem.device], _calls(problem, inputs), refill)]


def sample() -> Round:
    return _samplers[0].round()


def end(device: str) -> None:
    _samplers.clear()
    PLATFORMS[device].shed()


def is_busy(device: str) -> bool:
    return PLATFORMS[device].is_busy()


@cache
def ceiling(device: str, precision: str | None) -> float | None:
    """The matmul rate in that precision or, with none, the copy bandwidth."""
    from skillcat_validators.platforms.ceilings import copy_bandwidth, matmul_rate

    platform = PLATFORMS[device]
    with contextlib.suppress(TimerError, RuntimeError):
        return matmul_rate(platform, precision) if precision else copy_bandwidth(platform)
    return None


def _draw(problem: Problem, seed: int) -> tuple["Tensor", ...]:
    from skillcat_kernels.inputs import draw_inputs

    return draw_inputs(problem.operation().signature, problem.shape, problem.device, seed)


def _calls(problem: Problem, inputs: tuple["Tensor", ...], only: str = "") -> dict[str, Call]:
    import torch

    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = problem.tf32
    operation = problem.operation()
    scalars = operation.signature.scalar_values(problem.shape)
    ways = {USUAL: operation.usual_way, **operation.other_ways, COMPILED: _compiled(problem)}
    calls: dict[str, Call] = {}
    for name in [only] if only else ways:
        call = partial(ways[name], *inputs, **named_by(ways[name], scalars))
        # Not each of these exists for every dtype, shape, GPU and build of PyTorch.
        with contextlib.suppress(Exception):
            call()
            calls[name] = call
    return calls


@cache
def _compiled(problem: Problem) -> Function:
    import torch
    import torch._dynamo.config

    # Every dtype and shape of a workload is another compilation of the same code.
    torch._dynamo.config.recompile_limit = torch._dynamo.config.accumulated_recompile_limit = 2**20
    operation = problem.operation()
    function = operation.to_compile or operation.usual_way
    # With a break in the graph, the time would be partly eager's under another name.
    if PLATFORMS[problem.device].interprets:
        return torch.compile(function, fullgraph=True, dynamic=False, backend="eager")
    # The choice among launch settings is not kept: one made on a shared GPU may be poor.
    return torch.compile(
        function,
        fullgraph=True,
        dynamic=False,
        options={"compile_threads": 1, "autotune_local_cache": False},
    )
