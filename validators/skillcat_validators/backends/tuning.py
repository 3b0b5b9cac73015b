"""The share of a worker's time that autotuners get, so that a long search ends in a verdict."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from time import monotonic

from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Limits

# For undeclared code: one search at a small shape, one at the headline shape, and all together.
SMALL_SECONDS, HEADLINE_SECONDS, TOTAL_SECONDS = 1.5, 10.0, 30.0


class Occasion(Enum):
    SMALL = auto()
    HEADLINE = auto()
    # The worker holds the GPU alone, and everyone else waits.
    TIMING = auto()


@dataclass(eq=False)
class Budget:
    worker_seconds: float = Limits.seconds
    is_declared: bool = False
    # On configurations that were tried after one had worked.
    spent: float = 0.0
    # The place among its author's of the configuration that the last call was held to.
    imposed: int | None = None
    _occasion: Occasion = Occasion.SMALL
    _entry: Hashable = None
    _shape: Hashable = None
    # How many configurations have been compiled, by entry, shape and kernel.
    _compiled: dict[Hashable, int] = field(default_factory=dict)
    # The latest search of each kernel, by entry.
    _latest: dict[Hashable, dict[str, "Search"]] = field(default_factory=dict)

    def expect(
        self, example: Example, shape: Hashable = None, occasion: Occasion = Occasion.SMALL
    ) -> None:
        """Say which call the next searches belong to."""
        self.is_declared = example.declaration is not None and example.kind != "program"
        self.imposed = None
        self._entry, self._shape, self._occasion = (example.entry, example.dtype), shape, occasion

    def search(self, kernel: str, total: int, *, is_timed: bool = True) -> "Search":
        """Where nothing can be timed, the first configuration that works is as good as any."""
        key = self._entry, self._shape, kernel
        compiled = self._compiled.get(key) if self._occasion is Occasion.TIMING else None
        seconds = self._seconds(compiled is not None) if is_timed else -math.inf
        found = Search(self, key, total, compiled or total, monotonic() + seconds)
        self._latest.setdefault(self._entry, {})[kernel] = found
        return found

    def cut_short(self) -> tuple[int, int] | None:
        """How many were tried of how many, where the entry's latest search was stopped."""
        latest = self._latest.get(self._entry, {}).values()
        return next(((each.tried, each.total) for each in latest if each.was_stopped), None)

    def note(self, key: Hashable, tried: int, seconds: float) -> None:
        self._compiled[key] = max(tried, self._compiled.get(key, 0))
        self.spent += seconds

    def _seconds(self, is_compiled: bool) -> float:
        if self.is_declared:
            return self.worker_seconds / 4
        if self._occasion is Occasion.TIMING:
            return HEADLINE_SECONDS if is_compiled else SMALL_SECONDS
        if self._occasion is Occasion.HEADLINE:
            return min(HEADLINE_SECONDS, TOTAL_SECONDS - self.spent)
        # The small shapes come first, and must leave the headline shape its share.
        return min(SMALL_SECONDS, TOTAL_SECONDS - HEADLINE_SECONDS - self.spent)


class Search:
    """One pass of an autotuner over its configurations, in their order."""

    def __init__(
        self, budget: Budget, key: Hashable, total: int, most: int, deadline: float
    ) -> None:
        self.total, self.tried, self.was_stopped = total, 0, False
        self.most = most
        self._budget, self._key, self._deadline = budget, key, deadline
        # When it last reported, if some configuration has worked.
        self._since: float | None = None

    def goes_on(self) -> bool:
        """Asked before each configuration. It always does until one has worked."""
        if self._since is not None and (self.tried >= self.most or monotonic() >= self._deadline):
            self.was_stopped = True
        return not self.was_stopped

    def record(self, *, worked: bool, count: int = 1) -> None:
        now = monotonic()
        self.tried += count
        self._budget.note(self._key, self.tried, 0 if self._since is None else now - self._since)
        if worked or self._since is not None:
            self._since = now
