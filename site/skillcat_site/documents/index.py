"""index.json, and the fields that it shares with each skill.json."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat_site.documents.runs import Performance
from skillcat_site.documents.values import Band, Day, Digest, Score


class Stars(TypedDict):
    """The latest snapshot of the repository's stars."""

    count: int
    date: Day
    weekly_change: int | None


class Overview(TypedDict):
    id: Annotated[str, Meta(pattern="^[^/]+/[^/]+$", description="OWNER/NAME")]
    name: str
    description: Annotated[str, Meta(description="The author's or, if not fetched, the summary.")]
    score: Score
    band: Band
    category: str | None
    tags: list[str]
    url: Annotated[str, Meta(description="The skill's page.")]
    summary: Annotated[str | None, Meta(description="In the catalog's words.")]
    triggers: list[str]
    digest: Digest
    updated: Annotated[Day, Meta(description="The first day known of the listed files.")]
    unavailable: Annotated[str | None, Meta(description="The day it was found gone upstream.")]
    performance: Performance | None
    backends: list[str]
    stars: Stars | None


class IndexRow(Overview):
    capabilities: list[str]
    kernels: Annotated[str | None, Meta(description="The leading run's status, or `stale`.")]
    limited: NotRequired[Annotated[int, Meta(description="How many entries are `limited`.")]]
    earlier_harness: NotRequired[bool]
    headline: NotRequired[Annotated[str, Meta(description="What its kernels badge says.")]]


class Workload(TypedDict):
    id: str
    title: NotRequired[str]
    family: NotRequired[str]
    description: str
    dims: Annotated[list[str], Meta(description="Names for a shape's sizes, with no options set.")]


class Index(TypedDict):
    """index.json: every listed skill, best evidence first. Later releases may add fields."""

    schema: Literal[1]
    skills: list[IndexRow]
    workloads: list[Workload]
    search: NotRequired[Annotated[int, Meta(description="The format of the search index.")]]
