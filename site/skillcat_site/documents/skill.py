"""skill.json. Here and in its parts, a field that the first release lacked is `NotRequired`."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat_site.documents.index import Overview
from skillcat_site.documents.risk import Review, Risk
from skillcat_site.documents.runs import LeadingRun, PastRun, RunChanges
from skillcat_site.documents.signature import Signature
from skillcat_site.documents.values import Day, Digest, Score

Cause = Literal["files", "rules"]


class Source(TypedDict):
    """A folder of the catalog's own has only `type`. A git source has every field."""

    type: Literal["git", "folder"]
    url: NotRequired[str]
    ref: NotRequired[str | None]
    commit: NotRequired[str]
    path: NotRequired[str]
    title: NotRequired[str]
    web_url: NotRequired[str | None]
    files_url: NotRequired[str | None]


class Repository(TypedDict):
    title: str
    slug: str


class Download(TypedDict):
    name: str
    url: str
    sha256: str


class Method(TypedDict):
    id: str
    title: str
    note: str
    command: str
    script: NotRequired[Annotated[str, Meta(description="The same command, laid out to be read.")]]
    agents: Annotated[dict[str, str], Meta(description="What to append to it, for each agent.")]


class Install(TypedDict):
    shell: Annotated[str | None, Meta(description="One line for a POSIX shell.")]
    powershell: str | None
    folder: str
    agent_folders: NotRequired[
        Annotated[dict[str, str], Meta(description="Where each agent looks for skills.")]
    ]
    archive: Download | None
    zip: Download | None
    methods: list[Method]


class File(TypedDict):
    path: str
    size: Annotated[int, Meta(ge=0)]
    sha256: str
    executable: NotRequired[bool]
    link: NotRequired[str]
    url: str | None


class Missing(TypedDict):
    """Content that git keeps somewhere else, and that is neither scanned nor installed."""

    path: str
    kind: Annotated[str, Meta(description="`lfs-pointer` or `submodule`.")]


class Scoring(TypedDict):
    date: Day
    commit: str | None
    digest: Digest
    score: Score
    rules: int
    scored: Annotated[Day | None, Meta(description="The day it was scored, if that was later.")]


class FileChange(TypedDict):
    path: str
    change: Literal["added", "changed", "removed"]
    url: Annotated[str | None, Meta(description="For a removed file, at the version before.")]


class CapabilityChanges(TypedDict):
    gained: list[str]
    lost: list[str]
    rules: Annotated[int, Meta(description="The version of the rules that found them.")]


class Version(Scoring):
    """A row of the history, and how it differs from the one before. What is not known is null."""

    changed: list[Cause] | None
    url: str | None
    path: NotRequired[Annotated[str | None, Meta(description="Its folder in that commit.")]]
    ours: NotRequired[Annotated[bool, Meta(description="The same files, under other rules.")]]
    files: NotRequired[list[FileChange] | None]
    capabilities: NotRequired[CapabilityChanges | None]
    verdicts: NotRequired[RunChanges | None]
    compare_url: NotRequired[str | None]


class SkillDocument(Overview):
    """All that a skill's page shows. What was not measured is null. Releases may add fields."""

    schema: Literal[1]
    owner: str
    license: str | None
    notice: NotRequired[Annotated[Download | None, Meta(description="The licence files' text.")]]
    signature: NotRequired[Signature]
    checked: Day
    category_slug: str | None
    fetched: bool
    republishable: bool
    republished: Annotated[bool, Meta(description="SKILL.md beside it is the exact file.")]
    source: Source
    repository: Repository | None
    install: Install
    risk: Risk
    kernels: LeadingRun | None
    backend_names: NotRequired[dict[str, str]]
    compatibility: str | None
    works_with: Annotated[list[str], Meta(description="Agents' ids.")]
    agent_names: dict[str, str]
    review: Review
    runs: Annotated[list[PastRun], Meta(description="Oldest first.")]
    files: list[File]
    missing: NotRequired[list[Missing]]
    omits: NotRequired[
        Annotated[
            list[str], Meta(description="What SKILL.md lacks: frontmatter, name or description.")
        ]
    ]
    loaded_by: NotRequired[
        Annotated[list[str], Meta(description="With `omits`, the agents known to load it.")]
    ]
    history: Annotated[list[Version], Meta(description="Oldest first.")]
