"""What it takes to debug a failed call. It is printed, and is no part of a run."""

from typing import Annotated, TypedDict

from msgspec import Meta


class Element(TypedDict):
    index: list[int]
    # As text, since JSON has no NaN and no infinity.
    got: str
    expected: str


class Mismatch(TypedDict):
    """Where one tensor is off."""

    tensor: str
    shape: list[int]
    wrong: int
    where: str
    worst: list[Element]
    picture: Annotated[
        list[str],
        Meta(description="Rows of cells: `#` all wrong, `+` partly, `.` right, `N` all NaN."),
    ]
    cell: Annotated[list[int], Meta(description="The rows and columns that one cell stands for.")]


class Failure(TypedDict):
    workload: str | None
    dtype: str | None
    shape: list[int]
    dims: Annotated[list[str], Meta(description="The workload's names for the shape's numbers.")]
    kind: Annotated[str, Meta(description="The kind of input, such as `large values`.")]
    backward: bool
    seed: int
    call: Annotated[str | None, Meta(description="How we called code that has no declaration.")]
    mismatch: Mismatch | None
    smallest_shape: list[int] | None
