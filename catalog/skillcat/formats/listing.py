"""listing.yaml."""

import re
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat.formats.checking import Mismatch
from skillcat.formats.values import (
    INNER_PATH,
    Band,
    Commit,
    Day,
    Digest,
    FileRecord,
    Positive,
    Score,
    SkillId,
)
from skillcat_site.documents.omissions import Omission
from skillcat_site.documents.signature import Signature

_URL = r"^(https?://|ssh://|git://|file://|[\w.-]+@[\w.-]+:)[^\x00-\x1f]+$"

# msgspec has no union of two TypedDicts, so one type serves both kinds of source. The schema
# tells them apart by this, and we do by `check_source`.
_GIT_FIELDS = ("url", "ref", "commit")
_BY_KIND = {
    "if": {"properties": {"type": {"const": "git"}}},
    "then": {"required": _GIT_FIELDS, "properties": {"path": {"pattern": INNER_PATH}}},
    "else": {"properties": dict.fromkeys(_GIT_FIELDS, False)},
}


class Source(TypedDict):
    type: Literal["git", "folder"]
    url: NotRequired[Annotated[str, Meta(pattern=_URL)]]
    ref: NotRequired[Annotated[str, Meta(pattern=r"^[^-\s]\S*$")] | None]
    commit: NotRequired[Commit]
    path: Annotated[str, Meta(description="Within the repository, or relative to the catalog.")]


class Place(TypedDict):
    file: str
    line: Positive


class FindingRecord(Place):
    rule: str


class Evidence(TypedDict):
    capabilities: list[str]
    combinations: list[str]
    findings: list[FindingRecord]
    mentions: list[FindingRecord]
    unparsed: list[Place]


class Risk(Evidence):
    score: Score
    band: Band
    rules: Positive


class Missing(TypedDict):
    """Content that git keeps somewhere else, and that is neither scanned nor installed."""

    path: Annotated[str, Meta(pattern=INNER_PATH)]
    kind: Literal["lfs-pointer", "submodule"]


class Listing(TypedDict):
    """All that a catalog records of one version of a skill, but for its history and runs."""

    schema: Literal[1]
    id: SkillId
    name: str
    summary: Annotated[str | None, Meta(description="One line in the catalog's own words.")]
    category: str | None
    tags: list[str]
    source: Annotated[Source, Meta(extra_json_schema=_BY_KIND)]
    license: Annotated[str | None, Meta(description="An SPDX expression.")]
    notices: NotRequired[
        Annotated[
            list[FileRecord],
            Meta(description="A git source's nearest licence files above the skill."),
        ]
    ]
    checked: Annotated[Day, Meta(description="The day of the last check.")]
    unavailable: NotRequired[
        Annotated[
            Day, Meta(description="The day on which it was first found gone from its source.")
        ]
    ]
    digest: Digest
    signature: NotRequired[Signature]
    triggers: Annotated[
        list[str], Meta(description="For a git source, only what the catalog's operator writes.")
    ]
    files: Annotated[list[FileRecord], Meta(min_length=1)]
    missing: NotRequired[list[Missing]]
    omits: NotRequired[
        Annotated[list[Omission], Meta(description="What SKILL.md lacks, and most agents need.")]
    ]
    risk: Risk


def check_source(listing: Listing) -> None:
    source = listing["source"]
    is_git = source["type"] == "git"
    for key in _GIT_FIELDS:
        if (key in source) != is_git:
            cause = "a git source needs it" if is_git else "only a git source has it"
            raise Mismatch(("source", key), cause)
    if is_git and not re.search(INNER_PATH, source["path"]):
        raise Mismatch(("source", "path"), f"{source['path']!r} is not within the repository")
