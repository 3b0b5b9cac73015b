"""NVIDIA GPUs."""

from collections.abc import Collection, Sequence
from pathlib import Path

from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.observation import Sample
from skillcat_validators.platforms.base import Call
from skillcat_validators.platforms.nvidia.driver import gpu_devices
from skillcat_validators.platforms.nvidia.sanitizer import find_sanitizer

_MOST_UNUSED_BYTES = 2**30


class Nvidia:
    device = "cuda"
    timer = "cupti"
    interprets = False

    def device_files(self, gpu: Gpu) -> list[Path]:
        return gpu_devices(gpu.device_file)

    def sanitizer(self) -> Path | None:
        return find_sanitizer()

    def wait(self) -> None:
        import torch

        torch.cuda.synchronize()

    def shed(self) -> None:
        import torch

        if torch.cuda.memory_reserved() - torch.cuda.memory_allocated() > _MOST_UNUSED_BYTES:
            torch.cuda.empty_cache()

    def rest(self) -> None:
        from skillcat_validators.platforms.nvidia import timer

        timer.rest()

    def sample(
        self, calls: Sequence[Call], times: int, refill: Call, own_kernels: Collection[str]
    ) -> list[Sample]:
        from skillcat_validators.platforms.nvidia import timer

        return timer.sample(calls, times, refill, own_kernels)

    def is_busy(self) -> bool:
        from skillcat_validators.platforms.nvidia import timer

        return timer.is_busy()


PLATFORM = Nvidia()
