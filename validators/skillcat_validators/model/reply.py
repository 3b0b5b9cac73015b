"""A worker's answer to a request. The skill's code may have written it, so it is checked."""

from typing import Annotated, Any, NamedTuple, TypedDict

import msgspec
from msgspec import Meta

from skillcat_validators.model.observation import Timing
from skillcat_validators.model.own_reference import Effort, Facts

# These may be stored in a reason, which never holds the skill's words.
OwnName = Annotated[str, Meta(pattern=r"^(out\d*|inputs\[\d+\])$")]
# A shape is evaluated, so one from a worker may hold numbers only.
Numbers = Annotated[str, Meta(pattern=r"^(\d+( \d+)*)?$")]


class Packed(NamedTuple):
    """A tensor whose bytes are among the payloads."""

    is_gradient: bool
    name: str
    dtype: str
    shape: list[int]


class OwnSignature(NamedTuple):
    # Each is a name, a shape and a dtype.
    inputs: list[tuple[OwnName, Numbers, str]]
    results: list[tuple[OwnName, Numbers, str]]
    in_place: dict[OwnName, OwnName]


class Probed(NamedTuple):
    """On how many probes a call matched its workload, and on how many it gave something else."""

    held: int
    failed: int
    options: dict[str, bool | int | float | str]
    launched: bool
    # Some launch of it ended without a fault.
    ran: bool
    did_not_compile: bool


class Reply(TypedDict, total=False):
    # In every reply: what has been observed of the example so far.
    launches: int
    comparisons: int
    failed_lines: list[int]
    # Bytes that travel after the JSON, in which their lengths stand for them.
    payloads: list[Any]

    # A failure's status, reason and detail.
    stop: tuple[str, str, str]
    before_launch: bool
    deliberate: bool
    # After a bad address, every later call on that GPU context fails too.
    gpu_lost: bool
    # An autotuner was stopped after so many configurations of so many.
    tuning_cut: tuple[int, int]
    # The one that it was held to, counted from 1.
    configuration: int

    note: str | None
    # For a file of tests: the files whose kernels were checked, and the tests with no result.
    exercises: list[str]
    unjudged_tests: int
    cases: int
    probed: Probed
    signature: OwnSignature
    facts: Facts
    effort: Effort
    timings: dict[str, Timing]
    seed: int

    # An observation.
    tensors: list[Packed]
    differentiable: bool
    fingerprints: dict[str, int]
    launched: int
    delegated: bool
    aliased: bool
    surplus: int


def parse_reply(line: bytes | bytearray) -> Reply:
    return msgspec.json.decode(line, type=Reply)
