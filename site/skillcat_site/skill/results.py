"""A skill's runs, arranged for its page."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillcat_site.documents.runs import LeadingRun, PastRun
from skillcat_site.text.examples import Example, examples_of, tally, whole_examples

_MOST_ALIKE = 10


class Results(NamedTuple):
    examples: list[Example]
    excerpts: list[Example]
    # How many of the examples have each status, in their order.
    tally: dict[str, int]
    # Each example is either one of these rows, or among many that were not run for one reason.
    rows: list[Example]
    not_run: dict[str, list[Example]]


def arrange(run: LeadingRun | None) -> Results:
    entries = sorted(run["examples"] if run else (), key=lambda e: (e["file"], e["line"] or 0))
    examples = whole_examples(entries)
    excerpts = [each for each in examples_of(entries) if each.status == "fragment"]
    alike: dict[str, list[Example]] = defaultdict(list)
    for each in examples:
        if all(entry["status"] == "not-run" for entry in each.entries):
            alike[each.entries[0]["reason"] or ""].append(each)
    not_run = {reason: found for reason, found in alike.items() if len(found) > _MOST_ALIKE}
    folded = {each.source for found in not_run.values() for each in found}
    rows = [each for each in examples if each.source not in folded]
    return Results(examples, excerpts, tally(examples), rows, not_run)


def runs_by_gpu(runs: Sequence[PastRun]) -> dict[str, list[PastRun]]:
    """Empty unless there is a history to show: a speed, or more than one run."""
    grouped: dict[str, list[PastRun]] = defaultdict(list)
    for run in runs:
        grouped[run["gpu"]].append(run)
    return grouped if len(runs) > 1 or any(run["performance"] for run in runs) else {}
