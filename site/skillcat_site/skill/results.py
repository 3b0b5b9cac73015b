"""A skill's runs, arranged for its page."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillcat_site.documents.runs import LeadingRun, PastRun
from skillcat_site.text.examples import Example, examples_of, tally, whole_examples


class Results(NamedTuple):
    examples: list[Example]
    excerpts: list[Example]
    # How many of the examples have each status, in their order.
    tally: dict[str, int]


def arrange(run: LeadingRun | None) -> Results:
    entries = sorted(run["examples"] if run else (), key=lambda e: (e["file"], e["line"] or 0))
    examples = whole_examples(entries)
    excerpts = [each for each in examples_of(entries) if each.status == "fragment"]
    return Results(examples, excerpts, tally(examples))


def runs_by_gpu(runs: Sequence[PastRun]) -> dict[str, list[PastRun]]:
    """Empty unless there is a history to show: a speed, or more than one run."""
    grouped: dict[str, list[PastRun]] = defaultdict(list)
    for run in runs:
        grouped[run["gpu"]].append(run)
    return grouped if len(runs) > 1 or any(run["performance"] for run in runs) else {}
