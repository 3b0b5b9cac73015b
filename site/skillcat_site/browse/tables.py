"""Sorts timed kernels into tables, within each of which the times compare."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from skillcat_site.documents.runs import PastRun, RankedEntry
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import wording

_LIMITS = {"B/s": "Memory limit", "FLOP/s": "Compute limit"}
# The harness has timed kernels in the same way since this version, so their times share tables.
TIMED_ALIKE_FROM = 4
# Times nearer to each other than this differ by no more than two runs of one kernel do.
_LEVEL = 1.01


class Conditions(NamedTuple):
    """Times compare only where all of these are equal."""

    gpu: str
    dtype: str
    # Empty unless it is lower than the dtype's own, as TF32 is.
    precision: str
    shape: tuple[int, ...]
    # Empty for the workload's defaults.
    options: str
    # The version of an earlier harness that timed in another way, or 0.
    earlier_harness: int
    eager_only: bool
    # Its kernels cannot run the shape at which the workload is timed.
    is_smaller: bool


class Place(NamedTuple):
    skill: SkillDocument
    entry: RankedEntry
    median_us: float
    # Where a `limited` kernel holds, and where it does not.
    reason: str | None = None
    # Its verdict is from an earlier harness.
    is_earlier: bool = False

    @property
    def is_limited(self) -> bool:
        return self.entry["status"] != "verified"


class Line(NamedTuple):
    """A time to measure the kernels against."""

    kind: str
    name: str
    median_us: float


class Table(NamedTuple):
    conditions: Conditions
    # Every kernel: the verified ones, fastest first, and then the limited ones.
    kernels: list[Place]
    # The first of those for each skill.
    rows: list[Place]
    lines: list[Line]

    @property
    def ranked(self) -> list[Place]:
        return [] if self.conditions.is_smaller else [p for p in self.rows if not p.is_limited]

    @property
    def leaders(self) -> list[Place]:
        """The fastest, and those that are level with it."""
        ranked = self.ranked
        return [place for place in ranked if place.median_us <= ranked[0].median_us * _LEVEL]

    @property
    def shortest_us(self) -> float:
        """The time that fills a bar's whole width."""
        return min([row.median_us for row in self.rows] + [line.median_us for line in self.lines])


def tables_by_workload(skills: Iterable[SkillDocument]) -> dict[str, list[Table]]:
    """Each workload's, with the one that says the most first."""
    places: dict[tuple[str, Conditions], list[Place]] = defaultdict(list)
    for skill in skills:
        for run in skill["runs"]:
            for entry, is_smaller, reason in _timed(run):
                if entry["workload"] and entry["median_us"]:
                    place = Place(skill, entry, entry["median_us"], reason, run["earlier_harness"])
                    places[entry["workload"], _conditions(run, entry, is_smaller)].append(place)
    # So that, where all else is equal, every workload leads with the same GPU.
    usage = Counter(same.gpu for _, same in places)

    def prominence(table: Table) -> tuple[bool, int, float, int, int, str, Conditions]:
        same, ranked = table.conditions, len(table.ranked)
        harness, gpu = -(same.earlier_harness or math.inf), -usage[same.gpu]
        # A lone kernel is the fastest however slow it is, so any contest comes before it.
        return same.is_smaller, -min(ranked, 2), harness, -ranked, gpu, same.options, same

    tables: dict[str, list[Table]] = defaultdict(list)
    for (workload, same), found in places.items():
        tables[workload].append(_table(same, found))
    return {workload: sorted(each, key=prominence) for workload, each in tables.items()}


def _timed(run: PastRun) -> Iterator[tuple[RankedEntry, bool, str | None]]:
    yield from ((entry, False, None) for entry in run["entries"])
    yield from ((entry, entry["smaller_shape"], entry["reason"]) for entry in run["unranked"])


def _conditions(run: PastRun, entry: RankedEntry, is_smaller: bool) -> Conditions:
    dtype, precision = entry["dtype"] or "", entry["precision"] or ""
    is_apart = run["earlier_harness"] and run["harness"] < TIMED_ALIKE_FROM
    return Conditions(
        gpu=run["gpu"],
        dtype=dtype,
        precision="" if precision == dtype else precision,
        shape=tuple(entry["shape"] or ()),
        options=wording.options(entry["options"]),
        earlier_harness=run["harness"] if is_apart else 0,
        eager_only=run["eager_only"],
        is_smaller=is_smaller,
    )


def _table(same: Conditions, places: list[Place]) -> Table:
    places.sort(key=lambda place: (place.is_limited, place.median_us, place.skill["id"]))
    best: dict[str, Place] = {}
    for place in places:
        best.setdefault(place.skill["id"], place)
    return Table(same, places, list(best.values()), _lines(same, places))


def _lines(same: Conditions, places: list[Place]) -> list[Line]:
    """Slowest first. Each run measures these anew, so each is a median."""
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _, entry, median_us, *_ in places:
        eager, compiled = entry["eager_us"], entry["compiled_us"]
        if eager or (same.eager_only and not compiled):
            times["eager", "Eager PyTorch"].append(eager or median_us * entry["speedup"])
        if compiled:
            times["compiled", "torch.compile"].append(compiled)
        if not (eager or compiled or same.eager_only):
            times["eager", "PyTorch"].append(median_us * entry["speedup"])
        if share := entry["peak_fraction"]:
            unit = entry["peak"]["unit"] if entry["peak"] else ""
            times["ceiling", _LIMITS.get(unit, "Hardware limit")].append(median_us * share)
    lines = (Line(kind, name, median(each)) for (kind, name), each in times.items())
    return sorted((line for line in lines if line.median_us), key=lambda line: -line.median_us)
