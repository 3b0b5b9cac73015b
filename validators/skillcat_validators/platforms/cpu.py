"""The CPU, on which Triton's interpreter runs kernels."""

import time
from collections.abc import Collection, Sequence
from pathlib import Path

from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.observation import Sample
from skillcat_validators.platforms.base import Call


class Cpu:
    device = "cpu"
    # Only where it stands in for a GPU is anything timed.
    timer = "wall-clock"
    interprets = True

    def device_files(self, gpu: Gpu) -> list[Path]:
        return []

    def sanitizer(self) -> Path | None:
        return None

    def wait(self) -> None:
        """Every call has ended when it returns."""

    def shed(self) -> None:
        """Memory goes back as it is freed."""

    def rest(self) -> None:
        """Its timer is always ready."""

    def sample(
        self, calls: Sequence[Call], times: int, refill: Call, own_kernels: Collection[str]
    ) -> list[Sample]:
        samples = []
        for _ in range(times):
            refill()
            for call in calls:
                start = time.perf_counter()
                call()
                samples.append(Sample((time.perf_counter() - start) * 1e6))
        return samples

    def is_busy(self) -> bool:
        return False


PLATFORM = Cpu()
