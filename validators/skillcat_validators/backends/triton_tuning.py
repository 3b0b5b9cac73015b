"""Holds Triton's autotuner and its benchmarks to the worker's budget."""

import functools
import inspect
import math
from collections.abc import Callable
from typing import Any

from triton import testing
from triton.runtime import Autotuner

from skillcat_validators.backends.base import Context

# What the autotuner notes for a configuration that does not fit or build.
_FAILED = [math.inf] * 3
_MOST_MILLISECONDS = {"warmup": 2, "rep": 10}
_real_prune, _real_bench, _real_run = Autotuner.prune_configs, Autotuner._bench, Autotuner.run


def bound_autotuner(context: Context) -> None:
    is_timed = context.device == "cuda"

    def prune_configs(tuner: Any, *args: Any, **options: Any) -> Any:
        configs = list(_real_prune(tuner, *args, **options))
        name = tuner.base_fn.__name__
        tuner.bounded_search = context.tuning.search(name, len(configs), is_timed=is_timed)
        return configs

    def bench(tuner: Any, *args: Any, **options: Any) -> Any:
        if not is_timed:
            tuner.do_bench = _once
        # A subclass may choose its configurations in its own way.
        if (search := getattr(tuner, "bounded_search", None)) is None:
            return _real_bench(tuner, *args, **options)
        # One that is skipped ties with the last that was tried, and the first of a tie wins.
        if search.goes_on():
            timing = tuner.last_timing = _real_bench(tuner, *args, **options)
            search.record(worked=not (isinstance(timing, list) and timing == _FAILED))
        return tuner.last_timing

    def run(tuner: Any, *args: Any, **options: Any) -> Any:
        every, binding = tuner.configs, context.example.binding
        if binding and binding.configuration is not None and len(every) > 1:
            tuner.nargs = dict(zip(tuner.arg_names, args, strict=False))
            unlike = most_unlike([x for x in _real_prune(tuner, options) if x in every])
            if chosen := unlike[binding.configuration :][:1]:
                tuner.configs = chosen
                context.tuning.imposed = every.index(*chosen) + 1
        try:
            return _real_run(tuner, *args, **options)
        finally:
            tuner.configs = every

    Autotuner.prune_configs, Autotuner._bench, Autotuner.run = prune_configs, bench, run


def most_unlike(configs: list[Any]) -> list[Any]:
    """Few that between them have the least and the greatest value of each constant."""
    numbers = [{x for x in each.kwargs.items() if isinstance(x[1], int)} for each in configs]
    every = set().union(*numbers)
    wanted = {pick(x for x in every if x[0] == name) for name, _ in every for pick in (min, max)}
    found = []
    while wanted:
        place = max(range(len(configs)), key=lambda each: len(numbers[each] & wanted))
        found.append(configs[place])
        wanted -= numbers[place]
    return found if len(found) > 1 else []


def _once(call: Callable[[], None], **_: Any) -> list[float]:
    """Run it, as tuning would, so that a kernel that cannot be run twice still shows."""
    call()
    return [0.0] * 3


def bound_benchmarks(context: Context) -> None:
    """An author's sweep would hold a shared GPU for a minute, for figures that nobody reads."""
    for name in ("do_bench", "do_bench_cudagraph"):
        setattr(testing, name, _brief(inspect.unwrap(getattr(testing, name)), context))


def _brief(real: Callable[..., Any], context: Context) -> Callable[..., Any]:
    signature = inspect.signature(real)

    @functools.wraps(real)
    def benchmark(*args: Any, **options: Any) -> Any:
        if context.tuning.is_declared:
            return real(*args, **options)
        call = signature.bind(*args, **options)
        call.apply_defaults()
        for name in _MOST_MILLISECONDS.keys() & call.arguments:
            call.arguments[name] = min(call.arguments[name], _MOST_MILLISECONDS[name])
        return real(*call.args, **call.kwargs)

    return benchmark
