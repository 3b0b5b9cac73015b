"""Makes a listing from a skill that has been read, and files it."""

import hashlib
from collections.abc import Mapping
from datetime import UTC, datetime

from skillcat.errors import CatalogError
from skillcat.report import Report
from skillcat.store import records
from skillcat.store.catalog import Catalog, as_id_part
from skillcat.store.records import Record

# What the catalog's operator writes, and no command overwrites.
_EDITORIAL: Record = {"summary": None, "category": None, "tags": []}


def require_loadable(report: Report, where: str) -> None:
    for each in report["diagnostics"]:
        if each["severity"] == "error":
            raise CatalogError(
                f"{where}/{each['file']}:{each['line']}: {each['message']} {each['fix']}"
            )
    for file in report["files"]:
        if not (file["path"] + file.get("link", "")).isprintable():
            raise CatalogError(f"{where}: {file['path']} has an unprintable name. Rename it.")


def choose_id(
    catalog: Catalog, owner: str, name: str, source: Record, listings: Mapping[str, Record]
) -> str:
    """A source keeps the id that it has. A second skill of one name gets a mark of its source."""
    for skill_id, listing in listings.items():
        if _place(listing["source"]) == _place(source):
            return skill_id
    mark = hashlib.sha256(repr(_place(source)).encode()).hexdigest()[:6]
    part = as_id_part(name) or as_id_part(source["path"].rpartition("/")[2]) or f"skill-{mark}"
    skill_id = f"{owner}/{part}"
    taken = next((each for each in listings if each.lower() == skill_id.lower()), None)
    if taken is None:
        return skill_id
    other = listings[taken]
    both_own = other["source"]["type"] == source["type"] == "folder"
    # The catalog's own skill has been moved.
    return taken if both_own and not catalog.files_of(other).exists() else f"{skill_id[:90]}-{mark}"


def _place(source: Record) -> tuple[str, str]:
    return source.get("url", "").removesuffix(".git"), source["path"]


def file_listing(
    catalog: Catalog,
    skill_id: str,
    source: Record,
    report: Report,
    licence: str | None,
    before: Record | None,
    editorial: Record | None = None,
) -> Record:
    """Write the listing, unless it says what it said. `licence` is the repository's."""
    is_own = source["type"] == "folder"
    kept = {key: (before or _EDITORIAL)[key] for key in _EDITORIAL}
    listing = {
        "schema": records.SCHEMA,
        "id": skill_id,
        "name": report["name"],
        **kept,
        **(editorial or {}),
        "source": source,
        "license": report["license"] or licence,
        "checked": before["checked"] if before else None,
        "digest": report["digest"],
        # Another author's triggers are their text, so they are read from the cache, not stored.
        "triggers": report["triggers"] if is_own else before["triggers"] if before else [],
        "files": report["files"],
        "risk": report["risk"],
    }
    # A history that cannot be read stops the change before any of it is written.
    records.read_history(catalog, skill_id)
    if listing != before:
        listing["checked"] = datetime.now(UTC).date().isoformat()
        records.write_listing(catalog, listing)
    records.extend_history(catalog, listing)
    return listing
