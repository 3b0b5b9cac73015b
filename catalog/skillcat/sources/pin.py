"""Lists skills at their present content, or restores the content at which they were listed."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from skillcat.errors import CatalogError
from skillcat.report import report_on
from skillcat.skill.licence import repository_licence
from skillcat.skill.model import Skill, read_skill
from skillcat.sources.address import owner_of
from skillcat.sources.export import Snapshot, move_into_place
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.listing import choose_id, file_listing, require_loadable
from skillcat.store.records import Record, RecordError


@dataclass
class Pinner:
    catalog: Catalog
    # A summary, a category or tags for what is pinned.
    editorial: Record = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.listings: dict[str, Record] = {}
        self.broken: dict[str, RecordError] = {}
        for skill_id in self.catalog.ids():
            try:
                self.listings[skill_id] = records.read_listing(self.catalog, skill_id)
            except RecordError as error:
                self.broken[skill_id] = error

    def pin_folder(self, folder: Path) -> tuple[Record, Record | None]:
        """The listing, and what it was before."""
        path = Path(os.path.relpath(folder.resolve(), self.catalog.root.resolve())).as_posix()
        if self.catalog.root.resolve().is_relative_to(folder.resolve()):
            raise CatalogError(
                f"{path} holds the catalog itself. Keep the two in separate folders."
            )
        source = {"type": "folder", "path": path}
        return self._pin(read_skill(folder), self.catalog.owner, source, repository_licence(folder))

    def pin_git(
        self, snapshot: Snapshot, url: str, ref: str | None, path: str, digest: str | None = None
    ) -> tuple[Record, Record | None]:
        """With a `digest`, the files must have it."""
        source = {"type": "git", "url": url, "ref": ref, "commit": snapshot.commit, "path": path}
        with snapshot.exported(path, self.catalog.cache) as folder:
            skill = read_skill(folder, exact=True, folder_name=path.rpartition("/")[2])
            if path == ".":
                skill = read_skill(folder, exact=True, folder_name=skill.name)
            if digest not in (None, skill.digest):
                raise CatalogError(
                    f"{path} at {snapshot.commit[:12]} does not have the listed digest. "
                    "Restore the listing from git, or list the skill anew with `catalog add`."
                )
            listing, before = self._pin(skill, owner_of(url), source, snapshot.licence(path))
            move_into_place(folder, self.catalog.files_of(listing))
        return listing, before

    def _pin(
        self, skill: Skill, owner: str, source: Record, licence: str | None
    ) -> tuple[Record, Record | None]:
        report = report_on(skill)
        require_loadable(report, source["path"])
        skill_id = choose_id(self.catalog, owner, report["name"], source, self.listings)
        if skill_id in self.broken and records.listing_file(self.catalog, skill_id).exists():
            raise self.broken[skill_id]
        before = self.listings.get(skill_id)
        self.listings[skill_id] = listing = file_listing(
            self.catalog, skill_id, source, report, licence, before, self.editorial
        )
        return listing, before


def describe_change(listing: Record, before: Record | None) -> str:
    risk = listing["risk"]
    now = f"score {risk['score']} ({risk['band']})"
    if before is None:
        return f"Listed {listing['id']}: {now}."
    if listing == before:
        return f"{listing['id']} is unchanged."
    old, new = ({f["path"]: f["sha256"] for f in each["files"]} for each in (before, listing))
    changed = sorted(path for path in {*old, *new} if old.get(path) != new.get(path))
    parts = [now + f", was {before['risk']['score']}" * (before["risk"]["score"] != risk["score"])]
    if changed:
        parts.append(f"changed {', '.join(changed[:5])}{' and more' * (len(changed) > 5)}")
    if gained := [c for c in risk["capabilities"] if c not in before["risk"]["capabilities"]]:
        parts.append(f"newly {', '.join(gained)}")
    return f"Updated {listing['id']}: {'; '.join(parts)}."
