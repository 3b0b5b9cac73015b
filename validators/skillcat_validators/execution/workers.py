"""One worker at a time for a check: another is started when the last can answer no more."""

import time
from collections.abc import Callable
from typing import Any, Self

from skillcat_validators.execution.channel import Channel
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import Stop


class Workers(Channel):
    def __init__(
        self, start: Callable[[], Channel], give_way: Callable[[], float] = lambda: 0.0
    ) -> None:
        """`give_way` is called before each request, and says how long it held that up."""
        self._start, self._give_way = start, give_way
        self._held_up = 0.0
        self._worker: Channel | None = None
        self.losses = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def clock(self) -> float:
        """It stands still while the check is held up for others."""
        return time.monotonic() - self._held_up

    def started(self) -> Channel:
        self._worker = self._worker or self._start()
        return self._worker

    def observe(self, action: str, **arguments: Any) -> Reply:
        self._held_up += self._give_way()
        try:
            reply = self.started().observe(action, **arguments)
        except Stop:
            self._lose()
            raise
        if reply.get("gpu_lost"):
            self._lose()
        return reply

    def allow(self, seconds: float | None = None) -> None:
        if self._worker:
            self._worker.allow(seconds)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _lose(self) -> None:
        self.losses += 1
        self.close()
