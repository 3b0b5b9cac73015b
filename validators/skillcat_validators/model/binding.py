"""How we call code that has no declaration. Its expressions are those of kernels.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from skillcat_kernels.domain import Domain
from skillcat_validators.model.declaration import Declaration


class Arguments(NamedTuple):
    args: tuple[str, ...]
    keywords: Mapping[str, str]
    setup: Mapping[str, str] | None
    domain: Domain


@dataclass(frozen=True)
class Binding:
    # What its author would have had to declare: the launch, the domain, and so on.
    implied: Declaration = field(default_factory=Declaration)
    # What is called, where that is not the entry itself: a template's instance, or our driver.
    callee: str | None = None
    # Source of ours that follows the example's, and defines the callee.
    driver: str = ""
    keywords: Mapping[str, str] = field(default_factory=dict)
    # The keywords of a class or a factory, whose product is what gets called.
    setup: Mapping[str, str] | None = None
    # The inputs that take the place of a module's own parameters, in their order.
    state: tuple[str, ...] = ()
    # The `__constant__` arrays that are filled from its last arguments before each launch.
    symbols: tuple[str, ...] = ()
    # The number of partial results that it writes to `partials`, and the method that joins them.
    partials: tuple[str, str] | None = None
    # The other dtypes in which the same call can be made, and whether the code is meant for each.
    other_dtypes: Mapping[str, bool] = field(default_factory=dict)
    # The options that it is given as arguments, so that the same call serves their other values.
    given_options: tuple[str, ...] = ()
    # Other arguments that must give the same result, by the words that tell how they differ.
    other_calls: Mapping[str, Arguments] = field(default_factory=dict)
    # The cap that it puts on a block which is to cover a row.
    widest_block: int | None = None
    # It caps its grid, so a block takes a second tile only on a large result.
    is_persistent: bool = False
    takes_any_bins: bool = False
    # Of the configurations of its autotuner that differ the most, the one to use without a search.
    configuration: int | None = None
    # It takes one size for all its dims.
    is_square: bool = False
    # It held on none of the usual probes, and is tried on narrow ones.
    is_narrow: bool = False
    # Sentences on what we chose for it, which become the entry's limits.
    notes: tuple[str, ...] = ()
    # A sentence on why it is `limited` at best when it is called like this.
    shortfall: str | None = None
