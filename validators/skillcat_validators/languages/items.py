"""The top-level parts of a piece of source, in terms that fit both Python and CUDA C++."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    # Code that runs on the GPU, including a device function and a function that builds a kernel.
    "kernel",
    # A host function or a class.
    "function",
    # A value or a type that follows from the source alone.
    "constant",
    "macro",
    "import",
    # Data, or a step of a program.
    "statement",
    # What acts without being named, such as an explicit instantiation.
    "other",
    # What surrounds other items, such as `#if` or the braces of a namespace.
    "structure",
]


@dataclass(frozen=True)
class Item:
    kind: Kind
    # Offsets into the source. The comments above it run from `lead` to `start`.
    lead: int
    start: int
    end: int
    # As it would be written by itself.
    text: str
    name: str = ""
    defines: frozenset[str] = frozenset()
    # In CUDA C++ this is an estimate, since only a compiler knows what the headers declare.
    uses: frozenset[str] = frozenset()
    # Names that it declares for itself, which a macro of the same name would break.
    declares: frozenset[str] = frozenset()
    # Equal in two versions of one definition. Empty where repeating it is allowed.
    identity: str = ""
    # Part of it is left out, or it cannot be read.
    has_gap: bool = False
    # It holds only under some `#if`.
    is_conditional: bool = False


def blanked(code: str, spans: Iterable[tuple[int, int]]) -> str:
    """The code less those spans, with everything else on the line where it was."""
    parts, at = [], 0
    for start, end in sorted(spans):
        start = max(start, at)
        parts += [code[at:start], re.sub(r"[^\n]+", "", code[start:end])]
        at = max(at, end)
    return "".join(parts) + code[at:]


def only(code: str, items: Sequence[Item], kept: Iterable[Item]) -> str:
    """The code less the other items and the comments above them."""
    keep = set(kept)
    return blanked(code, ((item.lead, item.end) for item in items if item not in keep))


def needed(roots: Iterable[Item], items: Iterable[Item]) -> set[Item]:
    """The roots, and whatever they use among the items, however indirectly."""
    by_name: dict[str, list[Item]] = {}
    for item in items:
        for name in item.defines:
            by_name.setdefault(name, []).append(item)
    found = set(roots)
    pending = list(found)
    while pending:
        for name in pending.pop().uses:
            fresh = [item for item in by_name.pop(name, ()) if item not in found]
            found.update(fresh)
            pending += fresh
    return found


def dependents(roots: Iterable[Item], items: Iterable[Item]) -> set[Item]:
    """The roots, and the items that use them, however indirectly."""
    by_name: dict[str, list[Item]] = {}
    for item in items:
        for name in item.uses:
            by_name.setdefault(name, []).append(item)
    found = set(roots)
    pending = list(found)
    while pending:
        for name in pending.pop().defines:
            fresh = [item for item in by_name.pop(name, ()) if item not in found]
            found.update(fresh)
            pending += fresh
    return found
