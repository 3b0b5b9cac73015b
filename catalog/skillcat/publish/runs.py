"""Which run speaks for a skill, and what it says."""

from collections.abc import Mapping, Sequence
from statistics import geometric_mean
from typing import Any

from skillcat.publish.links import Links
from skillcat_validators.status import STATUSES, coverage, outcome

Record = Mapping[str, Any]

# All but the raw samples, which would outweigh the rest of the document.
_ENTRY_KEYS = (
    *("source", "entry", "backend", "status", "reason", "workload", "dtype", "precision", "shape"),
    *("error", "median_us", "baseline_us", "speedup", "peak_fraction", "peak", "sanitizer"),
)


def run_summary(run: Record, digest: str) -> dict[str, Any]:
    return {
        **{key: run[key] for key in ("date", "gpu", "digest", "status")},
        "outcome": outcome(run["status"]),
        "stale": run["digest"] != digest,
    }


def leading_run(runs: Sequence[Record], digest: str, links: Links) -> dict[str, Any] | None:
    """The latest run of the listed files or, with none, the latest stale one."""
    if not runs:
        return None
    run = max(reversed(runs), key=lambda run: run["digest"] == digest)
    summary, counts = run_summary(run, digest), coverage(run["examples"])
    # A stale run's lines are those of another commit.
    entries = [_entry(entry, None if summary["stale"] else links) for entry in run["examples"]]
    return {
        **summary,
        **{key: run.get(key) for key in ("reason", "arch", "driver", "toolchain")},
        "coverage": {**counts._asdict(), "text": str(counts)},
        "examples": sorted(entries, key=lambda entry: STATUSES.index(entry["status"])),
    }


def _entry(entry: Record, links: Links | None) -> dict[str, Any]:
    file, _, line = entry["source"].rpartition(":")
    place = (file, int(line)) if file and line.isdecimal() else (entry["source"], None)
    return {
        **{key: entry.get(key) for key in _ENTRY_KEYS},
        "outcome": outcome(entry["status"]),
        "before": bool(entry.get("before")),
        "flags": (entry.get("timing") or {}).get("flags", []),
        "url": links and links.file(*place),
    }


def performance(run: Record | None) -> dict[str, Any] | None:
    """The speed-up over PyTorch that the leading run backs, if any."""
    if run is None or run["stale"]:
        return None
    speedups = [
        entry["speedup"]
        for entry in run["examples"]
        if entry["status"] == "verified"
        and entry["speedup"]
        and not (entry["before"] or entry["flags"])
    ]
    if not speedups:
        return None
    mean = float(f"{geometric_mean(speedups):.5g}")
    return {"speedup": mean, "entries": len(speedups), "gpu": run["gpu"]}
