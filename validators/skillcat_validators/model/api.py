"""The names that a skill takes from the kernel libraries, and what a machine says of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict

from msgspec import Meta


@dataclass(frozen=True)
class ApiUse:
    # The name of the library's distribution.
    library: str
    # In full, such as `triton.language.load`.
    dotted: str
    file: str
    line: int
    # The file or fence, as an entry names it.
    source: str


@dataclass(frozen=True)
class InstalledApi:
    version: str
    # Of the names that were asked about, those that it lacks, each with its first absent part
    # and all before that.
    lacks: Mapping[str, str]


class MissingName(TypedDict):
    name: str
    file: str
    line: Annotated[int, Meta(ge=1)]
    source: Annotated[str, Meta(description="The file or fence, as an entry names it.")]
    removed_in: NotRequired[Annotated[str, Meta(description="The release that removed it.")]]


class ApiCheck(TypedDict):
    """Whether the names that a skill takes from one library exist."""

    library: str
    version: Annotated[
        str | None, Meta(description="Null if it could not be imported, so nothing was checked.")
    ]
    uses: Annotated[int, Meta(ge=1)]
    unknown: list[MissingName]
    removed: list[MissingName]
