"""Recognises an installed skill that its author or its catalog has renamed."""

import difflib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.formats.names import ID_PART
from skillcat.formats.receipt import Receipt, name_of
from skillcat.install.manifest import Contents, checked_manifest
from skillcat.install.origin import Origin
from skillcat.skill.frontmatter import read_frontmatter
from skillcat.skill.model import SKILL_FILE, decode
from skillcat.sources.moves import match_move, name_in
from skillcat_site.documents.skill import SkillDocument

# Each costs a download.
_MOST_COMPARED = 3


def successor(
    origin: Origin, old: Receipt, folder: Path, installed: Collection[str]
) -> SkillDocument | None:
    """The skill that it became, under another id. Only a likeness, so the user must agree."""
    text = _skill_text(folder)
    description = read_frontmatter(SKILL_FILE, decode(text))[0].text("description") or ""
    (owner, _, name), likeness = old["id"].partition("/"), {}
    for other_id, other_description in origin.descriptions().items():
        other_owner, _, other_name = other_id.partition("/")
        if other_id not in installed and (other_owner == owner or other_name == name):
            words = description.split(), other_description.split()
            likeness[other_id] = other_name == name, difflib.SequenceMatcher(None, *words).ratio()
    documents, texts = {}, {}
    for skill_id in sorted(likeness, key=likeness.__getitem__, reverse=True)[:_MOST_COMPARED]:
        with suppress(CatalogError):
            document = documents[skill_id] = origin.document(skill_id)
            if document.get("unavailable"):
                continue
            if document["digest"] == old["digest"]:
                return document
            contents = origin.contents(document, checked_manifest(document))
            texts[skill_id] = contents.get(SKILL_FILE, b"")
    # By its lines alone: anyone can give a skill the name of one that has gone.
    return documents.get(match_move("", text, texts) or "") if text else None


def next_name(old: Receipt, folder: Path, new_id: str, contents: Contents) -> str:
    """Agents expect a folder to have its skill's name. One that the user chose stays."""
    name, new_name = name_of(old), name_in(contents.get(SKILL_FILE, b"")) or ""
    if new_id != old["id"] and name == old["id"].partition("/")[2]:
        return new_id.partition("/")[2]
    follows = name == name_in(_skill_text(folder)) and ID_PART.fullmatch(new_name)
    return new_name if follows else name


def _skill_text(folder: Path) -> bytes:
    file = folder / SKILL_FILE
    return file.read_bytes() if file.is_file() else b""
