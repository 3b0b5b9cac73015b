"""What parsing a skill yields."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

# Where a value came from, as bits.
DOWNLOADED = 1
DECODED = 2
SECRET = 4


class Place(NamedTuple):
    file: str
    line: int
    # The text around it is a warning against it.
    warned: bool = False
    # It runs while building a container, not on the reader's machine.
    contained: bool = False

    def down(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines, self.warned, self.contained)


class Value(NamedTuple):
    """What is known of a word or an expression. Unknown parts read `$name`."""

    text: str
    origins: int = 0


UNKNOWN = Value("$_")
# Longer values are not carried through variables, which could double them at every step.
MAX_VALUE_LENGTH = 4_000


@dataclass(slots=True)
class Command:
    place: Place
    # Without its folder, and after any wrappers such as sudo or env.
    program: str
    values: list[Value]
    wrappers: tuple[str, ...] = ()
    # The origins of the program's own name, of its standard input, and of its output.
    program_origins: int = 0
    stdin: int = 0
    output: int = 0
    writes: list[str] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    # Whether another command is piped into it, and the program that it is piped into.
    piped: bool = False
    next_program: str = ""

    @property
    def args(self) -> list[str]:
        return [value.text for value in self.values]

    @property
    def operands(self) -> list[str]:
        return [value.text for value in self.values if not value.text.startswith("-")]

    @property
    def text(self) -> str:
        return " ".join((self.program, *self.args))


@dataclass(slots=True)
class Call:
    """A Python call, named through the file's imports. A method of an object reads `.name`."""

    place: Place
    name: str
    values: list[Value]
    keywords: dict[str, Value]
    receiver: Value = UNKNOWN

    def argument(self, position: int, *names: str) -> Value:
        if position < len(self.values):
            return self.values[position]
        return next((self.keywords[name] for name in names if name in self.keywords), Value(""))


@dataclass
class Text:
    """A stretch of a file, as UTF-8."""

    place: Place
    data: bytes

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.data.split(b"\n")), initial=-1))[1:]

    def at(self, offset: int) -> Place:
        return self.place.down(bisect_left(self._line_ends, offset))


class Named(NamedTuple):
    place: Place
    name: str


@dataclass
class Facts:
    commands: list[Command] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    # Environment variables read and not set beforehand; `*` is the whole environment.
    variables: list[Named] = field(default_factory=list)
    imports: list[Named] = field(default_factory=list)
    # Tools that the frontmatter pre-approves.
    grants: list[Named] = field(default_factory=list)
    # Commands that the agent's host runs by itself: hooks, and !`...` in SKILL.md.
    automatic: list[Place] = field(default_factory=list)
    scripts: list[Place] = field(default_factory=list)
    # Every text file, whole.
    texts: list[Text] = field(default_factory=list)
    # Code in languages that we do not parse, or that failed to parse.
    code: list[Text] = field(default_factory=list)
    # What a rendered page does not show.
    hidden: list[Text] = field(default_factory=list)
    # Targets of Markdown links and images.
    links: list[Named] = field(default_factory=list)
    # Binary files, with their kinds.
    binaries: list[Named] = field(default_factory=list)
    escaping_links: list[Named] = field(default_factory=list)
    # Shell or Python that could not be parsed, with the language.
    unparsed: list[Named] = field(default_factory=list)
