"""The verdicts that differ between one run and the next on the same GPU."""

from collections import Counter

from skillcat.publish.projection import project
from skillcat.publish.skill import harness
from skillcat_site.documents.runs import Entry, RunChanges
from skillcat_site.text.examples import Example, examples_of
from skillcat_validators.model.run import Run


def run_changes(before: Run, run: Run) -> RunChanges:
    old, new = (examples_of(project(Entry, e) for e in each["examples"]) for each in (before, run))
    is_same = before["digest"] == run["digest"]
    then, now = (
        {example.source: example for example in each} if is_same else _by_identity(each)
        for each in (old, new)
    )
    return {
        "gpu": run["gpu"] or "",
        "digest": before["digest"],
        "harness": harness.harness_of(before) != harness.harness_of(run),
        "examples": [
            {
                "source": example.source,
                "name": example.title or None,
                "before": then[key].status,
                "after": example.status,
            }
            for key, example in now.items()
            if key in then and then[key].status != example.status
        ],
    }


def _by_identity(examples: list[Example]) -> dict[str, Example]:
    """An edit moves the fences below it, so a fence is known by its file and by what it defines.
    One that cannot be told from the others in that way is left out."""

    def identity(example: Example) -> str:
        file, _, line = example.source.rpartition(":")
        if not (file and line.isdecimal()):
            return example.source
        return "\0".join([file, *sorted(example.names)]) if example.names else ""

    counts = Counter(map(identity, examples))
    return {key: each for each in examples if (key := identity(each)) and counts[key] == 1}
