"""Checks the published documents that the client reads. Anyone may have written them."""

from functools import reduce
from operator import or_
from types import UnionType
from typing import (
    Annotated,
    Any,
    NotRequired,
    TypedDict,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

from skillcat.base.diagnostics import shorten
from skillcat.base.errors import CatalogError
from skillcat.formats.names import ID_PART
from skillcat.formats.values import SCHEMA
from skillcat_site.documents.api import ApiCheck, MissingName
from skillcat_site.documents.index import Index, IndexRow
from skillcat_site.documents.risk import Finding, Mention, Risk
from skillcat_site.documents.runs import Entry, LeadingRun, Performance
from skillcat_site.documents.signature import Signature
from skillcat_site.documents.skill import Download, File, SkillDocument, Source

_Published = TypeVar("_Published")

# What the client cannot do without. Any other field is checked only where it is present, so that
# the documents of earlier and later releases are accepted.
_NEEDED = {
    Index: ("skills",),
    IndexRow: ("id", "score", "band"),
    SkillDocument: (
        "id",
        "description",
        "score",
        "band",
        "digest",
        "source",
        "files",
        "risk",
        "install",
    ),
    Source: ("type",),
    Signature: ("status",),
    File: ("path", "size", "sha256"),
    Download: ("sha256",),
    Risk: ("capabilities", "findings"),
    Finding: ("rule", "file", "line"),
    Mention: ("rule", "file", "line"),
    LeadingRun: ("status", "stale", "examples"),
    Entry: ("source", "status"),
    ApiCheck: ("library", "version", "uses", "unknown", "removed"),
    MissingName: ("name", "file", "line"),
    Performance: ("speedup", "gpu"),
}


def is_id(text: object) -> bool:
    parts = text.split("/") if isinstance(text, str) else []
    return len(parts) == 2 and all(map(ID_PART.fullmatch, parts))


def checked_skill(data: object, skill_id: str, url: str) -> SkillDocument:
    document = _checked(SkillDocument, data, url)
    if document["id"] != skill_id:
        raise _malformed(url, f"it is not about {skill_id}")
    source = document["source"]
    if source["type"] == "git" and not source.keys() >= {"url", "commit", "path"}:
        raise _malformed(url, "its git source lacks a URL, a commit or a path")
    if source["type"] == "folder" and "commit" in source:
        raise _malformed(url, "its source is a folder, but names a commit")
    return document


def checked_index(data: object, url: str) -> Index:
    index = _checked(Index, data, url)
    for number, row in enumerate(index["skills"], start=1):
        if not is_id(row["id"]):
            raise _malformed(url, f"skill {number} lacks a valid id")
    return index


def _checked(kind: type[_Published], data: object, url: str) -> _Published:
    """Returns the data itself, since `show` and `search` print the fields of later releases too."""
    _check_version(data, url)
    try:
        msgspec.convert(data, _as_read(kind))
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, field = str(error).partition(" - at ")
        field = field.strip("`").removeprefix("$.") or "it"
        raise _malformed(url, f"{field} fails its check ({shorten(cause, 100)})") from None
    return cast(_Published, data)


def _as_read(kind: Any) -> Any:
    """The type, with only the needed fields required.

    Patterns are dropped, because ids and digests have stricter checks with better messages.
    """
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        needed = _NEEDED.get(kind, ())
        fields = {
            name: _as_read(hint) if name in needed else NotRequired[_as_read(hint)]
            for name, hint in get_type_hints(kind, include_extras=True).items()
        }
        return cast(Any, TypedDict)(kind.__name__, fields)
    if origin is NotRequired or (origin is Annotated and parts[1].pattern):
        return _as_read(parts[0])
    if origin is Annotated:
        return Annotated[_as_read(parts[0]), *parts[1:]]
    if origin in (Union, UnionType):
        return reduce(or_, map(_as_read, parts))
    return origin[_as_read(parts[0])] if origin is list else kind


def _check_version(document: object, url: str) -> None:
    version = document.get("schema") if isinstance(document, dict) else None
    if not isinstance(version, int):
        raise _malformed(url, "it has no schema number")
    if version > SCHEMA:
        raise CatalogError(
            f"{url} is in format {version}, and this skillcat reads up to {SCHEMA}. "
            "Upgrade skillcat."
        )


def _malformed(url: str, cause: str) -> CatalogError:
    return CatalogError(f"{url} is not a catalog's document: {cause}. Check the site's address.")
