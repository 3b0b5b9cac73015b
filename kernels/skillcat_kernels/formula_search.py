"""Finds the formula by which a result follows from its inputs."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor

from skillcat_kernels.dtypes import DTYPES, FLOATS
from skillcat_kernels.formula_values import ARITHMETIC, accuracy_of, function_of, stays_finite
from skillcat_kernels.formulas import FUNCTIONS, INPUTS, Applied, Formula, nodes, write
from skillcat_kernels.tolerance import compare

_MOST_OPERATIONS = 3
_MOST_CONSTANTS = 12
_MOST_FORMULAS = 3
# Every formula is tried on a few probes, and the closest of them on the whole sample.
_PROBES, _SAMPLE, _SHORTLIST = 16, 2048, 24
# In roundings. A formula whose terms cancel has a wide tolerance, which must not explain a result.
_PROBE_ERROR, _SAMPLE_ERROR = 16, 2
# Too few elements agree with many formulas.
_FEWEST_ELEMENTS = 16

# An operation and its operands, of which None stands for the one that is a formula.
_Form = tuple[str, tuple[float | None, ...]]
_Operand = TypeVar("_Operand")


def find_formulas(
    inputs: Sequence[Tensor], result: Tensor, constants: Collection[float]
) -> list[str]:
    """The simplest formulas that give the result, best first. The inputs are a, b and c.

    Each input matters to each formula, and every number in one is a constant or its negative.
    Formulas that differ only beyond the range of these inputs cannot be told apart.
    """
    tensors = [*inputs, result]
    if not (
        1 <= len(inputs) <= len(INPUTS)
        and all(x.is_floating_point() and x.numel() == result.numel() for x in tensors)
        and result.numel() >= _FEWEST_ELEMENTS
    ):
        return []
    sample = _Sample(tensors)
    if not sample.is_telling():
        return []
    search = _Search(sample, _numbers(constants))
    for size in range(_MOST_OPERATIONS + 1):
        errors = {x: sample.error(x) for x in search.shortlist(size) if not _makes_up_a_number(x)}
        close = [x for x, error in errors.items() if error <= _SAMPLE_ERROR * sample.unit]
        if found := [x for x in _distinct(close, len(inputs)) if sample.is_explained_by(x)]:
            return list(map(write, _best({x: errors[x] for x in found})))
    return []


def find_branches(
    inputs: Sequence[Tensor], result: Tensor, constants: Collection[float]
) -> list[str]:
    """A formula that is one thing where an input is positive, and another elsewhere."""
    named = dict(zip(INPUTS, (x.flatten() for x in inputs), strict=False))

    def branch(where: Tensor) -> str | None:
        values = result.flatten()[where]
        if len(values.unique()) == 1 and abs(value := float(values[0])) in (0, *constants):
            return write(value + 0.0)
        for names in (x for count in (1, 2) for x in itertools.combinations(named, count)):
            for formula in find_formulas([named[x][where] for x in names], values, constants):
                return re.sub(r"\b[ab]\b", lambda x, n=names: n[INPUTS.index(x[0])], formula)  # type: ignore[misc]
        return None

    for name, tested in named.items():
        if (then := branch(tested > 0)) and (otherwise := branch(tested < 0)):
            formula = f"if_positive({name}, {then}, {otherwise})"
            if then != otherwise and set(re.findall(r"\b[abc]\b", formula)) == set(named):
                return [formula]
    return []


class _Sample:
    """Elements from all over the tensors. The first are the extremes, where a bound shows."""

    def __init__(self, tensors: Sequence[Tensor]) -> None:
        names = [str(x.dtype).removeprefix("torch.") for x in tensors]
        self.dtype = max(["float32", *(x for x in names if x in FLOATS)], key=_unit)
        self.unit = _unit(self.dtype)
        flat = [x.detach().flatten().float() for x in tensors]
        count = len(flat[0])
        spread = torch.arange(min(count, _SAMPLE)) * (count - 1) // (min(count, _SAMPLE) - 1)
        # A NaN counts as an extreme too.
        ends = [int(end) for x in flat for end in (x.argmin(), x.argmax())]
        self._extremes = len(ends)
        places = torch.cat([torch.tensor(ends), spread])
        *self.inputs, self.result = (x[places.to(x.device)].cpu().double() for x in flat)

    def is_telling(self) -> bool:
        return all(x.isfinite().all() and x.min() < x.max() for x in (*self.inputs, self.result))

    def probes(self) -> Tensor:
        """The first has a large result that few others share, so it rules out the most."""
        values, counts = self.result.unique(return_counts=True)
        rare = values[counts <= counts.median()]
        first = rare[rare.abs().argsort()[len(rare) * 9 // 10]]
        ranks = torch.linspace(0, len(self.result) - 1, _PROBES - self._extremes + 1).long()
        between = self.result.argsort()[ranks[1:-1]]
        return torch.cat(
            [(self.result == first).nonzero()[0], torch.arange(self._extremes), between]
        )

    def error(self, formula: Formula) -> float:
        return float((function_of(formula)(*self.inputs) - self.result).norm() / self.result.norm())

    def is_explained_by(self, formula: Formula) -> bool:
        function, accuracy = function_of(formula), accuracy_of(formula, self.dtype)
        assert accuracy.terms is not None
        terms = accuracy.terms(*self.inputs)

        def holds(inputs: Sequence[Tensor]) -> bool:
            exact = function(*inputs)
            return not compare(self.result, exact, self.dtype, accuracy, terms=terms).problem

        # An input that may be shuffled is in the formula only for show, as b is in `a + 1e-9 * b`.
        shuffled = ([x.roll(1) if x is moved else x for x in self.inputs] for moved in self.inputs)
        return (
            stays_finite(formula, self.dtype, 1)
            and holds(self.inputs)
            and not any(map(holds, shuffled))
        )


class _Step(NamedTuple):
    """A last operation, on all the smaller formulas of some sizes."""

    operation: str
    # A number stands for itself, and None for a formula.
    operands: tuple[float | None, ...]
    sizes: tuple[int, ...]

    def filled(self, formulas: Sequence[_Operand]) -> list[_Operand | float]:
        rest = iter(formulas)
        return [next(rest) if x is None else x for x in self.operands]

    def compute(self, values: Sequence[Tensor]) -> Tensor:
        return ARITHMETIC[self.operation].compute(*self.filled(values))


class _Pool(NamedTuple):
    """All the formulas of one size."""

    # Probes × formulas.
    values: Tensor
    # A bit for each input that a formula uses.
    uses: Tensor
    steps: Sequence[_Step] = ()
    # For each formula, its step and the place of each operand in that operand's pool.
    origins: Tensor = torch.empty(0)


class _Search:
    def __init__(self, sample: _Sample, numbers: Sequence[float]) -> None:
        probes = sample.probes()
        self._sample, self._numbers = sample, numbers
        self._target = sample.result[probes, None].float()
        typical = float(sample.result.abs().mean())
        self._allowed = (self._target.abs() + typical) * _PROBE_ERROR * sample.unit
        self._all = 2 ** len(sample.inputs) - 1
        values = torch.stack([x[probes].float() for x in sample.inputs], 1)
        self._pools = [_Pool(values, 2 ** torch.arange(len(sample.inputs)))]

    def shortlist(self, size: int) -> list[Formula]:
        """Of the formulas with this many operations, those that come closest at the probes."""
        if size == 0:
            return [INPUTS[0]] * (self._all == 1)
        while len(self._pools) < size:
            self._pools.append(self._pool(len(self._pools)))
        found: list[tuple[float, _Step, list[int]]] = []
        for step in self._steps(size, last=True):
            pools = [self._pools[each] for each in step.sizes]
            first = step.compute(_crossed([pool.values[0] for pool in pools]))
            places = (first.sub_(self._target[0]).abs_() <= self._allowed[0]).nonzero()
            if not len(places):
                continue
            places = places[(self._uses(step, places) == self._all) & _unlike(step, places)]
            values = step.compute(self._operands(step, places))
            misses = values.sub_(self._target).abs_().div_(self._allowed)
            close = misses.amax(0) <= 1
            errors, places = misses[:, close].sum(0), places[close]
            best = errors.argsort(stable=True)[:_SHORTLIST]
            found += [
                (error, step, place)
                for error, place in zip(errors[best].tolist(), places[best].tolist(), strict=True)
            ]
        found.sort(key=lambda each: each[0])
        return [self._formula(step, places) for _, step, places in found[:_SHORTLIST]]

    def _pool(self, size: int) -> _Pool:
        steps, values, uses, origins = list(self._steps(size, last=False)), [], [], []
        # Each operation that is left can bring in one more input.
        needed = len(self._sample.inputs) - (_MOST_OPERATIONS - size)
        shared: dict[tuple[int, ...], tuple[Tensor, Tensor, list[Tensor]]] = {}
        for index, step in enumerate(steps):
            if step.sizes not in shared:
                places = torch.ones([len(self._pools[x].uses) for x in step.sizes]).nonzero()
                bits = self._uses(step, places)
                kept = _unlike(step, places) & (
                    (bits & 1) + (bits >> 1 & 1) + (bits >> 2) >= needed
                )
                shared[step.sizes] = places[kept], bits[kept], self._operands(step, places[kept])
            places, bits, operands = shared[step.sizes]
            values.append(step.compute(operands))
            uses.append(bits)
            origins.append(torch.stack([torch.full_like(bits, index), places[:, 0], places[:, -1]]))
        return _Pool(torch.cat(values, 1), torch.cat(uses), steps, torch.cat(origins, 1).T)

    def _steps(self, size: int, last: bool) -> Iterator[_Step]:
        for left in range(size):
            sizes = left, size - 1 - left
            either_way = ("add", "mul", "maximum", "minimum") * (sizes[0] >= sizes[1])
            yield from (_Step(name, (None, None), sizes) for name in (*either_way, "sub"))
        forms = [*_forms(self._numbers), *(self._last_bounds() if last else _bounds(self._numbers))]
        yield from (_Step(name, operands, (size - 1,)) for name, operands in forms)

    def _last_bounds(self) -> Iterator[_Form]:
        """A bound that is applied last, and has any effect, is an extreme of the result."""
        signed = [0.0, *self._numbers, *(-x for x in self._numbers)]
        lows, highs = (
            [x for x in signed if math.isclose(x, end, rel_tol=2 * self._sample.unit)]
            for end in map(float, self._sample.result.aminmax())
        )
        yield from (("maximum", (None, low)) for low in lows if low)
        yield from (("minimum", (None, high)) for high in highs)
        yield from (("clamp", (None, low, high)) for low in lows for high in highs if low < high)

    def _uses(self, step: _Step, places: Tensor) -> Tensor:
        left, right = (self._pools[step.sizes[i]].uses[places[:, i]] for i in (0, -1))
        return left | right

    def _operands(self, step: _Step, places: Tensor) -> list[Tensor]:
        return [self._pools[size].values[:, places[:, i]] for i, size in enumerate(step.sizes)]

    def _formula(self, step: _Step, places: Sequence[int]) -> Formula:
        def operand(size: int, place: int) -> Formula:
            if size == 0:
                return INPUTS[place]
            index, *inner = self._pools[size].origins[place].tolist()
            return self._formula(self._pools[size].steps[index], inner)

        return Applied(step.operation, tuple(step.filled(list(map(operand, step.sizes, places)))))


def _forms(numbers: Sequence[float]) -> Iterator[_Form]:
    yield from ((name, (None,)) for name, operands in FUNCTIONS.items() if len(operands) == 1)
    yield "neg", (None,)
    for x in numbers:
        yield from (("add", (None, x)), ("sub", (None, x)), ("sub", (x, None)))
        if x != 1:
            yield from (("mul", (x, None)), ("mul", (-x, None)), ("div", (None, x)))
        if x < 1:
            yield "leaky_relu", (None, x)


def _bounds(numbers: Sequence[float]) -> Iterator[_Form]:
    yield "minimum", (None, 0.0)
    for x in numbers:
        yield from ((name, (None, end)) for name in ("maximum", "minimum") for end in (x, -x))
        yield from (("clamp", (None, -x, x)), ("clamp", (None, 0.0, x)))


def _numbers(constants: Collection[float]) -> list[float]:
    """Where there are too many, the large whole numbers go: most of those are sizes."""
    magnitudes = {float(abs(x)) for x in constants if 1e-30 < abs(x) < 1e30}
    return sorted(magnitudes, key=lambda x: (x.is_integer() and x > 8, x))[:_MOST_CONSTANTS]


def _crossed(values: Sequence[Tensor]) -> Sequence[Tensor]:
    return values if len(values) == 1 else (values[0][:, None], values[1])


def _unlike(step: _Step, places: Tensor) -> Tensor:
    """`x + x` would scale by a number that is no constant."""
    if step.sizes[1:] == step.sizes[:1]:
        return places[:, 0] != places[:, 1]
    return torch.ones(len(places), dtype=torch.bool)


def _makes_up_a_number(formula: Formula) -> bool:
    """By combining constants, as `2 * (3 * a)` and `a / 3 + a` do, almost any could be reached."""

    def without(node: Formula, *operations: str) -> Formula:
        if isinstance(node, Applied) and node.operation in operations:
            rest = [x for x in node.operands if not isinstance(x, float)]
            return rest[0] if len(rest) == 1 else node
        return node

    for node in nodes(formula):
        for group in (("mul", "div"), ("add", "sub")):
            if without(inner := without(node, *group), *group) != inner:
                return True
        if isinstance(node, Applied) and node.operation in ("add", "sub"):
            left, right = (without(x, "mul", "div") for x in node.operands)
            if left == right:
                return True
    return False


def _distinct(formulas: Sequence[Formula], count: int) -> list[Formula]:
    """The plainest spelling of each function."""
    generator = torch.Generator().manual_seed(0)
    inputs = torch.randn(count, 256, generator=generator).double() * torch.logspace(-2, 3, 256)

    def plainness(formula: Formula) -> tuple[int, int, int, str]:
        text = write(formula)
        return text.count("/"), _count(formula, str), len(text), text

    kept: dict[Formula, Tensor] = {}
    for formula in sorted(formulas, key=plainness):
        values = function_of(formula)(*inputs)
        if not any(values.allclose(other, 1e-6, 1e-9, True) for other in kept.values()):
            kept[formula] = values
    return list(kept)


def _best(errors: Mapping[Formula, float]) -> list[Formula]:
    """A number that brings a formula no closer, as a bound that is never reached, is left out."""
    close = [
        x for x, error in errors.items() if error <= 2 * min(errors.values()) + _unit("float32")
    ]
    fewest = min(_count(x, float) for x in close)
    plain = [x for x in close if _count(x, float) == fewest]
    return sorted(plain, key=errors.__getitem__)[:_MOST_FORMULAS]


def _count(formula: Formula, kind: type) -> int:
    return sum(isinstance(node, kind) for node in nodes(formula))


def _unit(dtype: str) -> float:
    return DTYPES[dtype].unit
