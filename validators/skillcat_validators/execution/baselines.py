"""The GPU server's end of the processes that compile and time PyTorch's baselines.

One process times them all, so each is compiled once in a pass. Others compile ahead of it while
examples are being checked, which leaves it little to do while it has the GPU to itself.
"""

import contextlib
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Self, TypeVar

from skillcat_validators.execution import baseline_process
from skillcat_validators.execution.baseline_process import Problem
from skillcat_validators.execution.gate import Gate, Withdrawn
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.sampling import Round

_Answer = TypeVar("_Answer")


class Baselines:
    def __init__(self, device: str, gate: Gate, compilers: int) -> None:
        self._device, self._gate = device, gate
        self._timer = _pool(1)
        self._compilers = _pool(compilers) if compilers else None
        self._room = threading.Semaphore(compilers)
        self._prepared: set[Problem] = set()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # A pool that is shut down would wait for a compilation that nobody needs any more.
        for process in multiprocessing.active_children():
            process.kill()
        for pool in filter(None, (self._timer, self._compilers)):
            pool.shutdown(cancel_futures=True)

    def prepare(self, problem: Problem) -> None:
        """Start to compile it, if there are cores to spare."""
        with self._lock:
            if self._compilers is None or problem in self._prepared:
                return
            # The timing process does the first itself, and so gets its imports done.
            pool = self._compilers if self._prepared else self._timer
            self._prepared.add(problem)
        threading.Thread(target=self._precompile, args=(pool, problem), daemon=True).start()

    @contextlib.contextmanager
    def timing(self, problem: Problem) -> Iterator[Callable[[], Round]]:
        """Gives a function that takes a round of samples."""
        self._ask(baseline_process.begin, problem)
        try:
            yield lambda: self._ask(baseline_process.sample)
        finally:
            self._ask(baseline_process.end, self._device)

    def ceiling(self, precision: str | None) -> float | None:
        return self._ask(baseline_process.ceiling, self._device, precision)

    def is_busy(self) -> bool:
        return self._ask(baseline_process.is_busy, self._device)

    def _precompile(self, pool: ProcessPoolExecutor, problem: Problem) -> None:
        room = self._room if pool is self._compilers else contextlib.nullcontext()
        # It runs on the GPU, so it takes a turn like a check. A failure shows again when timing.
        with room, contextlib.suppress(Exception, Withdrawn), self._gate.checking():
            pool.submit(baseline_process.precompile, problem).result()

    def _ask(self, function: Callable[..., _Answer], *arguments: object) -> _Answer:
        try:
            return self._timer.submit(function, *arguments).result()
        except BrokenExecutor:
            self._timer = _pool(1)
            raise Stop("harness-error", "The process that times PyTorch died.") from None


def _pool(size: int) -> ProcessPoolExecutor:
    """Its processes start when they are first given work."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), baseline_process.start)
