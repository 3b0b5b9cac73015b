"""Which run speaks for a skill, and what it says."""

from collections.abc import Sequence
from statistics import geometric_mean
from typing import cast

from skillcat.publish.links import Links
from skillcat.publish.projection import project
from skillcat.publish.skill import harness
from skillcat.publish.skill.run_changes import run_changes
from skillcat.publish.skill.unranked import unranked_entries
from skillcat_site.documents.api import ApiCheck, MissingName
from skillcat_site.documents.runs import (
    Coverage,
    Entry,
    LeadingRun,
    PastRun,
    Performance,
    RankedEntry,
    Result,
    RunChanges,
    RunDetails,
    RunSummary,
)
from skillcat_site.text.examples import counts_of
from skillcat_validators.backends import BACKENDS
from skillcat_validators.languages.foreign import FOREIGN_TITLES
from skillcat_validators.model.api import ApiCheck as StoredApiCheck
from skillcat_validators.model.api import MissingName as StoredName
from skillcat_validators.model.run import Entry as StoredEntry
from skillcat_validators.model.run import Run
from skillcat_validators.model.status import STATUSES, coverage, outcome


def run_history(runs: Sequence[Run], digest: str) -> list[PastRun]:
    """Oldest first. Only the latest run of the listed files on each GPU has `entries`."""
    latest, previous = _latest(runs, digest), dict[str, Run]()

    def changes(run: Run) -> RunChanges | None:
        before, previous[_gpu(run)] = previous.get(_gpu(run)), run
        return run_changes(before, run) if before else None

    return [
        {
            **_summary(run, digest),
            "latest": (is_latest := latest.get(_gpu(run)) is run),
            "changes": changes(run),
            "performance": _mean(run),
            "entries": [
                project(RankedEntry, entry)
                for entry in run["examples"]
                if is_latest and _counts(entry)
            ],
            "unranked": unranked_entries(run) if is_latest else [],
        }
        for run in runs
    ]


def leading_run(runs: Sequence[Run], digest: str, links: Links) -> LeadingRun | None:
    """A run of the listed files or, with none, the latest stale one."""
    if not runs:
        return None
    run = describe_run(_leading(runs, digest), digest, links)
    run["examples"].sort(key=lambda entry: STATUSES.index(entry["status"]))
    return run


def describe_run(run: Run, digest: str, links: Links | None = None) -> LeadingRun:
    """With its entries in their own order."""
    summary, counts = _summary(run, digest), coverage(run["examples"])
    # A stale run's lines are those of another commit.
    to_lines = None if summary["stale"] else links
    return {
        **summary,
        **project(RunDetails, run),
        "harness_note": harness.note(run),
        "coverage": project(Coverage, counts._asdict() | {"text": str(counts)}),
        "examples": [_entry(entry, run, to_lines) for entry in run["examples"]],
        "api": [_api_check(check, to_lines) for check in run.get("api", ())],
    }


def performance(runs: Sequence[Run], digest: str) -> Performance | None:
    """The speed-up over PyTorch that the leading run backs, if any."""
    run = _leading(runs, digest) if runs else None
    return _mean(run) if run and run["digest"] == digest else None


def backends(run: LeadingRun | None) -> list[str]:
    return sorted({entry["backend"] for entry in run["examples"]}) if run else []


def backend_names(runs: Sequence[Run]) -> dict[str, str]:
    """A run may name a back end that this release lacks."""
    names = sorted({entry["backend"] for run in runs for entry in run["examples"]})
    titles = FOREIGN_TITLES | {name: backend.title for name, backend in BACKENDS.items()}
    return {name: titles.get(name, name) for name in names}


def _latest(runs: Sequence[Run], digest: str) -> dict[str, Run]:
    """For each GPU. A machine that still has an earlier harness displaces no newer verdict."""
    by_harness = sorted(runs, key=harness.currency)
    return {_gpu(run): run for run in by_harness if run["digest"] == digest}


def _leading(runs: Sequence[Run], digest: str) -> Run:
    """Of each GPU's latest run of these files, and of those by the newest harness: one with a
    fault, or else with a limited entry, or else a pass, or else the latest."""

    def weight(run: Run) -> tuple[int, bool, bool, bool]:
        result = outcome(run["status"])
        return harness.currency(run), result == "fault", bool(_limited(run)), result == "pass"

    latest = _latest(runs, digest)
    current = (run for run in reversed(runs) if latest.get(_gpu(run)) is run)
    return max(current, key=weight, default=runs[-1])


def _gpu(run: Run) -> str:
    """A run with no GPU is never filed, and so never published."""
    return run["gpu"] or ""


def _limited(run: Run) -> int:
    return sum(entry["status"] == "limited" for entry in run["examples"])


def _summary(run: Run, digest: str) -> RunSummary:
    counts = counts_of(project(Entry, entry) for entry in run["examples"])
    return {
        "date": run["date"],
        "gpu": _gpu(run),
        "digest": run["digest"],
        "status": run["status"],
        "outcome": outcome(run["status"]),
        "stale": run["digest"] != digest,
        "limited": _limited(run),
        "whole": sum(counts.values()) - counts.get("fragment", 0),
        "verified": counts.get("verified", 0),
        "counts": counts,
        "harness": harness.harness_of(run),
        **harness.marks(run),
    }


def _entry(entry: StoredEntry, run: Run, links: Links | None) -> Entry:
    file, _, number = entry["source"].rpartition(":")
    file, line = (file, int(number)) if file and number.isdecimal() else (entry["source"], None)
    timing, failed_itself = entry.get("timing"), entry["status"] == "self-check-failed"
    return {
        **project(Result, entry),
        "outcome": outcome(entry["status"]),
        "before": bool(entry.get("before")),
        "left_out": bool(entry.get("left_out")),
        "flags": _flags(entry),
        "wall_us": timing.get("wall_us") if timing else None,
        "baselines_us": timing.get("baselines_us") if timing else None,
        "counted": _counts(entry),
        "heading": None,
        "file": file,
        "line": line,
        "url": links.file(file, line) if links else None,
        **harness.marks(run),
        "verified_as_tf32": failed_itself and _is_verified_as_tf32(entry["source"], run),
    }


def _api_check(check: StoredApiCheck, links: Links | None) -> ApiCheck:
    def linked(names: Sequence[StoredName]) -> list[MissingName]:
        return [
            cast(MissingName, {**at, "url": links and links.file(at["file"], at["line"])})
            for at in names
        ]

    fates = {"unknown": linked(check["unknown"]), "removed": linked(check["removed"])}
    return project(ApiCheck, {**check, **fates})


def _flags(entry: StoredEntry) -> list[str]:
    return timing["flags"] if (timing := entry.get("timing")) else []


def _is_verified_as_tf32(source: str, run: Run) -> bool:
    same = (entry for entry in run["examples"] if entry["source"] == source)
    return any(each["status"] == "verified" and each.get("precision") == "tf32" for each in same)


def _counts(entry: StoredEntry) -> bool:
    """Whether its speed may speak for the skill."""
    sound = entry["status"] == "verified" and not (entry.get("before") or _flags(entry))
    return bool(sound and entry["speedup"] and entry.get("baseline") != "reference")


def _mean(run: Run) -> Performance | None:
    speedups = [each["speedup"] for each in run["examples"] if each["speedup"] and _counts(each)]
    if not speedups:
        return None
    return {
        "speedup": float(f"{geometric_mean(speedups):.5g}"),
        "entries": len(speedups),
        "gpu": _gpu(run),
        "lowest": min(speedups),
        "highest": max(speedups),
        **harness.marks(run),
    }
