"""One worker at a time for a check: another is started when the last can answer no more."""

from collections.abc import Callable
from typing import Any, Self

from skillcat_validators.execution.channel import Channel
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import Stop


class Workers(Channel):
    def __init__(self, start: Callable[[], Channel]) -> None:
        self._start = start
        self._worker: Channel | None = None
        self.losses = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def observe(self, action: str, **arguments: Any) -> Reply:
        self._worker = self._worker or self._start()
        try:
            reply = self._worker.observe(action, **arguments)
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
