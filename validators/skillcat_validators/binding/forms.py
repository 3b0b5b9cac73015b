"""The ways in which code may see a workload's tensors: as they are, or with more or fewer dims."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from skillcat_kernels import WORKLOADS
from skillcat_kernels.domain import Domain, Sizes
from skillcat_kernels.operation import Operation, Options, Workload
from skillcat_kernels.signature import Signature

# Stand-ins for a fusion of one, two and three inputs. A probe finds the real formula.
FUSION, _FORMULAS = "elementwise", ("2 * a", "a - b", "a * b + c")
SOFTMAXES = ("softmax", "log_softmax", "masked_softmax")
# Lengths that can be folded into a matrix of some width and height, as the usual primes cannot.
_COMPOSITES = (1, 4096, 20_480, 99_999, 2_999_997)


class Tensor(NamedTuple):
    name: str
    # An expression for each dim, as the code is to see it.
    dims: tuple[str, ...]
    dtype: str
    expression: str


@dataclass(frozen=True)
class Form:
    workload: Workload
    dtype: str
    options: Options
    operation: Operation
    inputs: tuple[Tensor, ...]
    results: tuple[Tensor, ...]
    # How unusual it is.
    cost: float = 0.0
    domain: Domain = field(default_factory=dict)
    # The dim whose usual names each new dim goes by.
    labels: Mapping[str, str] = field(default_factory=dict)
    # All its dims are equal, for code that takes one size.
    is_square: bool = False

    @property
    def signature(self) -> Signature:
        return self.operation.signature

    @cached_property
    def dims(self) -> list[str]:
        found = (dim for tensor in (*self.results, *self.inputs) for dim in tensor.dims)
        order = {name: place for place, name in enumerate(self.signature.dims)}
        other = len(order) if self.has_neighbours else -1
        return sorted(
            dict.fromkeys(x for x in found if x != "1"), key=lambda x: order.get(x, other)
        )

    @property
    def has_neighbours(self) -> bool:
        """Each result draws on neighbouring elements, and its dims follow from theirs."""
        return self.workload.family in ("convolutions", "ordering")

    @property
    def is_elementwise(self) -> bool:
        return self.workload.family == "elementwise" or self.workload.id == "copy"

    def label(self, dim: str) -> str:
        return self.labels.get(dim, dim)


@cache
def all_forms() -> list[Form]:
    return [
        form
        for workload in WORKLOADS.values()
        # Those are computed by a helper inside a kernel, which has drivers of its own.
        if workload.family != "collectives"
        for dtype in workload.dtypes
        for options, operation in _distinct_variants(workload, dtype)
        for form in _reshaped(_plain(workload, dtype, options, operation))
    ]


def alike_variants(workload: Workload, dtype: str, options: Options) -> list[Options]:
    """Those that are called just as this one is, so that one probe serves them all."""
    wanted = _likeness(workload.operation(dtype, options), options)
    alike = [each for each, x in _variants(workload.id, dtype) if _likeness(x, each) == wanted]
    return [options, *(each for each in alike if each != options)]


def has_fuller_variant(name: str, results: int) -> bool:
    variants = _variants(name, WORKLOADS[name].dtypes[0])
    return any(len(operation.signature.results) > results for _, operation in variants)


@cache
def _variants(name: str, dtype: str) -> list[tuple[Options, Operation]]:
    """Every choice of its options, those nearest to the defaults first."""
    workload, found = WORKLOADS[name], []
    values = {"formula": _FORMULAS} if name == FUSION else workload.options
    choices = (dict(zip(values, each, strict=True)) for each in itertools.product(*values.values()))
    for options in sorted(map(workload.departures, choices), key=len):
        with contextlib.suppress(ValueError):
            found.append((options, workload.operation(dtype, options)))
    return list(found)


def _likeness(operation: Operation, options: Options) -> object:
    # Angles that are given twice are drawn in the order of the layout.
    layout = options.get("full_angles") and options.get("layout")
    return operation.signature.tensors(operation.shapes.small[0]), layout


def _distinct_variants(workload: Workload, dtype: str) -> Iterable[tuple[Options, Operation]]:
    first: dict[object, tuple[Options, Operation]] = {}
    for options, operation in _variants(workload.id, dtype):
        first.setdefault(_likeness(operation, options), (options, operation))
    return first.values()


def _plain(workload: Workload, dtype: str, options: Options, operation: Operation) -> Form:
    inputs, results = (
        tuple(Tensor(x.name, tuple(x.shape.split()), x.dtype, x.name) for x in group)
        for group in (operation.signature.inputs, operation.signature.results)
    )
    cost = 1.5 if workload.id == FUSION else 0.4 * len(options)
    labels = {}
    if workload.family == "convolutions":
        # The dims that a window shortens.
        pairs = zip(results[0].dims[::-1], inputs[0].dims[::-1], strict=True)
        labels = {new: f"out_{old}" for new, old in pairs if not new.isidentifier()}
    return Form(workload, dtype, options, operation, inputs, results, cost, labels=labels)


def _reshaped(form: Form) -> Iterator[Form]:
    yield form
    if form.workload.id in ("matmul", "transpose") and not form.options:
        yield replace(form, is_square=True, cost=form.cost + 0.2)
    first, *others = form.signature.dims
    tensors = (*form.inputs, *form.results)
    if any(first in tensor.dims[1:] for tensor in tensors) or form.signature.results[0].counted:
        return
    if form.has_neighbours:
        return
    headline = form.operation.shapes.headline[0]
    rank = max(len(tensor.dims) for tensor in tensors)
    for parts in range(2, 6 - rank):
        dims = tuple(f"fold({first},{parts})[{place}]" for place in range(parts))
        names = ("batch", "tokens", "heads", "")[:parts]
        names = names if others else (*names[: parts - 2], "rows", "cols")
        sizes = {"n": _COMPOSITES, "batch": (6,)}.get(first)
        domain = {first: Sizes(one_of=(*sizes, headline))} if sizes else {}
        folded = _replacing(form, {first: dims}, 0.5 * parts, domain)
        yield replace(folded, labels=dict(zip(dims, names, strict=True)))
    if rank > 1 and form.workload.family == "elementwise":
        if len({tensor.dims for tensor in tensors}) == 1:
            flat = _replacing(form, {first: ("*".join(tensors[0].dims),), others[0]: ()}, 0.2, {})
            yield replace(flat, labels={flat.dims[0]: "n"})
    elif rank > 1:
        for count in range(1, max(2, rank - 1)):
            dropped = form.signature.dims[:count]
            domain = dict.fromkeys(dropped, Sizes(max=1))
            yield _replacing(form, dict.fromkeys(dropped, ()), 1.0 + count, domain)


def _replacing(form: Form, new: Mapping[str, tuple[str, ...]], cost: float, domain: Domain) -> Form:
    def viewed(tensor: Tensor) -> Tensor:
        dims = tuple(part for dim in tensor.dims for part in new.get(dim, (dim,))) or ("1",)
        if dims == tensor.dims:
            return tensor
        return tensor._replace(dims=dims, expression=f"{tensor.name}.view({', '.join(dims)})")

    inputs, results = tuple(map(viewed, form.inputs)), tuple(map(viewed, form.results))
    return replace(form, inputs=inputs, results=results, cost=form.cost + cost, domain=domain)
