"""Lists a skill at its present content."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from skillcat.analysis.report import add_signature
from skillcat.analysis.signatures.trust import signature_of
from skillcat.base.errors import CatalogError
from skillcat.base.terminal import warn
from skillcat.formats.listing import Listing, Source
from skillcat.formats.rows import HistoryRow
from skillcat.formats.values import today
from skillcat.skill.agents import agents_that_load
from skillcat.skill.license import license_of
from skillcat.skill.model import Skill, read_skill, with_submodules
from skillcat.skill.notices import Notice, notices_above
from skillcat.skill.omissions import omissions_of
from skillcat.sources.address import name_of, owner_of
from skillcat.sources.cloning import doubts, refuse_ignored
from skillcat.sources.export import Snapshot, read_exported
from skillcat.store.catalog import Catalog
from skillcat.store.history import read_history
from skillcat.store.leniency import listed_report
from skillcat.store.listing import (
    differs,
    file_listing,
    make_listing,
    offer_schema,
    require_loadable,
)
from skillcat.store.notices import keep_notices
from skillcat.store.register import Register


class Change(NamedTuple):
    listing: Listing
    before: Listing | None


@dataclass
class Pinner:
    """Needs the catalog's lock."""

    catalog: Catalog
    # For what is pinned, in place of what its listing has.
    summary: str | None = None
    category: str | None = None
    tags: list[str] | None = None
    # Whether a skill may come to omit what most agents need. A person decides that, with `add`.
    takes_omissions: bool = False

    def __post_init__(self) -> None:
        self.register = Register(self.catalog)
        self._has_schema = False

    def pin_folder(self, folder: Path, moved: Listing | None = None) -> Change:
        """`moved` is the listing that the skill had somewhere else."""
        path = self.catalog.path_to(folder)
        if self.catalog.root.resolve().is_relative_to(folder.resolve()):
            raise CatalogError(
                f"{path} holds the catalog itself. Keep the two in separate folders."
            )
        source = Source(type="folder", path=path)
        skill, before = read_skill(folder, own=True), moved or self.register.at(source)
        refuse_ignored(self.catalog, skill)
        for doubt in doubts(skill, path):
            warn(doubt)
        if before and sys.platform == "win32":
            skill = _with_run_bits(skill, _runnable_in(before))
        return self.file(self._listed(skill, source, notices_above(folder), before))

    def pin_git(
        self,
        snapshot: Snapshot,
        ref: str | None,
        path: str,
        moved: Listing | None = None,
        past: Sequence[HistoryRow] = (),
    ) -> Change:
        url, commit = snapshot.url, snapshot.commit
        source = Source(type="git", url=url, ref=ref, commit=commit, path=path)
        with snapshot.exported(path, self.catalog.scratch) as folder:
            skill = _as_committed(folder, snapshot, path)
            change = self._listed(skill, source, snapshot.notices_of(path), moved)
            return self._file_with(folder, change, past)

    def restore_git(self, snapshot: Snapshot, listing: Listing) -> Change:
        """Bring back the files that were listed."""
        path = listing["source"]["path"]
        with snapshot.exported(path, self.catalog.scratch) as folder:
            skill = _as_committed(folder, snapshot, path)
            if skill.digest != listing["digest"]:
                raise CatalogError(
                    f"{path} at {snapshot.commit[:12]} does not have the listed digest. "
                    "Restore the listing from git, or list the skill again with `catalog add`."
                )
            return self._file_with(
                folder, self._relisted(skill, listing, snapshot.notices_of(path))
            )

    def reworked(self, skill: Skill, before: Listing, notices: list[Notice]) -> Change:
        """From the pinned files, which say nothing of what the source holds today."""
        if before["source"]["type"] == "git" or sys.platform == "win32":
            skill = _with_run_bits(skill, _runnable_in(before))
        return self._relisted(skill, before, notices)

    def _relisted(self, skill: Skill, before: Listing, notices: list[Notice]) -> Change:
        listing = self._listed(skill, before["source"], notices, before).listing
        if "unavailable" in before:
            listing["unavailable"] = before["unavailable"]
        return Change(listing if differs(listing, before) else before, before)

    def mark_checked(self, before: Listing, *, available: bool) -> Change:
        """The source was asked today, and has the listed files or no such skill."""
        listing = before | {"checked": today()}
        if available:
            listing.pop("unavailable", None)
        else:
            listing.setdefault("unavailable", today())
        return self.file(Change(listing, before))

    def file(self, change: Change, past: Sequence[HistoryRow] = ()) -> Change:
        if change.listing != change.before and not self._has_schema:
            offer_schema(self.catalog)
            self._has_schema = True
        file_listing(self.catalog, *change, past)
        self.register.put(change.listing)
        return change

    def _listed(
        self, skill: Skill, source: Source, notices: list[Notice], moved: Listing | None
    ) -> Change:
        before = moved or self.register.at(source)
        omits = omissions_of(skill) if self._may_omit(skill, source, before) else []
        report = listed_report(skill, omits)
        recorded = before.get("signature") if before and before["digest"] == skill.digest else None
        add_signature(report, signature_of(skill, self.catalog.signing_roots, recorded))
        require_loadable(report, source["path"])
        if before:
            skill_id = before["id"]
        else:
            owner = owner_of(source["url"]) if "url" in source else self.catalog.owner
            skill_id = self.register.choose_id(owner, report["name"] or "", source)
            before = self.register.listings.get(skill_id)
        report["license"] = report["license"] or license_of(notices)
        kept = keep_notices(self.catalog, notices) if source["type"] == "git" else None
        listing = make_listing(skill_id, source, report, kept, before, omits)
        listing["summary"] = self.summary or listing["summary"]
        listing["category"] = self.category or listing["category"]
        listing["tags"] = self.tags or listing["tags"]
        return Change(listing, before)

    def _may_omit(self, skill: Skill, source: Source, before: Listing | None) -> bool:
        """A catalog's own skill may not, since its author is at hand."""
        had = before.get("omits", []) if before else []
        is_no_worse = len(agents_that_load(omissions_of(skill))) >= len(agents_that_load(had))
        return source["type"] == "git" and (self.takes_omissions or is_no_worse)

    def _file_with(self, exported: Path, change: Change, past: Sequence[HistoryRow] = ()) -> Change:
        """The cache never holds one version while the listing names another."""
        if any("scored" in row for row in read_history(self.catalog, change.listing["id"])):
            past = ()
        cached = self.catalog.files_of(change.listing)
        cached.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(cached):
            cached.rename(exported.with_name("replaced"))
        self.file(change, past)
        exported.rename(cached)
        return change


def _as_committed(exported: Path, snapshot: Snapshot, path: str) -> Skill:
    skill = _with_run_bits(read_exported(exported, path), snapshot.runnable(path))
    if path == "." and not skill.name:
        skill = replace(skill, folder_name=name_of(snapshot.url))
    return with_submodules(skill, snapshot.submodules(path))


def _runnable_in(listing: Listing) -> set[str]:
    return {file["path"] for file in listing["files"] if file.get("executable")}


def _with_run_bits(skill: Skill, runnable: set[str]) -> Skill:
    """Not every disk keeps them, so they come from the commit or the listing where they can."""
    files = {path: replace(file, executable=path in runnable) for path, file in skill.files.items()}
    return replace(skill, files=files)
