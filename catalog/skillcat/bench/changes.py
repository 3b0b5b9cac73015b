"""Finds the changes of speed that are the code's doing, and not the noise's."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import quantiles
from typing import NamedTuple

from skillcat_validators.model.run import Entry, Run

# Samples within a run agree far better than two runs do, so they cannot set the bar alone.
MIN_RATIO = 1.05
MIN_MICROSECONDS = 0.25
# How many earlier runs of unchanged files show how far that kernel's time wanders.
REPEATS = 5
_MIN_SAMPLES = 5
# These keep a kernel from being ranked against others, but its own times still compare.
_HARMLESS_FLAGS = frozenset({"host-bound", "smaller-shape"})


class Measurement(NamedTuple):
    run: Run
    # The entry's place in its run.
    example: int
    entry: Entry
    median_us: float
    samples_us: list[float]


@dataclass(frozen=True)
class Change:
    # The entry's place in its run.
    example: int
    regression: bool
    median_us: float
    earlier_median_us: float
    earlier_date: str
    earlier_digest: str


def speed_changes(run: Run, history: Sequence[Run]) -> list[Change]:
    """Each timing against the last one before it. The history may hold the run itself."""
    earlier: dict[tuple[object, ...], list[Measurement]] = {}
    for old in sorted(history, key=lambda each: each["date"]):
        for key, measurement in _timings(old):
            earlier.setdefault(key, []).append(measurement)
    changes = []
    for key, new in _timings(run):
        before = _made_before(new, earlier.get(key, []))
        if before and (slower := _is_slower(new, before)) is not None:
            last = before[-1]
            then = last.median_us, last.run["date"], last.run["digest"]
            changes.append(Change(new.example, slower, new.median_us, *then))
    return changes


def _timings(run: Run) -> Iterator[tuple[tuple[object, ...], Measurement]]:
    """Its sound timings, each with a key that is equal only where two can be compared."""
    seen: Counter[tuple[object, ...]] = Counter()
    for index, entry in enumerate(run["examples"]):
        # A fence's line moves with any edit above it, so its place among its like stands in.
        file, _, line = entry["source"].rpartition(":")
        name = (file if line.isdecimal() else entry["source"], entry.get("entry"))
        options = json.dumps(entry.get("options") or {}, sort_keys=True)
        what = (*name, entry["workload"], options, entry["dtype"])
        seen[what] += 1
        timing, median = entry.get("timing"), entry["median_us"]
        if not timing or not median or len(timing["samples_us"]) < _MIN_SAMPLES:
            continue
        if _HARMLESS_FLAGS.issuperset(timing["flags"]):
            how = (run["gpu"], run.get("harness"), timing["timer"], entry.get("precision"))
            key = (*what, seen[what], *how, *(entry["shape"] or ()))
            yield key, Measurement(run, index, entry, median, timing["samples_us"])


def _made_before(new: Measurement, measurements: Sequence[Measurement]) -> list[Measurement]:
    """A run carries over the entries that still hold, so one measurement can be in several."""
    distinct: dict[tuple[float, ...], Measurement] = {}
    for old in takewhile(lambda each: each.samples_us != new.samples_us, measurements):
        distinct.setdefault(tuple(old.samples_us), old)
    return list(distinct.values())


def _is_slower(new: Measurement, before: Sequence[Measurement]) -> bool | None:
    """None unless it stands clear of every recent repeat of the last version."""
    version = _version(before[-1].run)
    repeats = [old for old in before if _version(old.run) == version][-REPEATS:]
    if all(_clearly_slower(new, old) for old in repeats):
        return True
    return False if all(_clearly_slower(old, new) for old in repeats) else None


def _version(run: Run) -> tuple[object, ...]:
    return tuple(run.get(key) for key in ("digest", "declarations", "driver", "toolchain"))


def _clearly_slower(slow: Measurement, quick: Measurement) -> bool:
    if slow.median_us < max(quick.median_us * MIN_RATIO, quick.median_us + MIN_MICROSECONDS):
        return False
    if quantiles(slow.samples_us, n=4)[0] <= quantiles(quick.samples_us, n=4)[-1]:
        return False
    # A hot or power-capped card slows PyTorch too, which was timed in turn with the example.
    torches = {each.run.get("toolchain", {}).get("torch") for each in (slow, quick)}
    slow_lead, quick_lead = _lead_over_eager(slow), _lead_over_eager(quick)
    if len(torches) == 1 and slow_lead and quick_lead:
        return quick_lead >= slow_lead * MIN_RATIO
    return True


def _lead_over_eager(measurement: Measurement) -> float | None:
    """No other baseline is a yardstick: `torch.compile` may pick another kernel each time, and an
    author's own reference changes with their files."""
    entry = measurement.entry
    if entry.get("baseline") != "reference" and (eager_us := entry.get("eager_us")):
        return eager_us / measurement.median_us
    return entry["speedup"] if entry.get("baseline") in (None, "eager") else None
