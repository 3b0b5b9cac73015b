"""What a kernel or a host function takes, so far as reading it can tell."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from skillcat_validators.languages.trace import Use

# `setup` goes to a class or a factory, `state` is a module's own tensor, `returned` is a buffer
# that the callee makes for itself, `symbol` is a `__constant__` array, and `constant` is a size
# that the source fixes.
Place = Literal["call", "keyword", "template", "setup", "state", "returned", "symbol", "constant"]


class Kind(Enum):
    BUFFER = auto()
    SIZE = auto()
    STRIDE = auto()
    TILE = auto()
    # The number of programs, by which a persistent kernel steps.
    PROGRAMS = auto()
    # A whole number that tunes it, such as a count of stages.
    SETTING = auto()
    REAL = auto()
    FLAG = auto()
    DTYPE = auto()
    STREAM = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    place: Place = "call"
    has_default: bool = False
    # An autotuner or a heuristic gives it.
    is_tuned: bool = False
    is_used: bool = True
    # The number that its author's own call gives it.
    shown: int | None = None

    # Of a buffer. No uses means that they are unknown.
    uses: frozenset[Use] = frozenset()
    dtype: str | None = None
    # How many numbers make one of its elements, as four make a float4.
    width: int = 1
    rank: int | None = None
    # A name or a number for each dim.
    shape: tuple[str, ...] | None = None
    # The bytes that its author's comment asks for, with the sizes in braces.
    room: str | None = None

    # Of a size: whether each block loops over all of it.
    is_walked: bool = False

    # Of a stride: the buffers that it steps through.
    buffers: tuple[str, ...] = ()

    # Of a tile: whether it gives an array its shape, whether a loop moves it along, and the size
    # that masks it.
    has_lanes: bool = False
    is_stepped: bool = False
    limit: str | None = None


class Span(NamedTuple):
    """What one block covers along a dim: a number, times some tiles or widths of the block."""

    factor: float
    atoms: tuple[str, ...]
    # The sizes below which the index is held, each by itself or together, as in `rows * cols`.
    limits: tuple[str, ...] = ()


class Axis(NamedTuple):
    """One axis of the grid."""

    # The likeliest first.
    spans: tuple[Span, ...]
    # It is taken apart into the indices of several dims.
    is_split: bool = False
    # A loop steps by the size of the grid, so that any size will do.
    is_strided: bool = False


@dataclass(frozen=True)
class Threads:
    """What a CUDA C++ kernel shows of its block."""

    axes: int
    # Blocks that its source suggests, as expressions over its template's parameters.
    suggested: tuple[tuple[str, ...], ...] = ()
    # The block of its author's own launch.
    shown: tuple[str, ...] = ()
    # Each thread takes one element of a dim, and no loop takes more.
    cover_a_dim: bool = False
    has_dynamic_shared: bool = False
    # It is written for several warps.
    cooperates: bool = False


@dataclass(frozen=True)
class Interface:
    name: str
    parameters: tuple[Parameter, ...]
    # Its own code and that of all it calls.
    source: str
    # None for a host function. An axis that it never reads is None too.
    axes: tuple[Axis | None, ...] | None = None
    threads: Threads | None = None
    # That of its author's own launch, with the kernel's parameters in braces.
    shown_grid: tuple[str, ...] = ()
    callee: str | None = None
    # The name of the one kernel behind a host function.
    kernel: str = ""
    # Whether results can come back as its value, and arguments can be given by name.
    returns: bool = False
    takes_keywords: bool = False
    # It is a class or a factory, and what it makes is called.
    has_setup: bool = False
    # The only dtypes that the kernels behind it take, where they say.
    dtypes: frozenset[str] = frozenset()

    def flat_block_tiles(self) -> list[str]:
        """The two sides of a tile of a matrix, where one row of threads shares it out."""
        if not self.threads or self.threads.axes > 1:
            return []
        tiles = {x.name for x in self.of_kind(Kind.TILE)}
        sides = [axis.spans[0].atoms for axis in self.axes or () if axis]
        found = [side[0] for side in sides if len(side) == 1 and side[0] in tiles]
        return found if len(found) == 2 else []

    def of_kind(self, *kinds: Kind) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.kind in kinds]
