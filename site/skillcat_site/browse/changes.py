"""All that has happened in the catalog, latest first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from skillcat_site.documents.runs import PastRun
from skillcat_site.documents.skill import SkillDocument, Version
from skillcat_site.text import wording
from skillcat_site.text.verdicts import Tone, past_headline

_SECOND = timedelta(seconds=1)


class Change(NamedTuple):
    time: datetime
    skill: SkillDocument
    # Among the skill's changes, and for good: a feed reader knows an entry by it.
    key: str
    kind: str
    detail: str
    tone: Tone
    # The part of the skill's page that tells of it.
    anchor: str
    is_drop: bool = False

    @property
    def day(self) -> str:
        return self.time.date().isoformat()


def every_change(skills: Iterable[SkillDocument]) -> list[Change]:
    changes = [change for skill in skills for change in _distinct(_changes(skill))]
    # Where no time tells them apart, a drop must not be lost among a day's new listings.
    changes.sort(key=lambda change: (not change.is_drop, change.skill["id"].casefold()))
    return sorted(changes, key=lambda change: change.time, reverse=True)


def _distinct(changes: Iterable[Change]) -> Iterator[Change]:
    """A version can be undone and redone within a day."""
    seen: Counter[str] = Counter()
    for change in changes:
        seen[change.key] += 1
        yield change._replace(key=change.key + f"-{seen[change.key]}" * (seen[change.key] > 1))


def _changes(skill: SkillDocument) -> Iterator[Change]:
    history, time = skill["history"], None
    for at, row in enumerate(history):
        time = _time_of(history[at:], time, skill["runs"])
        before = history[at - 1] if at else None
        # Else new rules would bury the news under an entry for every skill.
        if not (before and row["ours"] and row["changed"] and row["score"] == before["score"]):
            yield _version(skill, row, before, time)
    scored = [row for row in history if row["scored"]]
    if scored and all(row["scored"] or row["changed"] for row in history):
        # It was listed with its past, so no row is of that day.
        listed, detail = scored[-1]["scored"] or "", f"score {scored[-1]['score']}"
        day, after = _parsed(listed), _SECOND * sum(row["date"] == listed for row in scored)
        yield Change(day + after, skill, "listed", "Listed", detail, "none", "")
    for run in skill["runs"]:
        yield _run(skill, run)


def _time_of(rows: list[Version], previous: datetime | None, runs: list[PastRun]) -> datetime:
    """A row has only a day. Within it, the first of `rows` follows the row before it, and each run
    of the files that it replaced."""
    day, later = _parsed(rows[0]["date"]), {row["digest"] for row in rows}
    earlier = [_parsed(run["date"]) for run in runs if run["digest"] not in later]
    same_day = (t + _SECOND for t in (previous, *earlier) if t and t.date() == day.date())
    return min(max(same_day, default=day), day.replace(hour=23, minute=59, second=59))


def _version(skill: SkillDocument, row: Version, before: Version | None, time: datetime) -> Change:
    score, causes = row["score"], row["changed"] or []
    detail, is_drop = f"score {score}", False
    # A version from before the skill was listed has the day on which it was scored.
    kind = "First version" if row["scored"] else "Listed"
    # A listing that follows its own past changed nothing, whatever later rules make of that past.
    if before and causes:
        kind = "Our rules changed" if row["ours"] else "New version"
        was, is_drop = before["score"], score < before["score"]
        detail = f"score still {score}" if score == was else f"score {was} → {score}"
        if score != was and "rules" in causes:
            detail += ", with the same files" if row["ours"] else ", but our rules changed too"
    key = f"history-{row['date']}-{wording.short_hash(row['digest'])}-{row['rules']}"
    anchor = "#history" if before else ""
    tone: Tone = "warn" if is_drop and not row["ours"] else "none"
    return Change(time, skill, key, kind, detail, tone, anchor, is_drop)


def _run(skill: SkillDocument, run: PastRun) -> Change:
    lead, notes, tone = past_headline(run)
    kind, detail = "Kernel check", wording.status_name(lead)
    # Where nothing ran, the GPU is only that of the machine that read the skill.
    if run["outcome"] != "none":
        kind, detail = "GPU run", f"{detail} on {wording.gpu_name(run['gpu'])}"
    if speed := run["performance"]:
        detail += f", {wording.speedup(speed)}"
    if notes := notes + ["an earlier version"] * run["stale"]:
        detail += f" ({'; '.join(notes)})"
    key = f"run-{run['date']}-{re.sub('[^A-Za-z0-9]+', '-', run['gpu'])}"
    return Change(_parsed(run["date"]), skill, key, kind, detail, tone, "#kernels")


def _parsed(date: str) -> datetime:
    """A record's time is in UTC. A run's need only look like a time to be accepted."""
    for text in (date, date[:10]):
        with suppress(ValueError):
            return datetime.fromisoformat(text).replace(tzinfo=UTC)
    return datetime.fromtimestamp(0, UTC)
