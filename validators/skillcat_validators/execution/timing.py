"""Times an example beside its baselines. The caller holds the GPU alone."""

import contextlib
from collections.abc import Callable
from functools import partial

from skillcat_kernels import WORKLOADS
from skillcat_kernels.dtypes import DTYPES, TF32
from skillcat_kernels.signature import Shape
from skillcat_validators.execution.baseline_process import Problem
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.examination import Examination
from skillcat_validators.judging.figures import (
    COMPILED,
    EXAMPLE,
    REFERENCE,
    Work,
    backward_figures,
    check_conduct,
    with_figures,
)
from skillcat_validators.judging.verdict import Outcome
from skillcat_validators.model.example import Example
from skillcat_validators.model.observation import Case
from skillcat_validators.model.own_reference import Effort
from skillcat_validators.model.run import Backward, Entry
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import TimerError
from skillcat_validators.platforms.sampling import Round, until_stable

_NOT_COMPILED = (
    "torch.compile failed on the reference, or took too long, so it was timed only eagerly."
)
_NO_BACKWARD = "Its backward pass could not be repeated, and so was not timed."


def problem_of(example: Example, device: str, shape: Shape, precision: str | None) -> Problem:
    options = tuple(sorted(example.options.items()))
    return Problem(
        device, str(example.workload), str(example.dtype), options, shape, precision == TF32
    )


def time_example(examination: Examination, worker: Channel, entry: Entry, bench: Bench) -> Entry:
    """The entry with its figures, unless the last timed result was wrong. Raises `TimerError`."""
    assert bench.gpu is not None
    example, case, device = examination.example, examination.timed_case(), bench.gpu.device
    precision = str(entry["precision"])

    # A worker has no say in PyTorch's times for a workload.
    own_round = partial(
        _round, worker, {EXAMPLE} if example.workload else {EXAMPLE, REFERENCE, COMPILED}
    )
    # An autotuner that chose while the GPU was shared gets to choose again.
    examination.load(afresh=not example.guessed or "tune" in example.snippet.code)
    examination.expected(case)
    effort = worker.ask("warm_up", case=case, tf32=precision == TF32).get("effort")
    busy = bench.baselines.is_busy()
    with contextlib.ExitStack() as stack:
        rounds: list[Callable[[], Round]] = [own_round]
        if example.workload:
            problem = problem_of(example, device, case.shape, precision)
            rounds.insert(0, stack.enter_context(bench.baselines.timing(problem)))
        timings = until_stable(rounds, EXAMPLE)
    busy = busy or bench.baselines.is_busy()
    if examination.judge_last_result(case).outcome is Outcome.FAILED:
        return entry
    check_conduct(
        timings[EXAMPLE], is_model=bool(effort and effort.is_model and not example.workload)
    )
    limits = list(entry.get("limits") or ())
    work = None
    if example.workload:
        work = _work(example, case.shape, precision, bench)
    elif effort:
        work = _own_work(effort, precision, bench)
        limits += [_NOT_COMPILED] * (COMPILED not in timings)
    timed = with_figures(entry, timings, PLATFORMS[device].timer, work, bench.gpu, busy)
    if example.declared.times_backward and entry.get("gradients"):
        timed["backward"] = _time_backward(worker, case, precision)
        limits += [_NO_BACKWARD] * (timed["backward"] is None)
    return {**timed, "shape": list(examination.trials[-1].shape), "limits": limits}


def _round(worker: Channel, names: set[str]) -> Round:
    reply = worker.ask("sample")
    if "timings" not in reply:
        raise TimerError
    return {name: timing for name, timing in reply["timings"].items() if name in names}


def _time_backward(worker: Channel, case: Case, precision: str) -> Backward | None:
    """Only `catalog check` asks for this, and files nothing, so the worker may time PyTorch too."""
    try:
        worker.ask("warm_up_backward", case=case, tf32=precision == TF32)
        timings = until_stable([partial(_round, worker, {EXAMPLE, REFERENCE})], EXAMPLE)
        figures = backward_figures(timings)
    except Stop as stop:
        if stop.status == "memory-error":
            raise
        return None
    except (TimerError, ValueError):
        return None
    # A backward pass may fairly be left to PyTorch, but not to a stream that nobody waits for.
    return None if any(sample.unjoined for sample in timings[EXAMPLE].samples) else figures


def _own_work(effort: Effort, precision: str, bench: Bench) -> Work:
    """The limit that binds is the one that allows the longer time."""
    if effort.convolves and precision == "float32":
        precision = TF32
    bandwidth = bench.baselines.ceiling(None)
    is_known = precision == TF32 or (precision in DTYPES and DTYPES[precision].unit)
    rate = bench.baselines.ceiling(precision) if effort.flops and is_known else None
    if rate and bandwidth and effort.flops / rate > effort.bytes_moved / bandwidth:
        return Work(effort.bytes_moved, effort.flops, precision, True, rate, is_exact=False)
    return Work(effort.bytes_moved, 0, precision, True, bandwidth, is_exact=False)


def _work(example: Example, shape: Shape, precision: str, bench: Bench) -> Work:
    whole = WORKLOADS[str(example.workload)].operation(str(example.dtype), example.options)
    flops = whole.flops(shape)
    return Work(
        whole.signature.bytes_moved(shape),
        flops,
        precision,
        is_headline=shape == whole.shapes.headline,
        peak=bench.baselines.ceiling(precision if flops else None),
    )
