"""Runs in the user's cache: to resume a pass, and to give a folder or a file a history."""

from contextlib import suppress
from pathlib import Path

from skillcat.base import cache
from skillcat.formats.checking import Mismatch, checked
from skillcat_validators.model.run import Run

_RUNS_OF_A_PATH = 20


def latest_runs(digest: str) -> list[Run]:
    """The last run of these files on each model of GPU, finished or not."""
    return _recall("latest-runs", digest)


def remember_latest(run: Run) -> None:
    # Not checked against the schema here: this is called after every example.
    kept = cache.recall("latest-runs", run["digest"])
    others = [
        each
        for each in (kept if isinstance(kept, list) else [])
        if isinstance(each, dict) and each.get("gpu") != run["gpu"]
    ]
    cache.remember("latest-runs", run["digest"], [*others, run])


def history(path: Path) -> list[Run]:
    return _recall("folder-runs", str(path.resolve()))


def extend_history(path: Path, run: Run) -> None:
    if run not in (earlier := history(path)):
        cache.remember("folder-runs", str(path.resolve()), [*earlier, run][-_RUNS_OF_A_PATH:])


def _recall(kind: str, key: str) -> list[Run]:
    kept, runs = cache.recall(kind, key), []
    for run in kept if isinstance(kept, list) else []:
        with suppress(Mismatch):
            runs.append(checked(run, Run))
    return runs
