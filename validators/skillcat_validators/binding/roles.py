"""Tells from a kernel's trace which parameter is a buffer, a size, a stride or a tile."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from skillcat_validators.binding.interface import Axis, Kind, Parameter, Span
from skillcat_validators.binding.vocabulary import is_whole_width, kind_named, suggests
from skillcat_validators.languages import terms
from skillcat_validators.languages.terms import BLOCK, BLOCKS, LANE, LOOP, THREAD, THREADS, Sum
from skillcat_validators.languages.trace import Trace, Use


def with_roles(parameters: Sequence[Parameter], trace: Trace) -> tuple[Parameter, ...]:
    """A parameter comes as UNKNOWN if it has no type, and as SIZE if it is any whole number."""
    uses = _uses(parameters, trace)
    addresses = {name: terms.NOTHING.union(*(a for _, a in found)) for name, found in uses.items()}
    varying = [term for index in trace.indices for term in index]

    last_buffer = max((place for place, x in enumerate(parameters) if x.name in uses), default=0)
    trailing = {x.name for x in parameters[last_buffer + 1 :]}

    def placed(parameter: Parameter) -> Parameter:
        name = parameter.name
        parameter = replace(parameter, is_used=name in trace.used)
        if name in uses:
            found = frozenset(use for use, _ in uses[name])
            rank = trace.ranks.get(name)
            return replace(parameter, kind=Kind.BUFFER, uses=found or parameter.uses, rank=rank)
        if parameter.kind not in (Kind.UNKNOWN, Kind.SIZE):
            return parameter
        if name in trailing and not parameter.is_used and suggests(name, "batch"):
            # Often only the grid needs it.
            return replace(parameter, kind=kind_named(name) or Kind.SIZE)
        buffers = tuple(x for x, address in addresses.items() if name in terms.parameters(address))
        lanes = (
            size
            for index, size in sorted(trace.limits, key=lambda pair: pair[1])
            if _has_lane(index, name)
        )
        return replace(
            parameter,
            kind=_kind(parameter, trace, bool(buffers)),
            buffers=buffers,
            is_walked=any(size == name and _is_own_loop(index) for index, size in trace.limits),
            has_lanes=name in trace.tiles,
            is_stepped=any(term.has(LOOP) and name in term.atoms for term in varying),
            limit=next((size for size in lanes if size != name), None),
        )

    return tuple(map(placed, parameters))


def grid_axes(parameters: Sequence[Parameter], trace: Trace) -> tuple[Axis | None, ...]:
    kinds = {parameter.name: parameter.kind for parameter in parameters}
    axes = [_axis(number, kinds, trace) for number in range(3)]
    while axes and axes[-1] is None:
        axes.pop()
    return tuple(axes)


def _is_own_loop(index: Sum) -> bool:
    return terms.has(index, LOOP) and not terms.has(index, BLOCK)


def _has_lane(index: Sum, tile: str) -> bool:
    return any(term.atoms == (LANE + tile,) for term in index)


def _uses(parameters: Sequence[Parameter], trace: Trace) -> dict[str, list[tuple[Use, Sum]]]:
    """By buffer. Where types do not tell, a buffer is what stands alone in an address."""
    found: dict[str, list[tuple[Use, Sum]]] = {
        x.name: [] for x in parameters if x.kind is Kind.BUFFER or x.name in trace.ranks
    }
    multiplied = {
        name
        for index in (*trace.indices, *(address for _, address in trace.accesses))
        for term in index
        for name in term.parameters
        if len(term.atoms) > 1
    }
    numbers = multiplied | trace.tiles | {name for _, name in trace.limits}
    untyped = [x.name for x in parameters if x.kind is Kind.UNKNOWN and x.name not in numbers]
    for use, address in trace.accesses:
        alone = terms.parameters(term for term in address if len(term.atoms) == 1)
        bases = [name for name in found if name in alone]
        for name in bases or [name for name in untyped if name in alone][:1]:
            found.setdefault(name, []).append((use, address))
    return found


def _kind(parameter: Parameter, trace: Trace, is_in_address: bool) -> Kind:
    name, named = parameter.name, kind_named(parameter.name)
    is_limit = any(name == size for _, size in trace.limits) or name in trace.divided
    if name in trace.tiles:
        return Kind.TILE
    if _steps_programs(name, trace) and not is_limit:
        return Kind.PROGRAMS
    if named in (Kind.TILE, Kind.SETTING, Kind.STRIDE, Kind.DTYPE):
        return named
    if parameter.place in ("template", "constant"):
        return Kind.SIZE if is_whole_width(name) else Kind.TILE
    if is_limit or named is Kind.SIZE:
        return Kind.SIZE
    if is_in_address:
        return Kind.STRIDE
    if name in trace.tested or named is Kind.FLAG:
        return Kind.FLAG
    if parameter.kind is Kind.UNKNOWN and (name in trace.in_data or named is Kind.REAL):
        return Kind.REAL
    # One that nothing reads may be a buffer that was forgotten.
    return Kind.SIZE if parameter.is_used or parameter.kind is Kind.SIZE else Kind.UNKNOWN


def _steps_programs(name: str, trace: Trace) -> bool:
    start, step = terms.Term(1, (f"{BLOCK}0",)), terms.Term(1, (LOOP, name))
    return frozenset({start, step}) in trace.indices


def _axis(number: int, kinds: dict[str, Kind], trace: Trace) -> Axis | None:
    block = f"{BLOCK}{number}"
    indices = [index for index in trace.indices if terms.has(index, block)]
    if not indices:
        return None
    steps = [term for index in indices for term in index if term.has(LOOP)]
    is_strided = any(
        term.has(f"{BLOCKS}{number}") or Kind.PROGRAMS in map(kinds.get, term.atoms)
        for term in steps
    )
    limits: dict[Sum, list[str]] = {}
    for index, name in trace.limits:
        limits.setdefault(index, []).extend([name] * (kinds.get(name) is Kind.SIZE))
    found: dict[tuple[float, tuple[str, ...]], tuple[str, ...]] = {}
    filled: list[tuple[float, tuple[str, ...]]] = []
    for index in sorted(indices, key=lambda index: (index not in limits, sorted(index))):
        for span in _spans(index, block, kinds):
            # Where blocks are regrouped, the size of a group is no part of a tile.
            span = (1, span[1]) if block in trace.split and span[1] else span
            filled += [span] * terms.has(index, LANE, THREAD)
            found.setdefault(span, tuple(sorted(limits.get(index, ()))))
    found.setdefault((1, ()), ())
    spans = [Span(*span, sizes) for span, sizes in found.items()]
    if block in trace.split and filled:
        # What no lane or thread fills is the size of a group of blocks.
        spans = [span for span in spans if span[:2] in (*filled, (1, ()))]
    # The widest first: one that is too wide leaves elements out, which a probe shows.
    spans.sort(key=lambda span: (-len(span.atoms), -span.factor))
    return Axis(tuple(spans), block in trace.split, is_strided)


def _spans(
    index: Iterable[terms.Term], block: str, kinds: dict[str, Kind]
) -> Iterator[tuple[float, tuple[str, ...]]]:
    for term in sorted(index):
        if block in term.atoms and not term.has(LANE, THREAD, LOOP):
            rest = [x for x in term.atoms if x != block]
            scales = (Kind.TILE, Kind.SETTING)
            is_span = all(x.startswith(THREADS) or kinds.get(x) in scales for x in rest)
            if is_span and (term.factor >= 1 or rest):
                yield abs(term.factor), tuple(rest)
