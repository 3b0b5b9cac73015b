"""What a row of a skill's history changed, and whose doing that was."""

from collections.abc import Iterator
from typing import NamedTuple

from skillcat_site.documents.runs import RunChanges
from skillcat_site.documents.skill import SkillDocument, Version
from skillcat_site.text import wording

# How many of a version's changed files a page names.
MOST_FILES = 50


class Step(NamedTuple):
    row: Version
    title: str
    notes: list[str]
    # From the row before.
    points: int


def steps(skill: SkillDocument) -> Iterator[Step]:
    """Oldest first."""
    rows = skill["history"]
    for before, row in zip([None, *rows], rows, strict=False):
        notes = [*_causes(row, before)] if before else []
        if day := row["scored"]:
            notes.append(f"Scored afterwards, on {day}, by version {row['rules']} of our rules.")
        yield Step(row, _title(row), notes, row["score"] - before["score"] if before else 0)


def _title(row: Version) -> str:
    if not row["changed"]:
        return "Earliest version found" if row["scored"] else "First listed"
    if "files" not in row["changed"]:
        return "We changed our rules"
    files = wording.count(len(row["files"]), "file") if row["files"] else "Its files"
    return f"{files} changed" + ", and so did our rules" * ("rules" in row["changed"])


def _causes(row: Version, before: Version) -> Iterator[str]:
    then, now = before["rules"], row["rules"]
    if row["ours"] and row["changed"]:
        yield f"The same files, under version {now} of the rules in place of {then}."
    elif row["ours"]:
        differs = ", so the difference is ours" * (row["score"] != before["score"])
        yield f"The same files, under the rules that we had then (version {now}){differs}."
    elif then != now:
        yield f"Our rules went from version {then} to {now}, so a change of score may be ours."
    if row["files"] is None:
        yield "Which files is not on record."
    found = row["capabilities"]
    if found and found["rules"] != now and (found["gained"] or found["lost"]):
        yield f"Capabilities are as version {found['rules']} of our rules finds them in both."


def capabilities(row: Version) -> list[tuple[str, list[str], str]]:
    """A label, the capabilities' ids and a tone, for those gained and for those lost."""
    if not (found := row["capabilities"]):
        return []
    labels = ("Gained", "Lost")
    if row["ours"]:
        labels = (
            ("Now found", "No longer found") if row["changed"] else ("Found then", "Missed then")
        )
    both = zip(labels, (found["gained"], found["lost"]), ("warn", "none"), strict=True)
    return [each for each in both if each[1]]


def verdicts_title(changes: RunChanges) -> str:
    title = f"{wording.count(len(changes['examples']), 'verdict')} changed"
    return f"{title} on {wording.gpu_name(changes['gpu'])}"


def verdicts_cause(changes: RunChanges, digest: str) -> str:
    """`digest` is that of the later run."""
    if changes["digest"] != digest:
        return "We changed our harness too, so the cause may be ours." * changes["harness"]
    return "The same files: we changed our harness." if changes["harness"] else "The same files."
