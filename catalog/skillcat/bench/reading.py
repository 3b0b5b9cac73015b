"""Finds many skills' examples on all cores, since the GPUs are idle until that is done."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from skillcat_validators.execution.plan import Target

# Fewer are read sooner than a process starts.
FILES_FOR_A_PROCESS = 100


def read_ahead(targets: Sequence[Target]) -> list[Target]:
    """Equal targets, which may have done their reading already."""
    files = sum(len(each.files) for each in targets)
    processes = min(len(os.sched_getaffinity(0)), len(targets), files // FILES_FOR_A_PROCESS)
    if processes < 2:
        return list(targets)
    largest_first = sorted(range(len(targets)), key=lambda at: -len(targets[at].files))
    pool = ProcessPoolExecutor(
        processes, multiprocessing.get_context("spawn"), _start, gc.get_threshold()
    )
    try:
        reading = {at: pool.submit(_read, targets[at]) for at in largest_first}
        return [reading[at].result() for at in range(len(targets))]
    except BrokenExecutor:
        return list(targets)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(*threshold: int) -> None:
    # It ends at once and in silence at Ctrl-C, which its parent reports.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(*threshold)


def _read(target: Target) -> Target:
    """It keeps both answers, and takes them along when it is pickled."""
    _ = target.found, target.api_uses
    return target
