"""The calls by which an example is judged, simplest first, so that a failure is the plainest."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from skillcat_kernels.domain import Domain
from skillcat_kernels.hard_inputs import ORDINARY, SPIKES
from skillcat_kernels.operation import Operation
from skillcat_kernels.signature import Shape
from skillcat_kernels.values import positive
from skillcat_validators.binding.candidates import NARROW
from skillcat_validators.model.example import Example, squared
from skillcat_validators.model.observation import Case
from skillcat_validators.model.own_reference import BOTH_SIGNS, VARIED

# New values in the same buffers expose a result that is replayed.
SECOND_CALL = "on a second call"
AFTER_TIMING = "after timing"
# A single number can be right by luck, so it is drawn again.
_DRAWS_OF_ONE_NUMBER = 4
_ROWS = (("rows", "cols"), ("rows", "classes"))
# A grid that is counted in whole vectors has no block for its last element.
_ONE_MORE = (4097,)
# More rows of tiles than make a group of blocks. The large shape is beyond an interpreter.
_TALL = (1160, 264, 32)
# More tiles of 128 × 128 than a GPU has multiprocessors.
_MANY_TILES = (1544, 1416, 16)
# More bins than most blocks have threads.
_MANY_BINS = (20_011, 1000)
# By a workload's last dims, the sizes of its other probes.
_UNLIKE: dict[tuple[str, ...], tuple[Shape, ...]] = {
    ("m", "n", "k"): ((384, 128, 256), (128, 256, 512)),
    **dict.fromkeys((*_ROWS, ("m", "k")), ((256, 64), (32, 512))),
}


def standard_cases(operation: Operation, takes: Collection[str], interpreted: bool) -> list[Case]:
    small, large, headline = operation.shapes
    kinds = [kind for kind in operation.hard if kind.needs is None or kind.needs in takes]
    telling = SPIKES if any(kind.name == SPIKES for kind in kinds) else ORDINARY.name
    draws = _DRAWS_OF_ONE_NUMBER if operation.signature.results[0].shape == "1" else 1
    # Only a few calls are affordable at the largest shape. An interpreter never reaches the last.
    thorough, largest = (small, large) if interpreted else ((*small, large), headline)

    def cases() -> Iterator[Case]:
        for shape in small:
            yield Case(shape)
            yield Case(shape, occasion=SECOND_CALL)
        yield from (Case(shape) for shape in thorough if shape not in small)
        yield from (Case(shape, kind.name) for kind in kinds for shape in dict.fromkeys(thorough))
        if operation.signature.differentiable:
            # The gradient of a very small input can cancel to less than its rounding.
            for shape in dict.fromkeys((small[0], small[-1], thorough[-1])):
                yield Case(shape, backward=True)
            yield from (Case(small[-1], k.name, backward=True) for k in kinds if k.gradients)
        yield from [Case(largest, telling)] * draws

    return list(cases())


def further_cases(example: Example, operation: Operation, interpreted: bool) -> list[Case]:
    """For undeclared code, shapes at which it may take a path that the usual ones do not."""
    dims, binding = operation.signature.dims, example.binding
    shapes: list[Shape] = []
    if binding and binding.widest_block and dims in _ROWS:
        shapes.append((3, binding.widest_block + 24))
    if binding and dims == ("n",):
        shapes.append(_ONE_MORE)
    if binding and interpreted and dims == ("m", "n", "k") and not binding.is_square:
        shapes += [_TALL, _MANY_TILES] if binding.is_persistent else [_TALL]
    if binding and binding.takes_any_bins:
        shapes.append(_MANY_BINS)
    return [Case(shape) for shape in _fitted(operation, example.declared.domain, *shapes)]


def _fitted(operation: Operation, domain: Domain, *shapes: Shape) -> tuple[Shape, ...]:
    """Each moved into the domain, and those that become equal given once."""
    others = replace(operation, shapes=operation.shapes._replace(small=shapes))
    return others.within(domain).shapes.small


def probe_cases(example: Example) -> list[Case]:
    """Small and unlike calls, on which a way to call undeclared code is tried.

    The first is aligned, and the last is ragged. Between them each dim is in turn the longest, so
    that two sizes cannot be taken for one another.
    """
    operation, domain = example.operation(), example.declared.domain
    assert operation is not None
    small, dims = operation.shapes.small, operation.signature.dims
    if example.binding and example.binding.is_narrow:
        return [Case(shape) for shape in NARROW[dims]]
    first = small[0]
    known = next((shapes for key, shapes in _UNLIKE.items() if dims[-len(key) :] == key), None)
    if known:
        others = [first[: -len(shape)] + shape for shape in known]
    else:
        places = range(1 + (len(dims) > 2))
        others = [(*first[:place], 5 * first[place], *first[place + 1 :]) for place in places]

    if example.binding and example.binding.is_square:
        others = list(map(squared, others))
    shapes = _fitted(operation, domain, first, *others, small[-1])
    if len(shapes) == 1:
        # The domain's bound has made them all alike.
        size, *rest = shapes[0]
        shapes = _fitted(
            operation, domain, shapes[0], (size // 2, *rest), (size * 3 // 4 + 1, *rest)
        )
    cases = [Case(shape, seed=seed) for seed, shape in enumerate(shapes)]
    # On its ordinary values, a sum of magnitudes would pass for a sum, and a clamp for a copy.
    if operation.signature.inputs[0].values is positive:
        cases[0] = replace(cases[0], kind="negative values")
    if len(cases) > 2:
        cases[-1] = replace(cases[-1], kind="large values")
    return cases


def own_cases(count: int) -> list[Case]:
    shapes = [(index,) for index in range(count)]
    cases = [Case(shape, occasion=when) for shape in shapes for when in ("", SECOND_CALL)]
    cases += [Case(shape, backward=True) for shape in shapes]
    # An author's first inputs are often too few to show anything.
    for kind in VARIED:
        cases += [Case(shape, kind) for shape in shapes[-2:]]
        cases += [
            Case(shape, kind, backward=True) for shape in shapes[-2:][:1] if kind == BOTH_SIGNS
        ]
    return cases
