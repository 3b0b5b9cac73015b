"""Times an example beside its baselines. The caller holds the GPU alone."""

import contextlib

from skillcat_kernels import WORKLOADS
from skillcat_kernels.dtypes import TF32
from skillcat_kernels.signature import Shape
from skillcat_validators.execution.baseline_process import Problem
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.examination import Examination
from skillcat_validators.judging.figures import (
    EXAMPLE,
    REFERENCE,
    Work,
    check_conduct,
    with_figures,
)
from skillcat_validators.judging.verdict import Outcome
from skillcat_validators.model.example import Example
from skillcat_validators.model.run import Entry
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import TimerError
from skillcat_validators.platforms.sampling import Round, until_stable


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

    def own_round() -> Round:
        reply = worker.ask("sample")
        if "timings" not in reply:
            raise TimerError
        found = reply["timings"]
        # A worker has no say in PyTorch's times.
        return {name: found[name] for name in found.keys() & {EXAMPLE, REFERENCE}}

    # An autotuner that chose while the GPU was shared gets to choose again.
    examination.load(afresh=not example.guessed or "tune" in example.snippet.code)
    examination.expected(case)
    worker.ask("warm_up", case=case, tf32=precision == TF32)
    busy = bench.baselines.is_busy()
    with contextlib.ExitStack() as stack:
        rounds = [own_round]
        if example.workload:
            problem = problem_of(example, device, case.shape, precision)
            rounds.insert(0, stack.enter_context(bench.baselines.timing(problem)))
        timings = until_stable(rounds, EXAMPLE)
    busy = busy or bench.baselines.is_busy()
    if examination.judge_last_result(case).outcome is Outcome.FAILED:
        return entry
    check_conduct(timings[EXAMPLE])
    work = _work(example, case.shape, precision, bench)
    timed = with_figures(entry, timings, PLATFORMS[device].timer, work, bench.gpu, busy)
    return {**timed, "shape": list(examination.trials[-1].shape)}


def _work(example: Example, shape: Shape, precision: str, bench: Bench) -> Work | None:
    if example.workload is None:
        return None
    whole = WORKLOADS[example.workload].operation(str(example.dtype), example.options)
    flops = whole.flops(shape)
    return Work(
        whole.signature.bytes_moved(shape),
        flops,
        precision,
        is_headline=shape == whole.shapes.headline,
        peak=bench.baselines.ceiling(precision if flops else None),
    )
