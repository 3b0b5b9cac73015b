"""What the site is built from."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

import msgspec

from skillcat_site.documents.index import Index
from skillcat_site.documents.skill import SkillDocument

# No browser runs these as a page.
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")

# A skill's stems, one to a line; the weight of each; and lines of a word, a tab and its stem.
SearchWords = tuple[str, bytes, str]


class Code(TypedDict):
    text: str
    language: str
    # The number of lines that follow it, and are not shown.
    left_out: int


@dataclass(frozen=True)
class PublishedSkill:
    document: SkillDocument
    # Served beside the page under these names, byte for byte.
    attachments: Mapping[str, bytes]
    # The skill's own files that the site may show, by their paths within it.
    contents: Mapping[str, bytes] = field(default_factory=dict)
    # That of its examples, by their sources, where the site may show it.
    code: Mapping[str, Code] = field(default_factory=dict)
    words: SearchWords = ("", b"", "")


@dataclass(frozen=True)
class Publication:
    # Ends with a slash.
    site_url: str
    index: Index
    skills: list[PublishedSkill]
    # Served at the site's root under these paths, byte for byte.
    files: Mapping[str, bytes]
    # Differs after any edit to our code or templates, so that no cached page outlives them.
    code_version: str


def is_markdown(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown"))


def as_json(document: Mapping[str, object]) -> bytes:
    """On one line, with a space after each comma and colon."""
    try:
        return msgspec.json.format(msgspec.json.encode(document), indent=0) + b"\n"
    except UnicodeEncodeError:
        return _with_surrogates(document) + b"\n"


def as_compact_json(document: Mapping[str, object] | Sequence[object]) -> bytes:
    try:
        return msgspec.json.encode(document)
    except UnicodeEncodeError:
        return _with_surrogates(document)


def _with_surrogates(document: object) -> bytes:
    """A file name that is not UTF-8 holds lone ones, and their backslash form is valid JSON."""
    return json.dumps(document, ensure_ascii=False).encode("utf-8", "backslashreplace")
