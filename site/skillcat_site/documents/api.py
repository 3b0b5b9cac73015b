"""Whether the names that a skill takes from a kernel library exist, as skill.json holds it."""

from typing import Annotated, NotRequired, TypedDict

from msgspec import Meta


class MissingName(TypedDict):
    name: str
    file: str
    line: int
    source: str
    removed_in: NotRequired[str]
    url: NotRequired[str | None]


class ApiCheck(TypedDict):
    library: str
    version: Annotated[str | None, Meta(description="Null if the names were not checked.")]
    uses: int
    unknown: list[MissingName]
    removed: list[MissingName]
