"""Scores the versions that a skill had before it was listed, from its source's log."""

import posixpath
import time
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from skillcat.analysis.report import report_on
from skillcat.base.errors import CatalogError
from skillcat.formats.rows import HistoryRow
from skillcat.formats.values import today
from skillcat.skill.model import SKILL_FILE
from skillcat.sources.export import Snapshot, read_exported
from skillcat.sources.git import Repository
from skillcat.sources.moves import likeliest, match_move, name_in
from skillcat.store.history import history_row
from skillcat.store.versions import Version, version_of

# The newest are kept.
MAX_VERSIONS = 200


class _Commit(NamedTuple):
    id: str
    date: str
    # Every folder in or below which it changed a file.
    folders: set[str]
    # By git's letter, such as A for added and D for deleted: the folders of changed SKILL.md files.
    skills: defaultdict[str, set[str]]


class _Version(NamedTuple):
    date: str
    path: str
    snapshot: Snapshot


class Past:
    """The first-parent history of the skills at `paths` in a commit, followed through moves."""

    def __init__(self, repository: Repository, commit: str, paths: list[str]) -> None:
        self._repository = repository
        self._parent: Snapshot | None = None
        self._versions: dict[str, list[_Version]] = {path: [] for path in paths}
        # Where each skill lay at the commit in hand, and where it lies now.
        trails = {path: path for path in paths}
        log = _parse_log(repository.raw_log(commit))
        for each, parent in zip(log, [*log[1:], None], strict=True):
            for path in sorted(each.folders & trails.keys()):
                versions = self._versions[trails[path]]
                versions.append(_Version(each.date, path, Snapshot(repository, each.id, path)))
                if len(versions) == MAX_VERSIONS:
                    del trails[path]
                elif path in each.skills["A"]:
                    now = trails.pop(path)
                    if parent and (origin := self._origin(each, parent.id, versions[-1])):
                        trails.setdefault(origin, now)
        snapshots = [each.snapshot for versions in self._versions.values() for each in versions]
        repository.fetch_blobs(entry for snapshot in snapshots for entry in snapshot.entries)

    def folders(self, path: str) -> list[str]:
        """Wherever the skill has lain."""
        return [version.path for version in self._versions[path]]

    def scored(self, path: str, cache: Path) -> tuple[list[HistoryRow], list[Version]]:
        """Oldest first. The rows are marked with the day on which they were scored."""
        rows: list[HistoryRow] = []
        versions = []
        for date, folder, snapshot in reversed(self._versions[path]):
            try:
                snapshot.fetch([folder])
                with snapshot.exported(folder, cache) as exported:
                    report = report_on(read_exported(exported, folder))
            except CatalogError:
                # A version that is past the limits, or unsafe to write out, has no score.
                continue
            if report["risk"]["score"] is None or (rows and rows[-1]["digest"] == report["digest"]):
                continue
            rows.append(history_row(date, snapshot.commit, report) | {"scored": today()})
            versions.append(version_of(report, snapshot.commit, folder))
        return rows, versions

    def _origin(self, commit: _Commit, parent: str, version: _Version) -> str | None:
        """The folder, removed by the commit that added this one, from which the skill came."""
        if not (removed := commit.skills["D"]):
            return None
        text = version.snapshot.skill_texts([version.path]).get(version.path, b"")
        if self._parent is None or self._parent.commit != parent:
            self._parent = Snapshot(self._repository, parent, ".")
        candidates = self._parent.skill_texts(likeliest(version.path, removed))
        return match_move(name_in(text) or "", text, candidates)


def _parse_log(raw: bytes) -> list[_Commit]:
    commits: list[_Commit] = []
    fields = iter(raw.decode("utf-8", "surrogateescape").split("\0"))
    for field in filter(None, map(str.strip, fields)):
        if field.startswith(":"):
            commit, (folder, name) = commits[-1], posixpath.split(next(fields))
            if name.lower() == SKILL_FILE.lower():
                commit.skills[field[-1]].add(folder or ".")
            while (folder or ".") not in commit.folders:
                commit.folders.add(folder or ".")
                folder = posixpath.dirname(folder)
        else:
            commit_id, _, seconds = field.partition(" ")
            # A commit's date is whatever its author's clock said, and may lie in the future.
            when = datetime.fromtimestamp(min(int(seconds or 0), time.time()), UTC)
            commits.append(_Commit(commit_id, when.date().isoformat(), set(), defaultdict(set)))
    return commits
