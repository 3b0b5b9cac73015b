"""Spares a rebuild from checking and packing each untouched skill again.

An entry holds while the sizes and times of the skill's files and records do. No other checkout
can know those, so one that arrives through git is never used. Losing the entries costs only time.
"""

import hashlib
import json
import marshal
import time
from contextlib import suppress
from pathlib import Path

from skillcat.analysis.signatures.verification import library
from skillcat.base.atomic import write_atomically
from skillcat.base.cache import code_version
from skillcat.base.dates import today
from skillcat.base.file_states import FileState, file_states
from skillcat.formats.listing import Listing
from skillcat.skill.notices import files_above
from skillcat.store import stars
from skillcat.store.catalog import Catalog
from skillcat_site.documents.publication import PublishedSkill

# On some disks, two writes this close together get the same time.
_TICK_NS = 2_000_000_000


class SkillCache:
    """Make it before reading any skill that it is to keep."""

    def __init__(self, catalog: Catalog, site_url: str, folder: str = "published") -> None:
        self._catalog, self._folder = catalog, folder
        self._settled = time.time_ns() - _TICK_NS
        trust = sorted(catalog.signing_roots), library()
        settings = code_version(), catalog.owner, site_url, trust
        self._shared = hashlib.sha256(repr(settings).encode())

    def recall(self, skill_id: str) -> PublishedSkill | None:
        with suppress(OSError, EOFError, ValueError, TypeError):
            paths, key, content = self._file(skill_id).read_bytes().split(b"\n", 2)
            if key == self._key(skill_id, self._states(skill_id, json.loads(paths))):
                skill = PublishedSkill(*marshal.loads(content))
                if skill.document["signature"].get("expires", today()) >= today():
                    return skill
        return None

    def keep(self, listing: Listing, skill: PublishedSkill) -> None:
        paths = [str(self._catalog.files_of(listing))]
        if listing["source"]["type"] == "folder":
            paths += map(str, files_above(self._catalog.files_of(listing)))
        if repository := stars.github_repository(listing["source"]):
            paths.append(str(stars.stars_file(self._catalog, repository)))
        found = self._states(listing["id"], paths)
        # Else a file may have changed since it was read.
        if all(max(times) < self._settled for _, *times in found.values()):
            content = marshal.dumps(tuple(vars(skill).values()))
            parts = (json.dumps(paths).encode(), self._key(listing["id"], found), content)
            with suppress(OSError):
                write_atomically(self._file(listing["id"]), b"\n".join(parts), durable=False)

    def _file(self, skill_id: str) -> Path:
        return self._catalog.cache / f"{self._folder}/{skill_id}.bin"

    def _states(self, skill_id: str, paths: list[str]) -> dict[str, FileState]:
        return file_states([self._catalog.records_of(skill_id), *paths])

    def _key(self, skill_id: str, found: dict[str, FileState]) -> bytes:
        digest = self._shared.copy()
        digest.update(repr((skill_id, sorted(found.items()))).encode())
        return digest.hexdigest().encode()
