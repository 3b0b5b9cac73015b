"""Checks a file once, or after each save."""

import importlib.util
import queue
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from skillcat.base.errors import CatalogError
from skillcat.bench import cached_runs
from skillcat.bench.bench_pass import Finished
from skillcat.bench.changes import speed_changes
from skillcat.bench.details import detail_of
from skillcat.bench.fleet import sandbox_refusal
from skillcat.check import advice
from skillcat.check.compile_cache import compile_cache
from skillcat.check.entry import Unusable, tasks
from skillcat.check.request import Request
from skillcat.check.restating import for_a_user
from skillcat.check.sources import Sources, read_sources
from skillcat.formats.bench_output import Detail, Earlier
from skillcat_validators.execution.bench import Progress
from skillcat_validators.execution.entry_check import Task
from skillcat_validators.execution.plan import settle
from skillcat_validators.execution.session import Session
from skillcat_validators.execution.survey import Needs, survey
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.job import Checked, Confinement, Result
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.run import (
    HARNESS_VERSION,
    Conditions,
    Entry,
    Run,
    new_entry,
    new_run,
)
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.nvidia import driver

_POLL_SECONDS = 0.03
# With two, a save that follows another at once still finds one ready.
_SPARE_WORKERS = 2

# Is given a verdict that may yet be amended, and when each phase before it ended.
Announce = Callable[[Entry, Detail, dict[str, float]], None]


@dataclass(frozen=True)
class Outcome:
    finished: Finished
    exit_status: int
    # From the check's start to the end of each phase.
    seconds: dict[str, float]


@dataclass
class _Round(Progress):
    """One check. Its thread reports here, and is ignored once the file has been saved again."""

    sources: Sources
    started: float = field(default_factory=time.monotonic)
    seconds: dict[str, float] = field(default_factory=dict)
    news: queue.SimpleQueue[Checked | Result | Exception] = field(default_factory=queue.SimpleQueue)
    machine: Machine | None = None

    def reached(self, phase: str) -> None:
        self.seconds.setdefault(phase, round(time.monotonic() - self.started, 3))

    def judged(self, so_far: Checked) -> None:
        self.reached("verdict")
        self.news.put(so_far)


