"""A workload, and the operation that it comes to for one dtype and one choice of its options."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from skillcat_kernels.domain import Domain, Sizes
from skillcat_kernels.hard_inputs import ORDINARY, Kind
from skillcat_kernels.signature import Number, Shape, Signature, evaluate

if TYPE_CHECKING:
    from torch import Tensor

Option = Number | str
Options = Mapping[str, Option]
# Takes the input tensors in order, and by name any scalars that it wants. Gives the results.
Function = Callable[..., Any]


class Shapes(NamedTuple):
    # The first is aligned and the last is ragged. The sanitizer runs those two.
    small: tuple[Shape, ...]
    # Ragged too, with more tiles than a GPU has room for at once.
    large: Shape
    headline: Shape


class Chance(NamedTuple):
    """For an operation whose result is random."""

    # Reads from the results what was drawn. The reference is given that after its inputs.
    drawn: Callable[..., Tensor]
    # Why that cannot have come from the right distribution, if it cannot.
    problem: Callable[[Tensor], str | None]


@dataclass(frozen=True)
class Operation:
    signature: Signature
    shapes: Shapes
    # It is given float64 or int64 tensors.
    reference: Function
    # PyTorch's usual way, where that is not the reference itself.
    eager: Function | None = None
    # Other ways for PyTorch, timed too. One that a machine cannot run is left out.
    other_ways: Mapping[str, Function] = field(default_factory=dict)
    # What torch.compile is given, where that is not the usual way.
    to_compile: Function | None = None
    # PyTorch functions that would do the example's work for it.
    torch_calls: tuple[str, ...] = ()
    hard: tuple[Kind, ...] = ()
    # An expression for the FLOPs that the matrix units do. With them, float32 may run as TF32.
    matrix_flops: str | None = None
    # Whether memory limits it all the same.
    memory_bound: bool = False
    # The dims that must be multiples of something.
    steps: Mapping[str, int] = field(default_factory=dict)
    chance: Chance | None = None
    # The results' layout in memory is the work, so a view with the right values will not do.
    row_major: bool = False

    @property
    def usual_way(self) -> Function:
        return self.eager or self.reference

    def kind(self, name: str) -> Kind:
        return next(kind for kind in (ORDINARY, *self.hard) if kind.name == name)

    def flops(self, shape: Shape) -> int:
        """Zero unless they are what limits it."""
        if self.memory_bound or not self.matrix_flops:
            return 0
        return int(evaluate(self.matrix_flops, self.signature.sizes(shape)))

    def elements(self, shape: Shape) -> int:
        sizes = self.signature.sizes(shape)
        return sum(math.prod(operand.size(sizes)) for operand in self.signature.inputs)

    def within(self, domain: Domain) -> Operation:
        """The same, with each shape moved into the domain. Raises ValueError if there is none."""
        dims = self.signature.dims
        if unknown := [dim for dim in domain if dim not in dims]:
            raise ValueError(f"`{unknown[0]}` is not one of the sizes, {', '.join(dims)}")

        def fit(shape: Shape) -> Shape:
            return tuple(nearest(dim, size) for dim, size in zip(dims, shape, strict=True))

        def nearest(dim: str, size: int) -> int:
            step = self.steps.get(dim, 1)
            if found := domain.get(dim, Sizes()).nearest(size, step):
                return found
            needed = f", which must be a multiple of {step}," * (step > 1)
            raise ValueError(f"no value of `{dim}`{needed} is {domain[dim]}")

        small, large, headline = self.shapes
        # Of two that become equal the later stays, so that the last is still the ragged one.
        fitted = tuple(reversed(dict.fromkeys(map(fit, reversed(small)))))
        return replace(self, shapes=Shapes(fitted, fit(large), fit(headline)))


@dataclass(frozen=True)
class Workload:
    id: str
    title: str
    # define(dtype, **options)
    define: Callable[..., Operation]
    # A function matched by name is tried on the first two.
    dtypes: tuple[str, ...]
    # What authors call it, in lower case with no separators.
    aliases: tuple[str, ...] = ()
    # The ids of workloads whose aliases are fair names for it too: a `sum` may be of each row.
    kin: tuple[str, ...] = ()
    # For a part of an alias, the option of which it speaks and the values that it allows.
    implied: Mapping[str, tuple[str, tuple[Option, ...]]] = field(default_factory=dict)
    # Each option's values, the default first. Where they are floats, any fraction will do.
    options: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)
    # Other names that kernels.yaml may give it.
    synonyms: tuple[str, ...] = ()
    # Options that take any text, of which `options` has only examples. Each function gives a
    # text's one spelling, or raises ValueError.
    free: Mapping[str, Callable[[str], str]] = field(default_factory=dict)

    @property
    def manual(self) -> str:
        """Its module's docstring."""
        return (sys.modules[self.define.__module__].__doc__ or "").strip()

    @property
    def description(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())

    @property
    def family(self) -> str:
        return self.define.__module__.split(".")[-2]

    @property
    def dims(self) -> tuple[str, ...]:
        return self.operation(self.dtypes[0]).signature.dims

    def operation(self, dtype: str, options: Options | None = None) -> Operation:
        """Raises ValueError for an option or a value that it lacks."""
        chosen = {name: values[0] for name, values in self.options.items()}
        return self.define(dtype, **(chosen | self.departures(options or {}))).within({})

    def departures(self, options: Options) -> dict[str, Option]:
        """Those that are not the defaults, and any free text, without which the id says little."""
        for name, value in options.items():
            if name not in self.options:
                known = ", ".join(self.options) or "none"
                raise ValueError(f"{self.id} has no option `{name}`; it has {known}")
            values = self.options[name]
            if name in self.free:
                if not isinstance(value, str):
                    raise ValueError(f"`{name}` must be text, such as `{values[0]}`")
            elif isinstance(values[0], float):
                if not (isinstance(value, float) and 0 < value < 1):
                    raise ValueError(f"`{name}` must be a number between 0 and 1")
            elif not any(value == each and type(value) is type(each) for each in values):
                raise ValueError(f"`{name}` must be one of {', '.join(map(spell, values))}")
        chosen = {name: value for name, value in options.items() if value != self.options[name][0]}
        return chosen | {
            name: spelling(str(options.get(name, self.options[name][0])))
            for name, spelling in self.free.items()
        }

    def neighbours(self, options: Options) -> Iterator[dict[str, Option]]:
        """Every choice that differs from this one in one option."""
        for name, values in self.options.items():
            for value in values:
                if value != options.get(name, values[0]):
                    yield self.departures({**options, name: value})


def spell(value: Option) -> str:
    """As kernels.yaml writes it."""
    return str(value).lower().replace("e-0", "e-")
