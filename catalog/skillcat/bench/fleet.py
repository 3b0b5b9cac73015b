"""Where jobs run: the interface, and this machine's own GPUs."""

from typing import Protocol

from skillcat.base.errors import CatalogError
from skillcat.base.terminal import complain
from skillcat_validators.execution.runner import run_jobs
from skillcat_validators.execution.sandbox import sandbox_problem
from skillcat_validators.execution.schedule import Schedule
from skillcat_validators.execution.survey import Needs, survey
from skillcat_validators.model.job import Confinement
from skillcat_validators.model.machine import Machine
from skillcat_validators.platforms.nvidia import driver


class Fleet(Protocol):
    # Whether a part of it failed, which it has said already.
    troubled: bool

    def machines(self, needs: Needs) -> list[Machine]:
        """One for each model of GPU. Every skill gets a run on each."""

    def run(self, schedule: Schedule) -> None:
        """Finish each job that it gives at most once, as its result comes, until its deadline."""


class LocalFleet:
    def __init__(self, confinement: Confinement, without_gpu: str | None) -> None:
        """`without_gpu` is `cpu`, or an architecture to compile for."""
        self.troubled = False
        self._confinement, self._without_gpu = confinement, without_gpu
        self._gpus = [] if without_gpu else driver.find_gpus()
        if not (self._gpus or without_gpu):
            raise CatalogError(
                "No NVIDIA GPU was found, so nothing was run or recorded. `--device cpu` and "
                "`--compile-only` need none; `catalog doctor` says what this machine can do."
            )

    def machines(self, needs: Needs) -> list[Machine]:
        if self._without_gpu:
            return [survey(self._without_gpu, needs)]
        return [survey(card, needs) for card in {card.name: card for card in self._gpus}.values()]

    def run(self, schedule: Schedule) -> None:
        if refusal := sandbox_refusal(self._confinement):
            raise CatalogError(refusal)
        run_jobs(schedule, self._gpus, self._confinement, self._lost)

    def _lost(self, message: str) -> None:
        self.troubled = True
        complain(f"{message} `catalog doctor` says what this machine can do.")


def sandbox_refusal(confinement: Confinement) -> str | None:
    if confinement.sandboxed and (problem := sandbox_problem()):
        return (
            f"No sandbox can start: {problem}. Install bubblewrap or, only for code that you "
            "trust, pass --no-sandbox."
        )
    return None
