"""Works out what earlier versions held, for history rows that were written without it.

It reads the catalog's own git log, and then the commits that the rows name. A folder counts only
if it has the row's digest, so nothing is guessed.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from skillcat.analysis.report import report_on
from skillcat.base.atomic import write_atomically
from skillcat.base.errors import CatalogError
from skillcat.formats.listing import Listing
from skillcat.formats.rows import HistoryRow
from skillcat.sources.export import Snapshot, read_exported
from skillcat.sources.former_listings import former_listings
from skillcat.sources.git import Repository
from skillcat.sources.moves import snapshot_if_kept
from skillcat.sources.past import Past
from skillcat.store.catalog import Catalog
from skillcat.store.history import read_history
from skillcat.store.versions import (
    Version,
    Versions,
    keep_versions,
    read_versions,
    sound_versions,
    version_of,
)

# A commit, and a folder in it that may be the skill.
Candidate = tuple[Snapshot, str]


class Recovery:
    """Needs the catalog's lock."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._gaps: dict[str, list[HistoryRow]] = {}
        self.completed: set[str] = set()

    def recover_here(self, listing: Listing) -> bool:
        """Whether anything is left to ask of its source."""
        skill_id, catalog = listing["id"], self._catalog
        history = read_history(catalog, skill_id)
        if self._known(listing).are_whole(history) or self._was_sought(listing):
            return False
        if keep_versions(catalog, listing, sound_versions(former_listings(catalog, skill_id))):
            self.completed.add(skill_id)
        self._gaps[skill_id] = self._known(listing).gaps(history)
        if self._gaps[skill_id] and listing["source"]["type"] == "git":
            return True
        self._note_sought(listing)
        return False

    def fetch(self, url: str, listings: list[Listing]) -> dict[str, Callable[[], None]]:
        """What is left to do for each. It runs beside other fetches, so it changes no record."""
        repository = Repository(url, self._catalog.cache)
        pins: dict[str, list[str]] = {}
        for listing in listings:
            pins.setdefault(listing["source"]["commit"], []).append(listing["source"]["path"])
        pasts = {commit: Past(repository, commit, paths) for commit, paths in pins.items()}
        commits = {row["commit"] for each in listings for row in self._gaps[each["id"]]}
        snapshots = {each: snapshot_if_kept(repository, each) for each in commits if each}
        steps: dict[str, Callable[[], None]] = {}
        for listing in listings:
            path, past = listing["source"]["path"], pasts[listing["source"]["commit"]]
            folders = dict.fromkeys([path, *past.folders(path)])
            wanted = dict.fromkeys(
                (row["commit"], row["digest"]) for row in self._gaps[listing["id"]]
            )
            candidates = {
                (snapshot, folder): digest
                for commit, digest in wanted
                if commit and (snapshot := snapshots[commit])
                for folder in sorted(folders.keys() & snapshot.skill_paths())
            }
            for snapshot, folder in candidates:
                snapshot.fetch([folder])
            steps[listing["id"]] = partial(self._file, listing, candidates)
        return steps

    def _file(self, listing: Listing, candidates: dict[Candidate, str]) -> None:
        if keep_versions(self._catalog, listing, list(self._matching(candidates))):
            self.completed.add(listing["id"])
        self._note_sought(listing)

    def _matching(self, candidates: dict[Candidate, str]) -> Iterator[Version]:
        for (snapshot, folder), digest in candidates.items():
            # A folder that is past the limits, or unsafe to write out, was never scored.
            with suppress(CatalogError), snapshot.exported(folder, self._catalog.scratch) as files:
                if (skill := read_exported(files, folder)).digest == digest:
                    yield version_of(report_on(skill), snapshot.commit, folder)

    def _known(self, listing: Listing) -> Versions:
        return Versions(read_versions(self._catalog, listing["id"]), listing)

    # What is gone for good must not be looked for again by every sync.

    def _was_sought(self, listing: Listing) -> bool:
        with suppress(OSError):
            return (self._catalog.cache / "sought" / listing["id"]).read_bytes() == self._state(
                listing
            )
        return False

    def _note_sought(self, listing: Listing) -> None:
        file = self._catalog.cache / "sought" / listing["id"]
        write_atomically(file, self._state(listing), durable=False)

    def _state(self, listing: Listing) -> bytes:
        rows = (read(self._catalog, listing["id"]) for read in (read_history, read_versions))
        return hashlib.sha256(repr([*rows]).encode()).digest()