class Checker:
    def __init__(self, request: Request, confinement: Confinement, watching: bool) -> None:
        self._request, self._confinement, self._watching = request, confinement, watching
        self._gpu = None if request.on_cpu else next(iter(driver.find_gpus()), None)
        cache = compile_cache(request.kernel.file, confinement.sandboxed)
        self._session = Session(self._gpu, confinement, cache, _SPARE_WORKERS * watching)
        self._machines: dict[Needs, Machine] = {}
        self._sources = self._read()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def check(self, announce: Announce) -> Outcome | None:
        """None if a save has cancelled it."""
        this = _Round(self._sources)
        try:
            found = tasks(self._request, this.sources)
        except Unusable as stop:
            return replace(self._outcome(this, [self._stopped(stop)]), exit_status=advice.UNUSABLE)
        this.reached("reading")
        if obstacle := self._obstacle(this, found):
            return self._outcome(this, [obstacle])
        assert this.machine is not None
        self._session.start(found, this.sources.files, this.machine, this, this.news.put)
        while not (self._watching and this.sources.have_changed()):
            try:
                news = this.news.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(news, Exception):
                raise CatalogError(f"The check could not be made: {news}")
            if not isinstance(news, Checked):
                return self._outcome(this, [for_a_user(each) for each in news])
            so_far = for_a_user(news)
            announce(so_far.entry, self._detail(so_far, this.sources, 0), dict(this.seconds))
        self._session.cancel()
        return None

    def wait_for_save(self) -> None:
        """An editor may write a file in pieces, or move it away before it puts the new one."""
        while not self._sources.have_changed():
            time.sleep(_POLL_SECONDS)
        while True:
            self._sources = self._read()
            time.sleep(_POLL_SECONDS)
            if self._request.kernel.file.exists() and not self._sources.have_changed():
                return

    def _read(self) -> Sources:
        named = filter(None, (self._request.kernel, self._request.reference))
        return read_sources([each.file for each in named])

    def _obstacle(self, this: _Round, found: list[Task]) -> Checked | None:
        """What this machine lacks."""
        example = found[0].example
        if not (self._gpu or self._request.on_cpu):
            reason = (
                "No NVIDIA GPU was found. `--device cpu` checks Triton kernels without one, and "
                "`catalog doctor` says what this machine can do."
            )
            return Checked(new_entry(example, "needs-hardware", reason), "")
        if not importlib.util.find_spec("torch"):
            return Checked(new_entry(example, "needs-package", "PyTorch is not installed."), "")
        if refusal := sandbox_refusal(self._confinement):
            return Checked(new_entry(example, "not-run", refusal), "")
        needs = Needs.of([example])
        if needs not in self._machines or self._machines[needs].missing_modules:
            self._machines[needs] = survey(self._gpu or "cpu", needs)
        this.machine = self._machines[needs]
        settled = settle(example, this.machine)
        return Checked(settled, "") if settled else None

    def _stopped(self, stop: Stop) -> Checked:
        file, entry = self._request.kernel
        language = "python" if file.suffix.lower() == ".py" else "cuda"
        snippet = Snippet(self._sources.name_of(file), language, "")
        example = Example(snippet, "unknown", "kernels", entry, self._request.workload)
        return Checked(new_entry(example, stop.status, stop.reason), stop.detail)

    def _outcome(self, this: _Round, result: Result) -> Outcome:
        this.reached("end")
        file, entries = self._request.kernel.file, [each.entry for each in result]
        run = new_run(self._conditions(this), entries, None)
        history = cached_runs.history(file)
        details = {at: self._detail(each, this.sources, at) for at, each in enumerate(result)}
        for at, entry in enumerate(entries):
            if entry["backend"] != "unknown":
                details[at]["advice"] = list(
                    advice.advice(entry, result[at].failure, self._request)
                )
            if earlier := _earlier(entry, run, history):
                details[at]["earlier"] = earlier
        if "verdict" in this.seconds:
            cached_runs.extend_history(file, run)
        finished = Finished(run, list(details.values()), speed_changes(run, history), {})
        return Outcome(finished, advice.exit_status(entries), dict(this.seconds))

    def _detail(self, checked: Checked, sources: Sources, place: int) -> Detail:
        detail = detail_of(checked, place, sources.texts.get, sources.root)
        if checked.failure:
            detail["repeat"] = self._request.repeating(checked.entry["entry"], checked.failure)
        return detail

    def _conditions(self, this: _Round) -> Conditions:
        conditions = Conditions(
            skill=self._request.kernel.file.name,
            digest=this.sources.digest,
            harness=HARNESS_VERSION,
            gpu=self._gpu.name if self._gpu else None,
            sandbox="bubblewrap" if self._confinement.sandboxed else "none",
        )
        if machine := this.machine:
            parts = (machine.tools, *machine.toolchains.values())
            conditions |= {
                "device": machine.device,
                "arch": machine.arch,
                "driver": machine.driver,
                "toolchain": {name: x for part in parts for name, x in part.items() if x},
            }
        return conditions


def _earlier(entry: Entry, run: Run, history: list[Run]) -> Earlier | None:
    """The last check of that entry. Its time counts only if it is of the same work."""
    for old_run in reversed(history):
        for old in old_run["examples"]:
            is_same = (old_run["gpu"], old.get("entry")) == (run["gpu"], entry["entry"])
            if is_same and (old["dtype"] == entry["dtype"] or len(run["examples"]) == 1):
                keys = ("workload", "options", "dtype", "shape")
                is_alike = all(old.get(key) == entry.get(key) for key in keys)
                return Earlier(
                    status=old["status"],
                    date=old_run["date"],
                    median_us=old["median_us"] if is_alike else None,
                )
    return None
