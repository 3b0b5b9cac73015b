"""A skill's risk, as skill.json holds it. What these rules do not know of an older id is null."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat_site.documents.values import Band, Day, Score


class Place(TypedDict):
    file: str
    line: int
    url: str | None


class Explained(TypedDict):
    explanation: str | None
    author_explanation: str | None


class Finding(Place, Explained):
    rule: str
    capability: str | None
    quote: NotRequired[Annotated[str | None, Meta(description="Its line, if that may be shown.")]]
    cut: NotRequired[Annotated[bool, Meta(description="The rule's list for its file stops here.")]]


class Mention(Finding):
    grave: bool


class Deduction(Explained):
    capability: str
    title: str
    points: int | None
    usual: bool | None


class Combination(TypedDict):
    id: str
    explanation: str | None


class Rating(TypedDict):
    score: Score
    band: Band
    rules: int
    capabilities: list[str]


class Risk(Rating):
    deductions: list[Deduction]
    combinations: list[Combination]
    findings: list[Finding]
    mentions: list[Mention]
    unparsed: list[Place]


class Review(TypedDict):
    """`pending` means that the score came from another version of the rules."""

    state: Literal["checked", "partial", "pending"]
    date: Day
    rules: int
    current_rules: int
