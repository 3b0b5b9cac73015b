"""Measures the memory and the files of all this process's workers, from one thread.

Finding a worker's processes means reading about every process on the machine. If each check did so
for itself, they would all spend most of their time waiting for the interpreter's lock.
"""

import contextlib
import os
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from weakref import WeakSet

import psutil

from skillcat_validators.model.job import Limits

_PAUSE_SECONDS = 0.5


@dataclass(eq=False)
class Watched:
    pid: int
    scratch: Path
    limits: Limits
    # Its owner sets this while it waits for a reply, and a measurement clears it.
    is_active: bool = False
    # A sentence, once it has passed a limit.
    excess: str | None = None


_watched = WeakSet[Watched]()
_lock = threading.Lock()


def watch(pid: int, scratch: Path, limits: Limits) -> Watched:
    with _lock:
        _watched.add(found := Watched(pid, scratch, limits))
        _start(os.getpid())
    return found


@cache
def _start(process: int) -> None:
    """Once in each process, since a fork has none of its parent's threads."""
    threading.Thread(target=_patrol, daemon=True).start()


def _patrol() -> None:
    while True:
        time.sleep(_PAUSE_SECONDS)
        with _lock:
            active = [each for each in _watched if each.is_active]
        children: dict[int, list[psutil.Process]] = {}
        for process in psutil.process_iter(["ppid"]) if active else ():
            children.setdefault(process.info["ppid"], []).append(process)
        for each in active:
            each.is_active = False
            each.excess = each.excess or _excess(each, children)


def _excess(watched: Watched, children: dict[int, list[psutil.Process]]) -> str | None:
    limits = watched.limits
    family = [x for x in children.get(os.getpid(), ()) if x.pid == watched.pid]
    for process in family:
        family += children.pop(process.pid, ())
    # An address-space limit would stop CUDA, which reserves terabytes, so memory is watched.
    if sum(_resident_bytes(family)) > limits.memory_bytes:
        return f"It used more than {limits.memory_bytes >> 20} MiB of memory."
    try:
        if sum(_file_bytes(watched.scratch)) > limits.disk_bytes:
            return f"It wrote more than {limits.disk_bytes >> 20} MiB of files."
    except RecursionError:
        return "It nested its folders too deeply for their size to be measured."
    return None


def _resident_bytes(processes: list[psutil.Process]) -> Iterator[int]:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            yield process.memory_info().rss


def _file_bytes(folder: Path) -> Iterator[int]:
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(OSError):
                yield Path(parent, name).lstat().st_blocks * 512
