"""Has Triton's launches only fill its cache, many at once."""

import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import triton
from triton.runtime import Autotuner, JITFunction

_THREADS, _MOST_CONFIGURATIONS = 8, 4


class _Builder(ThreadPoolExecutor):
    def submit(self, compile_kernel: Callable[..., Any], /, *_: Any, **__: Any) -> Future[Any]:
        def build() -> Any:
            kernel = compile_kernel()
            # Some releases build a C module for each signature, which takes as long again.
            triton.runtime.driver.active.launcher_cls(kernel.src, kernel.metadata)
            return kernel

        return super().submit(build)


@contextlib.contextmanager
def compiling_only() -> Iterator[None]:
    """The code has seen launches that did nothing, so its process can judge nothing afterwards."""
    launch, tune = JITFunction.run, Autotuner.run

    def compile_kernel(kernel: Any, *args: Any, warmup: bool, **options: Any) -> Any:
        return launch(kernel, *args, warmup=True, **options)

    def compile_first(tuner: Any, *args: Any, **options: Any) -> None:
        for configuration in tuner.configs[:_MOST_CONFIGURATIONS]:
            tuner.fn.run(*args, **options, **configuration.all_kwargs())

    JITFunction.run, Autotuner.run = compile_kernel, compile_first
    try:
        with _Builder(_THREADS) as pool, triton.AsyncCompileMode(pool, ignore_errors=True):
            yield
    finally:
        JITFunction.run, Autotuner.run = launch, tune
