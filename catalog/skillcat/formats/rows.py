"""The lines of the JSON Lines files, which are only ever appended to."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat.formats.values import INNER_PATH, Commit, Count, Day, Digest, Positive, Score


class HistoryRow(TypedDict):
    """One line of history.jsonl: a score, and the content and rules that gave it."""

    schema: Literal[1]
    date: Day
    commit: Commit | None
    digest: Digest
    score: Score
    rules: Positive
    scored: NotRequired[
        Annotated[Day, Meta(description="When a past version was scored. `date` is its commit's.")]
    ]


class VersionRow(TypedDict):
    """One line of versions.jsonl: what a version in the history held, and where it lay."""

    schema: Literal[1]
    commit: Commit | None
    path: Annotated[str, Meta(pattern=INNER_PATH, description="Its folder in that commit.")] | None
    digest: Digest
    rules: Positive
    capabilities: list[str]
    base: NotRequired[Annotated[Digest | None, Meta(description="That of an earlier line.")]]
    files: NotRequired[
        Annotated[
            dict[str, str | None],
            Meta(description="The start of the SHA-256 of each that differs from `base`, or null."),
        ]
    ]


class StarsRow(TypedDict):
    """One line of catalog/stars/OWNER/REPO.jsonl: what GitHub said on one day (UTC)."""

    schema: Literal[1]
    date: Day
    stars: Count
