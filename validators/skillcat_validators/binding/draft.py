"""A call that is being worked out, one decision at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from skillcat_kernels.domain import Domain, Sizes
from skillcat_validators.binding.forms import Form, Tensor
from skillcat_validators.binding.interface import Interface

# Drafts that are kept after each decision.
_WIDTH = 24


@dataclass(frozen=True)
class Draft:
    interface: Interface
    form: Form
    # How unlikely it is.
    cost: float
    domain: Domain
    # By parameter: its expression, its tensor, and the dim that it measures or tiles.
    given: Mapping[str, str] = field(default_factory=dict)
    tensors: Mapping[str, Tensor] = field(default_factory=dict)
    dims: Mapping[str, str] = field(default_factory=dict)
    in_place: Mapping[str, str] = field(default_factory=dict)
    zero_output: bool = False
    # The method that joins its blocks' results, if each writes its own.
    join: str | None = None
    # These may name its tiles.
    grid: tuple[str, ...] = ()
    block: tuple[str, ...] = ()
    covered: frozenset[str] = frozenset()
    notes: tuple[str, ...] = ()
    shortfall: str | None = None

    def giving(self, name: str, expression: object, cost: float = 0.0) -> Self:
        return replace(self, given={**self.given, name: str(expression)}, cost=self.cost + cost)

    def measuring(self, name: str, dim: str) -> Self:
        return replace(self, dims={**self.dims, name: dim})

    def costing(self, cost: float) -> Self:
        return replace(self, cost=self.cost + cost) if cost else self

    def noting(self, note: str) -> Self:
        return replace(self, notes=(*self.notes, note))

    def within(self, dim: str, sizes: Sizes) -> Self:
        """A dim that is an expression, or is held already, stays as it is."""
        is_free = dim in self.form.signature.dims and dim not in self.domain
        return replace(self, domain={**self.domain, dim: sizes}) if is_free else self


Decision = Callable[[Draft], Iterator[Draft]]


def likeliest(start: Draft, decisions: Iterable[Decision]) -> list[Draft]:
    drafts = [start]
    for decide in decisions:
        drafts = [new for draft in drafts for new in decide(draft)]
        drafts = sorted(drafts, key=lambda draft: draft.cost)[:_WIDTH]
    return drafts


def times(dims: Iterable[str]) -> str:
    return "*".join(f"({dim})" if set(dim) & set("/+-") else dim for dim in dims) or "1"


def runs(dims: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Each dim, and then each stretch of neighbours."""
    for length in range(1, len(dims) + 1):
        yield from (dims[start : start + length] for start in range(len(dims) - length + 1))
