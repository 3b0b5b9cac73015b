"""Decides which job starts next: skill after skill, each within its time limit."""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skillcat_validators.model.job import Arrived, Job, Result, SkillFiles

# The rest of a skill's time is kept for the examples under way, and for timing them.
SHARE_FOR_STARTING = 0.8
# What a job is taken to cost until it has ended. Otherwise a skill's first jobs could all start
# at once, and use its time several times over.
RESERVED_SECONDS = 60.0
# The end of a pass with a deadline is kept for timing: this share of it, up to so many seconds.
_CLOSING_SHARE, _MOST_CLOSING_SECONDS = 0.1, 60.0


@dataclass(frozen=True)
class Allowance:
    # For one skill on one model of GPU, added up over its jobs.
    skill_seconds: float = math.inf
    # For the whole pass, by the clock.
    pass_seconds: float = math.inf
    clock: Callable[[], float] = time.monotonic
    began: float = field(default_factory=time.monotonic)

    @property
    def is_closing(self) -> bool:
        """No check may start or go on, but what was verified may still be timed."""
        kept = min(_MOST_CLOSING_SECONDS, self.pass_seconds * _CLOSING_SHARE)
        return self.clock() - self.began >= self.pass_seconds - kept

    @property
    def is_over(self) -> bool:
        return self.clock() - self.began >= self.pass_seconds


@dataclass
class _Account:
    """Of one skill on one model of GPU."""

    waiting: deque[Job] = field(default_factory=deque)
    under_way: int = 0
    used: float = 0.0


class Schedule:
    def __init__(
        self,
        jobs: Sequence[Job],
        arrived: Arrived,
        allowance: Allowance | None = None,
        left_out: Callable[[list[Job]], None] = lambda jobs: None,
    ) -> None:
        """Jobs start in their order. `left_out` gets those of a skill whose time is used up."""
        self.ranks = {job: rank for rank, job in enumerate(jobs)}
        self.allowance = allowance or Allowance()
        # What each job that has ended used.
        self.seconds: dict[Job, float] = {}
        self._arrived, self._left_out = arrived, left_out
        self._accounts: dict[tuple[SkillFiles, str | None], _Account] = {}
        for job in jobs:
            self._account(job).waiting.append(job)

    def take(self, gpu: str | None) -> Job | None:
        """The next job for that model. With none now, there may be one once another has ended."""
        if self.allowance.is_closing:
            return None
        for (_, model), account in self._accounts.items():
            needed = account.used + (account.under_way + 1) * RESERVED_SECONDS
            fits = needed <= self.allowance.skill_seconds or not account.under_way
            if model == gpu and account.waiting and fits:
                account.under_way += 1
                return account.waiting.popleft()
        return None

    def finish(self, job: Job, result: Result, seconds: float) -> None:
        account = self._account(job)
        account.under_way -= 1
        account.used += seconds
        self.seconds[job] = seconds
        self._arrived(job, result)
        self._enforce_limit(account)

    def put_back(self, job: Job) -> None:
        """It was taken, and has no result."""
        account = self._account(job)
        account.under_way -= 1
        account.waiting.appendleft(job)
        self._enforce_limit(account)

    def _account(self, job: Job) -> _Account:
        return self._accounts.setdefault((job.skill_files, job.machine.gpu), _Account())

    def _enforce_limit(self, account: _Account) -> None:
        if account.waiting and account.used >= self.allowance.skill_seconds * SHARE_FOR_STARTING:
            jobs = list(account.waiting)
            account.waiting.clear()
            self._left_out(jobs)
