"""How the catalog asks a worker things."""

from abc import ABC, abstractmethod
from typing import Any

from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import FAULTS, NO_EVIDENCE, Stop


class Channel(ABC):
    @abstractmethod
    def observe(self, action: str, **arguments: Any) -> Reply:
        """The reply, which may report a failure. Raises `Stop` only if none comes."""

    @abstractmethod
    def allow(self, seconds: float | None = None) -> None:
        """Start the time limit afresh, or set a shorter one."""

    @abstractmethod
    def close(self) -> None: ...

    def ask(self, action: str, **arguments: Any) -> Reply:
        """The reply to a request that succeeded. Raises `Stop` otherwise."""
        reply = self.observe(action, **arguments)
        if "stop" in reply:
            raise reported_stop(reply)
        return reply


def reported_stop(reply: Reply) -> Stop:
    """A worker may report that something went wrong, but can never award itself a pass."""
    status, reason, detail = reply["stop"]
    return Stop(status if status in FAULTS + NO_EVIDENCE else "crashed", reason[:300], detail)
