"""What `bench` and `check` print with `--format json`."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

from msgspec import Meta

from skillcat_validators.model.failure import Failure
from skillcat_validators.model.run import Run


class SpeedChange(TypedDict):
    # The run's place in `runs`, and the entry's place in that run.
    run: int
    example: int
    regression: bool
    median_us: float
    earlier_median_us: float
    earlier_date: str
    earlier_digest: str


class Location(TypedDict):
    file: str
    line: int
    text: str


class Earlier(TypedDict):
    """The last check of the same entry. It has a time only if that was of the same work."""

    status: str
    date: str
    median_us: float | None


class Detail(TypedDict, total=False):
    """What is printed about an entry. It may quote code, so no run holds it."""

    run: Required[int]
    example: Required[int]
    failure: Failure
    message: Annotated[str, Meta(description="What a compiler, a sanitizer or Python said.")]
    location: Location
    repeat: Annotated[str, Meta(description="A shell command that repeats the failure.")]
    advice: list[str]
    earlier: Earlier


class BenchOutput(TypedDict):
    schema: Literal[1]
    runs: list[Run]
    speed_changes: NotRequired[list[SpeedChange]]
    details: NotRequired[list[Detail]]
    only: NotRequired[
        Annotated[str, Meta(description="With `--only`, the source that the runs were held to.")]
    ]
    seconds: NotRequired[
        Annotated[
            dict[str, float], Meta(description="For `check`, when each of its phases had ended.")
        ]
    ]
