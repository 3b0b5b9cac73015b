"""What all the checks on one device share."""

from dataclasses import dataclass, field

from skillcat_validators.execution.baselines import Baselines
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Checked


class Progress:
    """Hears how far a check has come. This one does nothing with it."""

    def reached(self, phase: str) -> None:
        """That phase has just ended."""

    def judged(self, so_far: Checked) -> None:
        """A verdict that the later phases may still overturn."""


@dataclass(frozen=True)
class Bench:
    setting: WorkerConfig
    gate: Gate
    # With none, nothing is timed.
    gpu: Gpu | None
    baselines: Baselines
    progress: Progress = field(default_factory=Progress)
