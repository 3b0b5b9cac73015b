"""The statuses of an example, and how they add up to a run's."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from skillcat_validators.model.failure import Failure

if TYPE_CHECKING:
    from skillcat_validators.model.run import Entry

# Worst first.
FAULTS = ("wrong", "self-check-failed", "memory-error", "crashed", "timeout", "compile-error")
# Strongest first.
EVIDENCE = ("verified", "self-checked", "limited", "ran", "compiled")
# The reason that a reader can most act on comes first.
NO_EVIDENCE = (
    "harness-error",
    "needs-package",
    "needs-hardware",
    "inconclusive",
    "not-run",
    "fragment",
    "no-kernels",
)
STATUSES = FAULTS + EVIDENCE + NO_EVIDENCE

NO_FREE_MEMORY = "The GPU had too little free memory."

_LAUNCHED = {"verified", "self-checked", "limited", "ran", "wrong", "self-check-failed"}


class Stop(Exception):
    """Ends an example's check with a status.

    `reason` is in our words and is stored. `detail` may quote the skill, so it is only printed.
    """

    def __init__(self, status: str, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.detail = detail
        self.failure: Failure | None = None


class Killed(Stop):
    """Its process got a signal that usually comes from outside, as when a machine shuts down."""


def overall(statuses: Iterable[str]) -> str:
    return min(statuses, key=STATUSES.index, default="no-kernels")


def outcome(status: str) -> Literal["pass", "fault", "none"]:
    """Whether a status is a `pass`, a `fault` or `none` of either."""
    return "fault" if status in FAULTS else "pass" if status in EVIDENCE else "none"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class Coverage(NamedTuple):
    ran: int
    whole: int
    excerpts: int

    def __str__(self) -> str:
        excerpts = counted(self.excerpts, "excerpt")
        if self.excerpts and not self.whole:
            return f"{excerpts}, and no whole example"
        text = f"{self.ran} of {counted(self.whole, 'example')} ran"
        return f"{text}, besides {excerpts}" if self.excerpts else text


def coverage(entries: Iterable["Entry"]) -> Coverage:
    """Count files and fences, each once however many entries it has."""
    by_source: dict[str, set[str]] = {}
    for entry in entries:
        by_source.setdefault(entry["source"], set()).add(entry["status"])
    excerpts = sum(statuses == {"fragment"} for statuses in by_source.values())
    ran = sum(bool(statuses & _LAUNCHED) for statuses in by_source.values())
    return Coverage(ran, len(by_source) - excerpts, excerpts)
