"""What a skill's earlier versions held, which its history rows and its listing no longer say."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from skillcat.base.atomic import write_together
from skillcat.formats.listing import Listing
from skillcat.formats.report import Report
from skillcat.formats.rows import HistoryRow, VersionRow
from skillcat.formats.values import SCHEMA
from skillcat.skill.files import File, digest_of
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.history import read_history

# Enough to tell that a file changed. The digest is what pins it.
_HASH_LENGTH = 16


class Version(NamedTuple):
    """A skill's files at one commit, and what one version of the rules found in them."""

    commit: str | None
    path: str | None
    digest: str
    rules: int
    capabilities: list[str]
    # The start of each one's SHA-256, by its path.
    files: dict[str, str]


def version_of(scored: Listing | Report, commit: str | None, path: str | None) -> Version:
    digest, risk = scored["digest"], scored["risk"]
    assert digest and risk["rules"], "Only a skill with a score has a version."
    files = {file["path"]: file["sha256"][:_HASH_LENGTH] for file in scored["files"]}
    return Version(commit, path, digest, risk["rules"], risk["capabilities"], files)


def listed_version(listing: Listing) -> Version:
    commit = listing["source"].get("commit")
    return version_of(listing, commit, listing["source"]["path"] if commit else None)


def sound_versions(listings: Iterable[Listing]) -> list[Version]:
    """Of listings that may have been edited by hand."""
    return [
        listed_version(listing)
        for listing in listings
        if digest_of(File(**file) for file in listing["files"]) == listing["digest"]
    ]


class Versions:
    """All that is on record of a skill's versions, the listed one included."""

    def __init__(self, rows: Iterable[VersionRow], listing: Listing) -> None:
        # By commit.
        self.paths: dict[str, str] = {}
        # By digest, and then by the version of the rules.
        self.capabilities = defaultdict[str, dict[int, list[str]]](dict)
        self.files: dict[str, dict[str, str]] = {}
        self._base: str | None = None
        for row in rows:
            self._read(row)
        self._note(listed := listed_version(listing))
        self.files[listed.digest] = listed.files

    def shared_rules(self, digest: str, other: str) -> set[int]:
        return self.capabilities[digest].keys() & self.capabilities[other].keys()

    def gaps(self, history: Sequence[HistoryRow]) -> list[HistoryRow]:
        """The rows of which their commits could tell more."""
        pairs = {(a["digest"], b["digest"]) for a, b in pairwise(history)}
        apart = {digest for pair in pairs if not self.shared_rules(*pair) for digest in pair}
        return [
            row
            for row in history
            if row["commit"]
            and (
                row["commit"] not in self.paths
                or row["digest"] not in self.files
                or row["digest"] in apart
            )
        ]

    def are_whole(self, history: Sequence[HistoryRow]) -> bool:
        scored = all(row["rules"] in self.capabilities[row["digest"]] for row in history)
        return scored and not self.gaps(history)

    def take(self, history: Sequence[HistoryRow], offered: Iterable[Version]) -> list[VersionRow]:
        """A row for each offered version that tells something new about a row of the history."""
        digests, commits = {row["digest"] for row in history}, {row["commit"] for row in history}
        rows = []
        for version in (each for each in offered if each.digest in digests):
            commit, path, digest, rules, capabilities, files = version
            is_placed = commit is None or commit not in commits or commit in self.paths
            if is_placed and rules in self.capabilities[digest] and digest in self.files:
                continue
            row = VersionRow(
                schema=SCHEMA,
                commit=commit,
                path=path,
                digest=digest,
                rules=rules,
                capabilities=capabilities,
            )
            if digest not in self.files:
                base = self.files[self._base] if self._base else {}
                paths = sorted(base.keys() | files.keys())
                row["base"] = self._base
                row["files"] = {at: files.get(at) for at in paths if base.get(at) != files.get(at)}
            self._read(row)
            rows.append(row)
        return rows

    def _read(self, row: VersionRow) -> None:
        digest, base = row["digest"], row.get("base")
        self._note(
            Version(row["commit"], row["path"], digest, row["rules"], row["capabilities"], {})
        )
        if "files" in row and (base is None or base in self.files):
            merged = {**(self.files[base] if base else {}), **row["files"]}
            self.files[digest] = {path: sha256 for path, sha256 in merged.items() if sha256}
            self._base = digest

    def _note(self, version: Version) -> None:
        if version.commit and version.path:
            self.paths[version.commit] = version.path
        self.capabilities[version.digest][version.rules] = version.capabilities


def versions_file(catalog: Catalog, skill_id: str) -> Path:
    return catalog.records_of(skill_id) / "versions.jsonl"


def read_versions(catalog: Catalog, skill_id: str) -> list[VersionRow]:
    return records.read_rows(VersionRow, versions_file(catalog, skill_id))


def with_versions(
    catalog: Catalog, listing: Listing, history: Sequence[HistoryRow], offered: Iterable[Version]
) -> dict[Path, bytes]:
    """The file as it is to be written, if they add anything to it."""
    rows = Versions(read_versions(catalog, listing["id"]), listing).take(history, offered)
    file = versions_file(catalog, listing["id"])
    return {file: records.with_rows(file, rows)} if rows else {}


def keep_versions(catalog: Catalog, listing: Listing, offered: Iterable[Version]) -> bool:
    """Whether they added anything. Needs the catalog's lock."""
    files = with_versions(catalog, listing, read_history(catalog, listing["id"]), offered)
    write_together(files)
    return bool(files)
