"""A skill's GPU runs, as skill.json holds them."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from skillcat_site.documents.api import ApiCheck
from skillcat_site.documents.values import Digest, Figure

Outcome = Literal["pass", "fault", "none"]
_EARLIER = Meta(description="An earlier version of the judge made the run.")
_EAGER = Meta(description="That judge did not time torch.compile, so speed-ups are over eager.")
_OPTIONS = Meta(description="The workload's options that are not its defaults.")
_COUNTS = Meta(description="How many files and fences have each status. An excerpt is `fragment`.")
_BASELINE = Meta(description="`eager`, `torch.compile`, or the author's own `reference`.")


class HarnessMarks(TypedDict, total=False):
    earlier_harness: Annotated[bool, _EARLIER]
    eager_only: Annotated[bool, _EAGER]


class Performance(HarnessMarks):
    """The geometric mean of the speed-ups of a run's verified kernels over PyTorch."""

    speedup: Figure
    entries: int
    gpu: str
    lowest: Figure
    highest: Figure


class Peak(TypedDict):
    unit: str
    value: float


class Result(TypedDict):
    """What a run recorded of one example, workload, set of options and dtype."""

    source: str
    entry: str | None
    backend: str
    status: str
    reason: str | None
    workload: str | None
    dtype: str | None
    precision: str | None
    shape: list[int] | None
    error: float | None
    median_us: Figure | None
    baseline_us: Figure | None
    speedup: Figure | None
    peak_fraction: Figure | None
    peak: Peak | None
    sanitizer: dict[str, str] | None
    options: NotRequired[Annotated[dict[str, Any] | None, _OPTIONS]]
    domain: NotRequired[Annotated[str | None, Meta(description="The sizes that were declared.")]]
    tolerance: NotRequired[dict[str, float | None] | None]
    limits: NotRequired[Annotated[list[str] | None, Meta(description="What was not judged.")]]
    gradients: NotRequired[Annotated[list[str] | None, Meta(description="The inputs checked.")]]
    baseline: NotRequired[Annotated[str | None, _BASELINE]]
    eager_us: NotRequired[Figure | None]
    compiled_us: NotRequired[Figure | None]
    version: NotRequired[int | None]
    defines: NotRequired[list[str] | None]
    dtypes: NotRequired[list[str] | None]


class Entry(Result, HarnessMarks):
    """A result, with what the skill's page says about it."""

    outcome: Outcome
    before: bool
    flags: list[str]
    wall_us: NotRequired[Figure | None]
    baselines_us: NotRequired[dict[str, float] | None]
    counted: bool
    file: str
    line: int | None
    url: str | None
    verified_as_tf32: bool
    left_out: NotRequired[Annotated[bool, Meta(description="A time limit left it out.")]]
    heading: NotRequired[Annotated[str | None, Meta(description="The one above its fence.")]]


class RankedEntry(TypedDict):
    """The part of a timed result that a leaderboard shows."""

    source: str
    entry: str | None
    backend: str
    status: str
    workload: str | None
    dtype: str | None
    precision: str | None
    shape: list[int] | None
    median_us: Figure | None
    baseline_us: Figure | None
    speedup: Figure
    peak_fraction: Figure | None
    options: NotRequired[Annotated[dict[str, Any] | None, _OPTIONS]]
    domain: NotRequired[str | None]
    baseline: NotRequired[Annotated[str | None, _BASELINE]]
    eager_us: NotRequired[Figure | None]
    compiled_us: NotRequired[Figure | None]
    peak: NotRequired[Peak | None]


class UnrankedEntry(RankedEntry):
    """A sound time that earns no place: its kernel is `limited`, or ran only a smaller shape."""

    reason: str | None
    smaller_shape: bool


class RunSummary(HarnessMarks):
    date: str
    gpu: str
    digest: Digest
    status: str
    outcome: Outcome
    stale: Annotated[bool, Meta(description="It is a run of other files than the listed ones.")]
    limited: NotRequired[Annotated[int, Meta(description="How many entries are `limited`.")]]
    harness: NotRequired[int]
    whole: NotRequired[Annotated[int, Meta(description="Its files and fences, less excerpts.")]]
    verified: NotRequired[Annotated[int, Meta(description="How many are verified in full.")]]
    counts: NotRequired[Annotated[dict[str, int], _COUNTS]]


class Coverage(TypedDict):
    ran: int
    whole: int
    excerpts: int
    text: str


class RunDetails(TypedDict):
    reason: str | None
    arch: str | None
    driver: str | None
    toolchain: dict[str, str] | None
    sandbox: str | None


class LeadingRun(RunSummary, RunDetails):
    """The run that speaks for the listed files or, if they have none, the latest stale one."""

    harness_note: NotRequired[Annotated[str | None, Meta(description="For an earlier harness.")]]
    coverage: Coverage
    examples: list[Entry]
    api: NotRequired[list[ApiCheck]]


class VerdictChange(TypedDict):
    source: str
    name: str | None
    before: str
    after: str


class RunChanges(TypedDict):
    """The examples whose status is not what the previous run on that GPU gave them."""

    gpu: str
    digest: Annotated[Digest, Meta(description="That of the previous run.")]
    harness: Annotated[bool, Meta(description="The two were made by different harnesses.")]
    examples: list[VerdictChange]


class PastRun(RunSummary):
    latest: bool
    changes: NotRequired[RunChanges | None]
    performance: Performance | None
    entries: list[RankedEntry]
    unranked: NotRequired[list[UnrankedEntry]]
