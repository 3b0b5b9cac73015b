"""The interface of a platform. Importing one does not import PyTorch."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Protocol

from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.observation import Sample

Call = Callable[[], object]


class TimerError(Exception):
    pass


class Platform(Protocol):
    @property
    def device(self) -> str:
        """PyTorch's name for it."""

    @property
    def timer(self) -> str: ...

    @property
    def interprets(self) -> bool:
        """Whether kernels are only interpreted, which is too slow for a headline shape."""

    def device_files(self, gpu: Gpu) -> list[Path]:
        """Those that a sandbox must show."""

    def sanitizer(self) -> Path | None: ...

    def wait(self) -> None:
        """Return when all the work that was launched has ended."""

    def shed(self) -> None:
        """Give back unused memory if there is much of it, since other processes share it."""

    def rest(self) -> None:
        """Give back unused memory, and get the timer ready."""

    def sample(
        self, calls: Sequence[Call], times: int, refill: Call, own_kernels: Collection[str]
    ) -> list[Sample]:
        """Refill the inputs and time each call in turn, that many times. Raises `TimerError`."""

    def is_busy(self) -> bool:
        """Whether another process is using the device."""
