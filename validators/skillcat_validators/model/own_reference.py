"""What a worker tells of an author's own reference, beside its results."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

# The ways in which an author's inputs are varied.
BOTH_SIGNS, LARGE, SMALL, ZEROS = "both signs", "large values", "small values", "some zeros"
VARIED = (BOTH_SIGNS, LARGE, SMALL, ZEROS)

# Beside each result and gradient of a call travel these, under `companion`'s names:
# the reference in float64, and in the inputs' own dtypes,
EXACT, NATIVE = "exact", "native"
# the size of the terms that cancel in a result of very few numbers,
TERMS = "terms"
# and, where only some blocks of a large result travel, the place at which each starts.
STARTS = "starts"

Note = Literal["no-float64", "no-room", "constants-kept", "not-varied", "guessed-shapes"]
Count = Annotated[int, Meta(ge=0, le=2**62)]


class Facts(NamedTuple):
    # False where the case asks for a variation that the inputs or the reference do not allow.
    applies: bool = True
    multiplies: bool = False
    convolves: bool = False
    notes: tuple[Note, ...] = ()


class Effort(NamedTuple):
    """What a timed call has to do."""

    bytes_moved: Count
    flops: Count
    convolves: bool
    # A model may leave some of its layers to PyTorch.
    is_model: bool


def companion(role: str, name: str) -> str:
    return f"{role} {name}"
