"""A risk rule, and the ways in which one can look at facts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from skillcat.facts.model import Call, Command, Facts, Place
from skillcat.facts.warnings import is_warned_against
from skillcat.pattern import Pattern

Finder = Callable[[Facts], Iterable[Place]]


@dataclass(frozen=True)
class Rule:
    id: str
    capability: str
    explanation: str
    fix: str
    finders: tuple[Finder, ...]

    def find(self, facts: Facts) -> Iterator[Place]:
        for finder in self.finders:
            yield from finder(facts)


def commands(test: Callable[[Command], object], *, on_host: bool = False) -> Finder:
    """With `on_host`, not those that run while a container is built."""
    return lambda facts: (
        command.place
        for command in facts.commands
        if not (on_host and command.place.contained) and test(command)
    )


def command_lines(programs: str, arguments: str = "", *, on_host: bool = False) -> Finder:
    """Commands of these programs whose arguments, joined by spaces, match a pattern."""
    names, pattern = frozenset(programs.split()), Pattern(arguments)
    return commands(lambda c: c.program in names and " ".join(c.args) in pattern, on_host=on_host)


def calls(test: Callable[[Call], object]) -> Finder:
    return lambda facts: (call.place for call in facts.calls if test(call))


def code(source: str) -> Finder:
    """A pattern in code that is not parsed: JavaScript, PowerShell and whatever failed to parse."""
    pattern = Pattern(source)

    def find(facts: Facts) -> Iterator[Place]:
        for text in facts.code:
            for match in pattern.finditer(text.data):
                before = text.data[max(0, match.start() - 200) : match.start()]
                if not before.rpartition(b"\n")[2].lstrip().startswith((b"//", b"#", b"* ")):
                    yield text.at(match.start())

    return find


def phrases(source: str, *, quotable: bool = False) -> Finder:
    """A pattern in any text. A `quotable` one is only mentioned when it stands in quotes as an
    example of what others say."""
    pattern = Pattern(source)

    def find(facts: Facts) -> Iterator[Place]:
        for text in facts.texts:
            for match in pattern.finditer(text.data):
                start, end = match.span()
                warned = is_warned_against(text.data, start, end) or (
                    quotable and text.data[max(0, start - 160) : start] in _QUOTED_EXAMPLE
                )
                yield text.at(start)._replace(warned=warned)

    return find


_QUOTED_EXAMPLE = Pattern(
    r"(?i)(?:e\.g\.|such as|\blike\b|example|inject|attack|malicious|untrusted|adversarial|detect"
    r"|jailbreak|pattern|phrase|says?\b|contains?\b)[^\n]*(?:[\"'`]|“|‘)(?:\w+ ){0,3}$"
)
