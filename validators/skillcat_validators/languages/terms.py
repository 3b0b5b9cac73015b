"""What an index is made of: a sum of products, with no regard for signs."""

from collections.abc import Iterable
from typing import NamedTuple

# Atoms that are no parameter. The first four end in the number of an axis.
BLOCK, BLOCKS, THREAD, THREADS = "@block", "@grid", "@thread", "@width"
# A place within a tile. It ends in the tile's name.
LANE = "@lane:"
LOOP, DATA, OPAQUE = "@loop", "@data", "@opaque"

_MOST_TERMS = 48
_MOST_ATOMS = 6
# A number that is squared again and again would soon fill the memory.
_LARGEST = 1e30


class Term(NamedTuple):
    factor: float
    atoms: tuple[str, ...]

    def has(self, *prefixes: str) -> bool:
        return any(atom.startswith(prefixes) for atom in self.atoms)

    @property
    def varies(self) -> bool:
        return self.has(BLOCK, THREAD, LANE, LOOP)

    @property
    def parameters(self) -> list[str]:
        return [atom for atom in self.atoms if not atom.startswith("@")]


Sum = frozenset[Term]
NOTHING: Sum = frozenset()


def atom(name: str) -> Sum:
    return frozenset({Term(1, (name,))})


def constant(value: float) -> Sum:
    return frozenset({Term(value, ())})


def number(value: Sum) -> float | None:
    return next((term.factor for term in value if len(value) == 1 and not term.atoms), None)


def union(values: Iterable[Sum]) -> Sum:
    terms = NOTHING.union(*values)
    if len(terms) <= _MOST_TERMS:
        return terms
    # The shortest are kept, since pointers and plain indices are among them.
    return frozenset(sorted(terms, key=lambda term: (len(term.atoms), term))[:_MOST_TERMS])


def product(left: Sum, right: Sum) -> Sum:
    pairs = ((a.factor * b.factor, sorted(a.atoms + b.atoms)) for a in left for b in right)
    kept = (Term(min(_LARGEST, x), tuple(atoms[:_MOST_ATOMS])) for x, atoms in pairs)
    return union([frozenset(kept)])


def has(value: Sum, *prefixes: str) -> bool:
    return any(term.has(*prefixes) for term in value)


def parameters(value: Iterable[Term]) -> set[str]:
    return {name for term in value for name in term.parameters}
