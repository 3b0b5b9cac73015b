"""The run record, and which of an earlier run's entries still hold."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Literal, NotRequired, Required, TypedDict, cast

from msgspec import Meta

from skillcat_kernels.domain import describe
from skillcat_validators.model.api import ApiCheck
from skillcat_validators.model.example import Example
from skillcat_validators.model.gpu import Device
from skillcat_validators.model.status import STATUSES, overall

SCHEMA: Literal[1] = 1
# Raise this with any change that could alter a status or a figure: earlier runs are then redone.
HARNESS_VERSION = 6

if TYPE_CHECKING:
    Status = str
    SanitizerState = str
else:
    Status = Literal[STATUSES]
    SanitizerState = Literal["clean", "warnings", "errors", "not-installed", "did-not-finish"]
Figure = Annotated[float, Meta(ge=0)] | None
Samples = list[Annotated[float, Meta(gt=0)]]


class Peak(TypedDict):
    unit: Literal["B/s", "FLOP/s"]
    value: float


class OwnTolerance(TypedDict, total=False):
    """What the author declared for their own reference."""

    rtol: Figure
    atol: Figure


class TimingRecord(TypedDict):
    timer: str
    samples_us: Samples
    baseline_samples_us: Samples
    spread: float
    wall_us: float
    flags: list[str]
    baselines_us: NotRequired[dict[str, float]]


class Backward(TypedDict):
    """The backward pass alone, beside that of PyTorch's eager way."""

    median_us: float
    baseline_us: Figure
    speedup: Figure


class Entry(TypedDict, total=False):
    """One example, on one workload and dtype."""

    source: Required[str]
    entry: str | None
    version: Annotated[
        int | None, Meta(description="Which of its fence's versions of one definition it is.")
    ]
    defines: Annotated[
        list[str] | None, Meta(description="The kernels that it is about, besides `entry`.")
    ]
    backend: Required[str]
    status: Required[Status]
    reason: str
    limits: Annotated[list[str] | None, Meta(description="Sentences on what was not judged.")]
    declared: bool
    before: bool
    workload: Required[str | None]
    options: Annotated[
        dict[str, bool | int | float | str] | None,
        Meta(description="The workload's options that are not its defaults."),
    ]
    domain: Annotated[str | None, Meta(description="The sizes that the author declared.")]
    tolerance: OwnTolerance | None
    dtype: Required[str | None]
    dtypes: Annotated[
        list[str] | None, Meta(description="All that were judged, where `dtype` is only one.")
    ]
    precision: str | None
    shape: Required[list[int] | None]
    error: Figure
    gradients: Annotated[
        list[str] | None, Meta(description="The inputs whose gradients were checked.")
    ]
    median_us: Required[Figure]
    baseline: Annotated[
        Literal["eager", "torch.compile", "reference"] | None,
        Meta(description="What `speedup` is against. `reference` is the author's own."),
    ]
    baseline_us: Figure
    eager_us: Figure
    compiled_us: Figure
    speedup: Required[Figure]
    peak_fraction: Required[Figure]
    peak: Peak | None
    own_share: Annotated[
        Figure, Meta(description="The share of its GPU time that its own kernels took.")
    ]
    backward: Backward | None
    timing: TimingRecord | None
    sanitizer: dict[str, SanitizerState] | None
    launches: int | None
    exercises: Annotated[
        list[str] | None,
        Meta(description="For a file of tests, the files whose kernels its passing tests checked."),
    ]
    transient: Annotated[
        bool, Meta(description="The outcome came from the machine, so the next pass tries again.")
    ]
    left_out: Annotated[
        bool, Meta(description="The pass had no time for it, so the next one takes it first.")
    ]


class Conditions(TypedDict, total=False):
    """Where all of these but `skill` are equal, an earlier run's entries still hold."""

    skill: Required[str]
    digest: Required[Annotated[str, Meta(pattern="^sha256:[0-9a-f]{64}$")]]
    declarations: Annotated[str | None, Meta(description="A hash of kernels.yaml's examples.")]
    harness: Annotated[int, Meta(ge=1, description="The version of the judge. Without it, 1.")]
    gpu: Required[Annotated[str | None, Meta(description="A run with none is never filed.")]]
    device: Annotated[Device | None, Meta(description="Null when only compiled.")]
    arch: str
    driver: str | None
    toolchain: dict[str, str]
    sandbox: Literal["bubblewrap", "none"]


class Run(Conditions):
    """What one GPU showed of one version of a skill. What was not measured is null."""

    schema: Literal[1]
    date: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d(T[0-9:.]+(Z|\+00:00))?$")]
    status: Status
    reason: NotRequired[str]
    examples: list[Entry]
    api: NotRequired[list[ApiCheck]]


def new_entry(example: Example, status: str = "not-run", reason: str = "") -> Entry:
    tolerance = example.declared.tolerance
    return Entry(
        source=example.snippet.source,
        entry=example.entry,
        version=example.snippet.version or None,
        backend=example.backend,
        status=status,
        reason=reason,
        limits=[],
        declared=example.declaration is not None,
        before=example.declared.before,
        workload=example.workload,
        options=dict(example.options) or None,
        domain=describe(example.declared.domain) if example.declaration else None,
        tolerance={"rtol": tolerance.rtol, "atol": tolerance.atol} if tolerance else None,
        dtype=example.dtype,
        precision=None,
        shape=None,
        error=None,
        gradients=None,
        median_us=None,
        baseline=None,
        baseline_us=None,
        eager_us=None,
        compiled_us=None,
        speedup=None,
        peak_fraction=None,
        peak=None,
        timing=None,
        sanitizer=None,
        launches=None,
        transient=False,
    )


def check_key(entry: Entry) -> tuple[object, ...]:
    """What the entries of one check have in common, whatever it found."""
    place = entry["source"], entry.get("version")
    if not entry.get("declared"):
        return place
    # Only running tells the dtype of an author's own inputs.
    dtype = entry["dtype"] if entry["workload"] else None
    options = sorted((entry.get("options") or {}).items())
    return *place, entry.get("entry"), entry["workload"], dtype, *options


def new_run(conditions: Conditions, entries: list[Entry], hardware: str | None) -> Run:
    status = overall(entry["status"] for entry in entries)
    reason = next((entry["reason"] for entry in entries if entry["status"] == status), None)
    if hardware and not any(entry.get("declared") for entry in entries):
        status, reason = "needs-hardware", f"Written for {hardware}."
    run = {
        "schema": SCHEMA,
        **conditions,
        "date": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "status": status,
        "reason": reason or "It holds no cuTile, CUDA C++, Triton or TileLang kernel.",
        "examples": entries,
    }
    return cast(Run, run)


def matching_runs(runs: Iterable[Run], conditions: Conditions) -> list[Run]:
    """Runs made under the same conditions, oldest first."""
    keys = Conditions.__annotations__.keys() - {"skill"}
    same = [run for run in runs if all(run.get(key) == conditions.get(key) for key in keys)]
    return sorted(same, key=lambda run: run["date"])
