"""A second worker, which compiles for many shapes at once what the first would one by one.

The two share only the compiler's cache, and nothing that this one does or says is judged.
"""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from skillcat_validators.execution.worker_process import WorkerConfig, WorkerProcess
from skillcat_validators.model.example import Example
from skillcat_validators.model.status import Stop


class Precompiler:
    def __init__(
        self, start: Callable[[WorkerConfig], WorkerProcess], setting: WorkerConfig
    ) -> None:
        self._closed = threading.Event()
        self._worker = start(replace(setting, cancelled=self._closed))
        self._worker.get_ready()
        self._asking = ThreadPoolExecutor(1)
        self._is_ready = False

    def compile(self, call: Example) -> None:
        """Returns at once."""
        if not self._closed.is_set():
            self._asking.submit(self._compile, call)

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._asking.shutdown(cancel_futures=True)
            self._worker.close()

    def _compile(self, call: Example) -> None:
        self._is_ready = self._is_ready or self._worker.wait_until_ready()
        with contextlib.suppress(Stop):
            self._worker.observe("compile_ahead", example=call)
