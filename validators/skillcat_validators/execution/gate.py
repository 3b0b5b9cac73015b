"""Shares one GPU: many checks at once, or one timing alone."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

# How long an example waits to be timed before the checks are halted for it.
PATIENCE_SECONDS = 60.0
# So many for each check that may run, and they wait no longer.
_CROWD = 2
_POLL_SECONDS = 0.25


class Withdrawn(BaseException):
    """The job is no longer wanted. It is no `Exception`, so that it never becomes a status."""


@dataclass(eq=False)
class Ticket:
    """One job's place at the gate."""

    # The lowest goes first.
    rank: int = 0
    withdrawn: threading.Event = field(default_factory=threading.Event)
    # Spent checking and timing, without any wait.
    seconds: float = 0.0


class Gate:
    """Checks are let in until none is left, or until an example has waited long to be timed.
    Those under way then halt where they give way, and all that wait are timed, one by one."""

    def __init__(self, checks_at_once: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._slots, self._clock = checks_at_once, clock
        self._changed = threading.Condition()
        self._queued: list[Ticket] = []
        # A check that has halted keeps its slot, since its worker keeps its memory.
        self._checking: set[Ticket] = set()
        self._halted: set[Ticket] = set()
        # Those that are to be timed, each with the moment at which it came.
        self._waiting: dict[Ticket, float] = {}
        self._draining = self._timing = self._is_closed = False

    @contextmanager
    def checking(self, ticket: Ticket | None = None) -> Iterator[None]:
        """Raises `Withdrawn` once the gate is closed."""
        own = ticket or Ticket()
        with self._changed:
            self._queued.append(own)
            self._wait_for(lambda: self._is_closed or self._may_check(own))
            self._queued.remove(own)
            self._changed.notify_all()
            if self._is_closed:
                raise Withdrawn
            self._checking.add(own)
        try:
            with self._counted(own):
                yield
        finally:
            with self._changed:
                self._checking.remove(own)
                self._changed.notify_all()

    def give_way(self, ticket: Ticket) -> float:
        """For a job to call whenever it has nothing on the GPU. Returns how long it was halted."""
        began = self._clock()
        with self._changed:
            if ticket in self._checking and self._checks_must_halt():
                self._halted.add(ticket)
                self._changed.notify_all()
                self._wait_for(lambda: not self._checks_must_halt())
                self._halted.remove(ticket)
        halted = self._clock() - began
        ticket.seconds -= halted
        if ticket.withdrawn.is_set():
            raise Withdrawn
        return halted

    @contextmanager
    def timing(self, ticket: Ticket | None = None) -> Iterator[None]:
        own = ticket or Ticket()
        with self._changed:
            # With so many waiting, there is no room for new checks, and the cores would stand idle.
            is_crowded = len(self._waiting) + 1 == _CROWD * self._slots and not self._queued
            self._waiting[own] = self._clock() - PATIENCE_SECONDS * is_crowded
            self._wait_for(lambda: self._may_time(own))
            self._draining = self._timing = True
        try:
            with self._counted(own):
                yield
        finally:
            with self._changed:
                del self._waiting[own]
                self._timing = False
                self._draining = bool(self._waiting)
                self._changed.notify_all()

    def close(self) -> None:
        """Withdraw every check, now and from now on. What waits to be timed still will be."""
        with self._changed:
            self._is_closed = True
            for ticket in self._checking:
                ticket.withdrawn.set()
            self._changed.notify_all()

    @contextmanager
    def _counted(self, ticket: Ticket) -> Iterator[None]:
        began = self._clock()
        try:
            yield
        finally:
            ticket.seconds += self._clock() - began

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        # Time alone can make it true, and nobody announces that.
        while not condition():
            self._changed.wait(_POLL_SECONDS)

    def _may_check(self, ticket: Ticket) -> bool:
        has_room = len(self._checking) < self._slots
        return has_room and not self._checks_must_halt() and ticket is _first(self._queued)

    def _may_time(self, ticket: Ticket) -> bool:
        if self._timing or self._checking != self._halted or ticket is not _first(self._waiting):
            return False
        return self._checks_must_halt() or not (self._queued or self._checking)

    def _checks_must_halt(self) -> bool:
        """A program cannot give way while it runs, and the others must not stand idle for all of
        a long one. So they halt for a third of the time waited, and again at twice that time."""
        if self._draining or not self._waiting:
            return self._draining
        waited = (self._clock() - min(self._waiting.values())) / PATIENCE_SECONDS
        return waited >= 1 and math.log2(waited) % 1 < math.log2(4 / 3)


def _first(tickets: Iterable[Ticket]) -> Ticket:
    return min(tickets, key=lambda ticket: ticket.rank)
