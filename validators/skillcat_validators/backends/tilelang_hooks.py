"""Stand-ins for the parts of TileLang that need a GPU, and a bound on its autotuner."""

import functools
from typing import Any

import torch
from tilelang.autotuner import AutoTuner, tuner

from skillcat_validators.backends.machine_errors import machine_lack
from skillcat_validators.backends.tuning import Budget

# It compiles a batch of configurations side by side, and cannot be stopped within one.
_LARGEST_BATCH = 8


def unwritten_results(kernel: Any, *args: Any) -> Any:
    """What a call of the compiled kernel would return, with no values in it."""
    returned = kernel.adapter.result_idx
    given = [each for index, each in enumerate(kernel.params) if index not in returned]
    symbols = {
        str(symbol): size
        for parameter, value in zip(given, args, strict=True)
        for symbol, size in zip(parameter.shape, getattr(value, "shape", ()), strict=False)
    }
    results = [
        torch.empty(
            [symbols.get(str(size)) or int(size) for size in kernel.params[index].shape],
            dtype=kernel.params[index].torch_dtype(),
        )
        for index in returned
    ]
    return results[0] if len(results) == 1 else results


def tune_without_timing() -> None:
    """The first candidate that compiles wins."""

    def run(self: Any, *_: Any, **__: Any) -> Any:
        errors = []
        for config in _configs(self):
            try:
                return tuner.AutotuneResult(kernel=self.jit_compile(**config), config=config)
            except Exception as error:
                errors.append(error)
        raise errors[0]

    AutoTuner.run = run


def _configs(autotuner: Any) -> list[Any]:
    if not callable(autotuner.configs):
        return list(autotuner.configs)
    args, options = autotuner._kernel_parameters or ((), ())
    return list(autotuner.configs(*args, **dict(options)))


@functools.cache
def bound_tuning(budget: Budget) -> None:
    """Give it a few configurations at a time, while the budget lasts."""
    real_run = AutoTuner.run

    @functools.wraps(real_run)
    def run(self: Any, *args: Any, **options: Any) -> Any:
        configs = _configs(self)
        search = budget.search(getattr(self.fn, "__name__", ""), len(configs))
        results, errors = [], []
        while search.tried < len(configs) and search.goes_on():
            size = max(1, min(4 * search.tried, _LARGEST_BATCH, search.most - search.tried))
            self.configs = batch = configs[search.tried :][:size]
            try:
                results.append(real_run(self, *args, **options))
            except Exception as error:
                errors.append(error)
                # Unless all have failed, the error comes from the batch's first.
                all_failed = "Auto-tuning failed" in str(error)
                if not (all_failed or search.tried):
                    raise
                search.record(worked=False, count=len(batch) if all_failed else 1)
                continue
            finally:
                self.configs = configs
            # The caller has chosen a configuration itself.
            if results[-1].latency is None:
                return results[-1]
            search.record(worked=True, count=len(batch))
        if results:
            return min(results, key=lambda result: result.latency)
        if errors:
            raise errors[0]
        return real_run(self, *args, **options)

    AutoTuner.run = run


@functools.cache
def explain_failed_tuning(arch: str) -> None:
    """When every candidate fails, TileLang's error does not say why."""
    reporter, real_run = getattr(tuner, "TrialReporter", None), AutoTuner.run
    if reporter is None:
        return
    real_emit = reporter.emit
    failures: list[str] = []

    def emit(self: Any, *args: Any, **options: Any) -> None:
        if options.get("error") is not None:
            failures.append(str(options["error"]))
        real_emit(self, *args, **options)

    @functools.wraps(real_run)
    def run(*args: Any, **options: Any) -> Any:
        failures.clear()
        try:
            return real_run(*args, **options)
        except RuntimeError as error:
            lacks = [machine_lack(failure, arch) for failure in failures]
            # That candidate might have worked on another machine.
            if lack := next(filter(None, lacks), None):
                raise lack from error
            raise

    reporter.emit, AutoTuner.run = emit, run
