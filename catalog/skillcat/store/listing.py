"""Makes a listing from a skill that has been read, and files it with its history."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from skillcat.base.atomic import write_together
from skillcat.base.errors import CatalogError
from skillcat.formats.checking import with_unknown_fields
from skillcat.formats.file_names import unprintable_part
from skillcat.formats.listing import Listing, Source
from skillcat.formats.report import Report
from skillcat.formats.rows import HistoryRow
from skillcat.formats.schemas import schema_file
from skillcat.formats.values import SCHEMA, FileRecord, today
from skillcat.skill.absent import LFS_POINTER, SUBMODULE
from skillcat.store import plain_yaml, records
from skillcat.store.catalog import Catalog
from skillcat.store.history import history_file, read_history, rows_to_add
from skillcat.store.versions import sound_versions, with_versions
from skillcat_site.documents.omissions import Omission

_SCHEMA_COPY = "catalog/listing.schema.json"
_HEADER = "# yaml-language-server: $schema=../../../listing.schema.json\n"
_CHECKED = re.compile(r"""^checked: ['"]?\d{4}-\d\d-\d\d['"]?""", re.MULTILINE)


def require_loadable(report: Report, where: str) -> None:
    for each in report["diagnostics"]:
        if each["severity"] == "error":
            raise CatalogError(
                f"{where}/{each['file']}:{each['line']}: {each['message']} {each['fix']}"
            )
    for file in report["files"]:
        if part := unprintable_part(where + file["path"] + file.get("link", "")):
            raise CatalogError(
                f"{where}/{file['path']} has an unprintable name, with {part}. Rename it."
            )


def make_listing(
    skill_id: str,
    source: Source,
    report: Report,
    notices: list[FileRecord] | None,
    before: Listing | None,
    omits: Sequence[Omission] = (),
) -> Listing:
    """As checked at the source today. Only a git source has `notices`."""
    is_own = source["type"] == "folder"
    listing: dict[str, object] = {
        "schema": SCHEMA,
        "id": skill_id,
        "name": report["name"],
        "summary": before["summary"] if before else None,
        "category": before["category"] if before else None,
        "tags": before["tags"] if before else [],
        "source": source,
        "license": report["license"],
        **({} if notices is None else {"notices": notices}),
        "checked": today(),
        "digest": report["digest"],
        "signature": report["signature"],
        # Another author's triggers are their text, so they are read from the cache, not stored.
        "triggers": report["triggers"] if is_own else before["triggers"] if before else [],
        "files": report["files"],
        "risk": report["risk"],
    }
    if missing := [
        {"path": each["file"], "kind": each["rule"]}
        for each in report["diagnostics"]
        if each["rule"] in (LFS_POINTER.id, SUBMODULE.id)
    ]:
        listing["missing"] = missing
    if omits:
        listing["omits"] = list(omits)
    # A loadable report has a name, a digest and a score, and filing the listing checks that.
    return cast(Listing, listing)


def differs(listing: Listing, before: Listing) -> bool:
    """In anything but the date of the check."""
    return listing | {"checked": ""} != before | {"checked": ""}


def file_listing(
    catalog: Catalog, listing: Listing, before: Listing | None, past: Sequence[HistoryRow] = ()
) -> None:
    """Write what has changed. `past` holds history rows that were scored afterwards."""
    file, files = records.listing_file(catalog, listing["id"]), {}
    if listing != before:
        records.checked(Listing, listing, file)
        files[file] = _as_yaml(listing, before, file).encode()
    history = read_history(catalog, listing["id"])
    if rows := rows_to_add(history, listing, past):
        file = history_file(catalog, listing["id"])
        files[file] = records.with_rows(file, rows)
    if before and differs(listing, before):
        # It goes first: once the listing is replaced, nothing says what it held.
        files = with_versions(catalog, listing, history, sound_versions([before])) | files
    write_together(files)


def _as_yaml(listing: Listing, before: Listing | None, file: Path) -> str:
    """What someone added to the file stays: their comments, and fields that we do not know."""
    old = records.read_text(file).removeprefix(_HEADER) if before else ""
    if before and not differs(listing, before):
        # Where only the date changes, the layout stays too.
        text, found = _CHECKED.subn(f"checked: '{listing['checked']}'", old)
        if found == 1:
            return _HEADER + text
    whole = with_unknown_fields(listing, plain_yaml.load(old), before)
    # Files and findings take one line each; the short parts are easier to edit as blocks.
    text = plain_yaml.dump(whole, inline=("files", "notices", "omits", "risk", "tags"))
    return _HEADER + plain_yaml.with_comments(text, old)


def offer_schema(catalog: Catalog) -> None:
    """Keep the copy that each listing's first line names, from which editors complete it."""
    copy, content = catalog.root / _SCHEMA_COPY, schema_file("listing").read_bytes()
    if not copy.is_file() or copy.read_bytes() != content:
        write_together({copy: content})
