"""A skill's history, with what each row changed."""

from collections.abc import Sequence

from skillcat.formats.rows import HistoryRow
from skillcat.publish.links import Links
from skillcat.publish.projection import project
from skillcat.store.listed_skill import ListedSkill
from skillcat.store.versions import Versions
from skillcat_site.documents.runs import PastRun, RunChanges
from skillcat_site.documents.skill import (
    CapabilityChanges,
    Cause,
    FileChange,
    Scoring,
    Version,
)


def history(listed: ListedSkill, links: Links, runs: Sequence[PastRun]) -> list[Version]:
    known, rows = Versions(listed.versions, listed.listing), listed.history
    versions: list[Version] = []
    for before, row in zip([None, *rows], rows, strict=False):
        commit = row["commit"]
        # Without its path on record, only the top of a commit is sure to exist.
        path = known.paths.get(commit) if commit else None
        version: Version = {
            **project(Scoring, row),
            "changed": _changed(row, before) if before else None,
            "url": links.at(commit, path or ".").folder() if commit else None,
            "path": path,
            "ours": False,
            "files": None,
            "capabilities": None,
            "verdicts": None,
            "compare_url": None,
        }
        if before and before["digest"] == row["digest"]:
            version["ours"], version["files"] = before["rules"] != row["rules"], []
        elif before:
            version["files"] = files = _files(known, before, row, links)
            version["verdicts"] = _verdicts(runs, before, row)
            if commit and before["commit"]:
                first = files[0]["path"] if files and path else None
                version["compare_url"] = links.at(commit, path or ".").compare(
                    before["commit"], first
                )
        if before:
            version["capabilities"] = _capabilities(known, before, row)
        versions.append(version)
    return versions


def _changed(row: HistoryRow, before: HistoryRow) -> list[Cause]:
    """Tells a new version from a new judgement. Empty for a listing that follows its own past."""
    was_listed_earlier = "scored" not in row and row["date"] <= before.get("scored", "")
    if was_listed_earlier and row["digest"] == before["digest"]:
        return []
    causes: dict[Cause, bool] = {
        "files": row["digest"] != before["digest"],
        "rules": row["rules"] != before["rules"],
    }
    return [cause for cause, differs in causes.items() if differs]


def _files(
    known: Versions, before: HistoryRow, row: HistoryRow, links: Links
) -> list[FileChange] | None:
    old, new = known.files.get(before["digest"]), known.files.get(row["digest"])
    if old is None or new is None:
        return None

    def url(path: str) -> str | None:
        commit = (row if path in new else before)["commit"]
        folder = known.paths.get(commit) if commit else None
        return links.at(commit, folder).file(path) if commit and folder else None

    return [
        {
            "path": path,
            "change": "added" if path not in old else "changed" if path in new else "removed",
            "url": url(path),
        }
        for path in sorted(old.keys() | new.keys())
        if old.get(path) != new.get(path)
    ]


def _capabilities(known: Versions, before: HistoryRow, row: HistoryRow) -> CapabilityChanges | None:
    """Two sets of files are compared under one version of the rules, or else not at all: what we
    learnt to find in between is not the author's doing."""
    old, new = known.capabilities[before["digest"]], known.capabilities[row["digest"]]
    if before["digest"] == row["digest"]:
        then, now = before["rules"], row["rules"]
    else:
        shared = known.shared_rules(before["digest"], row["digest"])
        then = now = row["rules"] if row["rules"] in shared else max(shared, default=0)
    if then not in old or now not in new:
        return None
    return {
        "gained": [each for each in new[now] if each not in old[then]],
        "lost": [each for each in old[then] if each not in new[now]],
        "rules": now,
    }


def _verdicts(runs: Sequence[PastRun], before: HistoryRow, row: HistoryRow) -> RunChanges | None:
    """From a run of the one version to the next run on that GPU, if that was of the other."""
    found = [
        changes
        for run in runs
        if (changes := run["changes"])
        and (changes["digest"], run["digest"]) == (before["digest"], row["digest"])
    ]
    return max(found, key=lambda each: (not each["harness"], len(each["examples"])), default=None)
