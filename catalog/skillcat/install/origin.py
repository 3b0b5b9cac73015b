"""Where skills come from: the catalog in a folder, or a published one."""

import contextlib
import difflib
import re
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from skillcat.base.errors import CatalogError, UsageError
from skillcat.formats.names import as_id_part
from skillcat.install.manifest import Contents, Manifest
from skillcat.install.searching import Searchable
from skillcat.store.catalog import find_catalog
from skillcat_site.documents.index import IndexRow
from skillcat_site.documents.skill import SkillDocument


class Origin(Protocol):
    # What a receipt keeps to find it again.
    address: str

    def ids(self) -> list[str]: ...

    def descriptions(self) -> dict[str, str]:
        """Of every skill, by its id."""

    def row(self, skill_id: str) -> IndexRow | None:
        """Its row of index.json, if it is listed."""

    def searchable(self) -> Searchable: ...

    def document(self, skill_id: str) -> SkillDocument:
        """Its skill.json."""

    def contents(self, document: SkillDocument, manifest: Manifest) -> Contents:
        """Its files, each of which has matched the manifest."""


def open_origin(site: str | None) -> Origin:
    if site is not None:
        from skillcat.install.site import Site

        return Site(site)
    if local := _catalog_here():
        return local
    raise UsageError(
        "There is no catalog in this folder. Change to one, or name its site with --site URL."
    )


def reopen_origin(address: str) -> Origin:
    if address.startswith(("http://", "https://")):
        from skillcat.install.site import Site

        return Site(address, is_typed=False)
    with contextlib.suppress(OSError, ValueError), contextlib.chdir(address):
        if local := _catalog_here(Path.cwd()):
            return local
    # It may have been moved, with the user now standing in it.
    if local := _catalog_here():
        return local
    raise CatalogError(
        f"It came from the catalog in {address}, which is gone. "
        "Change to the catalog's folder, or name its site with --site URL."
    )


def _catalog_here(root: Path = Path()) -> Origin | None:
    from skillcat.install.local import LocalCatalog

    catalog = find_catalog()
    return LocalCatalog(replace(catalog, root=root)) if catalog else None


def choose_id(typed: str, ids: list[str], among: str) -> str:
    """From an id or a bare name, in any case. `among` ends the sentence "No skill X is …"."""
    if typed in ids:
        return typed
    wanted = typed.strip().strip("/").casefold()
    forms = {each: (each.casefold(), each.casefold().rpartition("/")[2]) for each in ids}
    matches = [each for each in ids if wanted in forms[each]]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UsageError(f"{typed} could be {' or '.join(matches)}. Give the whole id.")
    known = {form: each for each in ids for form in forms[each]}
    spelled = wanted if wanted.isascii() else as_id_part(wanted)
    close = difflib.get_close_matches(spelled[:200], known, 1, 0.75)
    hint = f" Did you mean {known[close[0]]}?" if close else ""
    raise UsageError(f"No skill {typed} is {among}.{hint}")


def find_document(origin: Origin, typed: str) -> SkillDocument:
    """ID@DIGEST, with the start of a digest, takes that version or none."""
    name, is_pinned, pin = typed.strip().partition("@")
    if is_pinned and not re.fullmatch("(sha256:)?[0-9a-f]{10,64}", pin):
        raise UsageError(f"In {typed}, give 10 or more characters of the skill's digest after @.")
    document = origin.document(choose_id(name, origin.ids(), f"listed in {origin.address}"))
    if not document["digest"].removeprefix("sha256:").startswith(pin.removeprefix("sha256:")):
        raise CatalogError(
            f"The catalog now lists another version of {document['id']} than {pin}. "
            "Read its page again, and copy the new command."
        )
    return document
