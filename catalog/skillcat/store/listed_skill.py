"""Everything known of a listed skill: its records and, where they are at hand, its files."""

from dataclasses import dataclass, field
from itertools import takewhile

from skillcat.analysis.signatures.trust import signature_of, standing
from skillcat.formats.listing import Listing
from skillcat.formats.report import Report
from skillcat.formats.rows import HistoryRow, VersionRow
from skillcat.skill.discover import is_skill
from skillcat.skill.files import Refused, read_manifest
from skillcat.skill.model import Skill, read_skill, with_submodules
from skillcat.skill.notices import Notice
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.history import read_history
from skillcat.store.leniency import listed_report
from skillcat.store.notices import read_notices
from skillcat.store.versions import read_versions
from skillcat_site.documents.index import Stars
from skillcat_site.documents.signature import Signature
from skillcat_validators.model.run import Run


@dataclass(frozen=True)
class ListedSkill:
    listing: Listing
    history: list[HistoryRow]
    runs: list[Run]
    # None unless the files are there and match the pin.
    skill: Skill | None
    report: Report | None
    signature: Signature
    # From above its folder. None unless they are at hand.
    notices: list[Notice] | None
    # None with no snapshot of its repository.
    stars: Stars | None = None
    versions: list[VersionRow] = field(default_factory=list)

    @property
    def updated(self) -> str:
        """The first date known of the listed content."""
        rows = takewhile(lambda row: row["digest"] == self.listing["digest"], self.history[::-1])
        return min((row["date"] for row in rows), default=self.listing["checked"])


def read_listed_files(catalog: Catalog, listing: Listing) -> Skill | None:
    """Whatever lies where the listing's files belong, matching or not."""
    folder, source = catalog.files_of(listing), listing["source"]
    if not folder.is_dir() or ("unavailable" in listing and not is_skill(folder)):
        return None
    if source["type"] == "folder":
        return read_skill(folder, own=True)
    name = listing["name"] if source["path"] == "." else source["path"].rpartition("/")[2]
    submodules = (e["path"] for e in listing.get("missing", ()) if e["kind"] == "submodule")
    return with_submodules(read_skill(folder, exact=True, folder_name=name), submodules)


def read_pinned_files(catalog: Catalog, listing: Listing) -> Skill | None:
    skill = read_listed_files(catalog, listing)
    return skill if skill and skill.digest == listing["digest"] else None


def has_pinned_files(catalog: Catalog, listing: Listing) -> bool:
    """With their run bits. Quicker than reading them as a skill."""
    try:
        exact = listing["source"]["type"] == "git"
        files, _ = read_manifest(catalog.files_of(listing), exact=exact, own=not exact)
    except Refused:
        return False
    return [file.as_record() for file in files] == listing["files"]


def listed_signature(catalog: Catalog, listing: Listing, pinned: Skill | None) -> Signature:
    """Today's status: from the files where they can be checked, and else from the record."""
    roots, recorded = catalog.signing_roots, listing.get("signature")
    if pinned:
        return signature_of(pinned, roots, recorded)
    return standing((file["path"] for file in listing["files"]), roots, recorded)


def read_runs(catalog: Catalog, skill_id: str) -> list[Run]:
    runs = map(records.read_run, records.run_files(catalog, skill_id))
    return sorted(runs, key=lambda run: run["date"])


def read_listed_skill(catalog: Catalog, skill_id: str) -> ListedSkill:
    """One skill's, unchecked and without stars. `audit` gives them all."""
    listing = records.read_listing(catalog, skill_id)
    skill = read_pinned_files(catalog, listing)
    history, runs = read_history(catalog, skill_id), read_runs(catalog, skill_id)
    report = listed_report(skill, listing.get("omits", ())) if skill else None
    signature, notices = listed_signature(catalog, listing, skill), read_notices(catalog, listing)
    versions = read_versions(catalog, skill_id)
    return ListedSkill(listing, history, runs, skill, report, signature, notices, None, versions)
