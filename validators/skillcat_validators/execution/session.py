"""Checks one file again and again on one device, with everything that is slow to start kept warm.

A worker is used for one check only, so that no version of the file can affect the next.
"""

import contextlib
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from skillcat_validators.backends import backend_of
from skillcat_validators.execution.baselines import Baselines
from skillcat_validators.execution.bench import Bench, Progress
from skillcat_validators.execution.entry_check import EntryCheck, Task
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.precompiler import Precompiler
from skillcat_validators.execution.worker_process import (
    WorkerConfig,
    WorkerProcess,
    show_neighbours,
)
from skillcat_validators.execution.workers import Workers
from skillcat_validators.model.example import Example
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Confinement, Result, SkillFiles
from skillcat_validators.model.machine import Machine
from skillcat_validators.platforms import PLATFORMS

# A cancelled check, the next one, and the compilation of a baseline for each.
_AT_ONCE = 4
# With fewer, a precompiler would only slow the worker down.
_CORES_TO_PRECOMPILE = 6


class _Spare:
    """A worker that imports its libraries while it waits for a file."""

    def __init__(self, like: Example, setting: WorkerConfig) -> None:
        self.kind = _kind(like)
        self.root = Path(tempfile.mkdtemp(prefix="skillcat-check-"))
        self.folder, self.scratch = self.root / "files", self.root / "scratch"
        (self.folder / like.snippet.file).parent.mkdir(parents=True)
        self.scratch.mkdir()
        self.setting = replace(setting, cancelled=threading.Event())
        start = partial(WorkerProcess, like, self.folder, self.scratch)
        self.worker = start(self.setting)
        self.worker.get_ready()
        self.precompiler = Precompiler(start, setting) if _can_precompile(like, setting) else None

    def discard(self) -> None:
        self.worker.close()
        self.clear_away()

    def clear_away(self) -> None:
        """All but its worker."""
        if self.precompiler:
            self.precompiler.close()
        shutil.rmtree(self.root, ignore_errors=True)


class Session:
    """Its methods are for the main thread: a sandbox ends with the thread that started it."""

    def __init__(
        self, gpu: Gpu | None, confinement: Confinement, compile_cache: Path | None, spares: int
    ) -> None:
        """With no GPU, kernels are interpreted. `spares` is how many workers wait for a save."""
        self._gpu, self._confinement, self._cache = gpu, confinement, compile_cache
        self._device = gpu.device if gpu else "cpu"
        self._wanted = spares
        self._spares: list[_Spare] = []
        self._running: dict[threading.Thread, threading.Event] = {}
        self._gate = Gate(_AT_ONCE)
        self._baselines = Baselines(self._device, self._gate, compilers=1)
        self._is_ready = threading.Event()
        os.environ["CUDA_VISIBLE_DEVICES"] = gpu.uuid if gpu else ""

    def close(self) -> None:
        self.cancel()
        self._is_ready.set()
        with self._baselines:
            for spare in self._spares:
                spare.discard()
        for thread in self._running:
            thread.join()

    def start(
        self,
        tasks: Sequence[Task],
        files: SkillFiles,
        machine: Machine,
        progress: Progress,
        done: Callable[[Result | Exception], None],
    ) -> None:
        """`progress` and `done` are called from another thread."""
        example = tasks[0].example
        devices = PLATFORMS[self._device].device_files(self._gpu) if self._gpu else []
        setting = WorkerConfig(
            machine.arch,
            self._device,
            self._confinement.sandboxed,
            self._confinement.limits,
            devices,
            compile_cache=self._cache,
        )
        spare = self._take(example, setting)
        files.unpack(spare.folder)
        show_neighbours(spare.scratch, (spare.folder / example.snippet.file).parent)
        bench = Bench(spare.setting, self._gate, self._gpu, self._baselines, progress)
        thread = threading.Thread(target=self._check, args=(tasks, spare, bench, done))
        self._running = {old: event for old, event in self._running.items() if old.is_alive()}
        self._running[thread] = spare.setting.cancelled
        thread.start()
        if not self._is_ready.is_set():
            _warm_up(self._device)
            progress.reached("judge")
            self._is_ready.set()
        self._spares += [_Spare(example, setting) for _ in range(self._wanted - len(self._spares))]

    def cancel(self) -> None:
        """Returns at once. What was under way ends by itself."""
        for cancelled in self._running.values():
            cancelled.set()

    def _take(self, example: Example, setting: WorkerConfig) -> _Spare:
        while self._spares:
            if (spare := self._spares.pop(0)).kind == _kind(example):
                return spare
            spare.discard()
        return _Spare(example, setting)

    def _check(
        self,
        tasks: Sequence[Task],
        spare: _Spare,
        bench: Bench,
        done: Callable[[Result | Exception], None],
    ) -> None:
        # The processes that it starts inherit this, so Ctrl-C reaches the main thread alone.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        waiting = [spare.worker]

        def next_worker() -> WorkerProcess:
            if waiting:
                return waiting.pop()
            return WorkerProcess(tasks[0].example, spare.folder, spare.scratch, spare.setting)

        outcome: Result | Exception
        try:
            if spare.worker.wait_until_ready():
                bench.progress.reached("worker")
            else:
                waiting.pop().close()
            self._is_ready.wait()
            workers = Workers(next_worker)
            checks = (
                EntryCheck(task, spare.folder, spare.scratch, bench, workers, spare.precompiler)
                for task in tasks
            )
            outcome = [checked for check in checks for checked in check.run()]
        except Exception as error:
            outcome = error
        done(outcome)
        for worker in waiting:
            worker.close()
        spare.clear_away()


def _can_precompile(example: Example, setting: WorkerConfig) -> bool:
    compiles = (example.backend, setting.device) == ("triton", "cuda") and example.guessed
    has_cores = len(os.sched_getaffinity(0)) >= _CORES_TO_PRECOMPILE
    return compiles and has_cores and setting.compile_cache is not None


def _kind(example: Example) -> object:
    return backend_of(example), Path(example.snippet.file).parent


def _warm_up(device: str) -> None:
    """The judge's imports, and the first use of the GPU. A failure shows again when judging."""
    with contextlib.suppress(Exception):
        from skillcat_validators.execution import assessment  # noqa: F401
        from skillcat_validators.judging.comparison import rehearse

        rehearse(device)
