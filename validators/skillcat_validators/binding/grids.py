"""Decides a kernel's block, and which dims each axis of its grid covers."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from skillcat_kernels.domain import Sizes
from skillcat_validators.binding.draft import Draft, runs, times
from skillcat_validators.binding.interface import Axis, Kind, Span
from skillcat_validators.binding.vocabulary import is_per_thread, suggests, vector_widths
from skillcat_validators.languages.python import names_in
from skillcat_validators.languages.terms import THREADS

_USUAL_BLOCKS = {1: ("256", "1024", "32"), 2: ("16 16", "32 8", "32 32"), 3: ("8 8 4",)}
_ROOMS = ("64", "128", "256", "512", "1024")
_ONE = Span(1, ())


def choose_block(draft: Draft) -> Iterator[Draft]:
    threads = draft.interface.threads
    if threads is None:
        yield draft
        return
    if threads.shown:
        yield _within_one_block(replace(draft, block=threads.shown))
        return
    if tiles := draft.interface.flat_block_tiles():
        own = [x.name for x in draft.interface.of_kind(Kind.TILE) if is_per_thread(x.name)]
        count = " * ".join(f"{{{x}}}" for x in tiles) + "".join(f" // {{{x}}}" for x in own)
        yield replace(draft, block=(f"min(1024, {count})",))
        draft = draft.costing(0.7)
    # More threads than it has room for would run past its shared memory.
    most = max((int(x) for x, *_ in threads.suggested if x in _ROOMS), default=1024)
    if threads.cover_a_dim:
        last = draft.form.inputs[0].dims[-1]
        new = replace(draft, block=(f"max(32, next_pow2({last}))",))
        yield new.within(last, Sizes(max=most)).costing(0.5 * bool(threads.suggested))
    usual = [tuple(block.split()) for block in _USUAL_BLOCKS[threads.axes]]
    usual = [block for block in usual if int(block[0]) <= max(most, 256)]
    for rank, block in enumerate(dict.fromkeys((*threads.suggested, *usual))):
        new = replace(
            draft, block=block, cost=draft.cost + min(2, 0.7 * rank) + threads.cover_a_dim
        )
        if block == ("32",) and threads.cooperates and block not in threads.suggested:
            reason = "It holds only with one warp in a block, though it is written for several."
            new = replace(new, shortfall=reason)
        yield _within_one_block(new)


def _within_one_block(draft: Draft) -> Draft:
    """A scan that also writes its blocks' totals leaves it to another kernel to join them."""
    has_totals = any(x.startswith("spare(") for x in draft.given.values())
    if draft.form.workload.id == "prefix_sum" and has_totals and draft.block[0].isdecimal():
        return draft.within("n", Sizes(max=int(draft.block[0])))
    return draft


def choose_axis(axis: Axis | None, draft: Draft) -> Iterator[Draft]:
    if axis is None:
        yield replace(draft, grid=(*draft.grid, "1"))
    elif axis.is_strided:
        told = draft.interface.of_kind(Kind.PROGRAMS)
        size = "sms" if told else "8 * sms" if draft.interface.threads else "4 * sms"
        yield replace(draft, grid=(*draft.grid, size))
    else:
        for run, cost in _uncovered(draft):
            new = replace(draft, covered=draft.covered | set(run), cost=draft.cost + cost)
            yield from _split(axis, run, new) if axis.is_split else _whole(axis, run, new)


def covers_the_result(draft: Draft) -> Iterator[Draft]:
    """A block can walk along the last dim by itself, and along another if a loop says so."""
    axes = draft.interface.axes or ()
    if not any(axis and axis.is_strided for axis in axes):
        dims = draft.form.results[0].dims
        walked = {draft.dims.get(x.name) for x in draft.interface.parameters if x.is_walked}
        reached = draft.covered | (walked if len(dims) > 2 else set())
        draft = draft.costing(1.5 * sum(dim not in reached for dim in dims[:-1]))
        if draft.form.has_neighbours:
            draft = draft.costing(1.0 * (dims[-1] not in draft.covered))
    yield replace(draft, grid=draft.grid or ("1",))


def _uncovered(draft: Draft) -> Iterator[tuple[tuple[str, ...], float]]:
    form = draft.form
    result, first = form.results[0].dims, form.inputs[0].dims
    is_summary = not _names(*result) & _names(*first)
    for run in dict.fromkeys((*runs(result), *runs(first))):
        if draft.covered.isdisjoint(run) and "1" not in run:
            is_usual = set(run) <= set(first if is_summary else result)
            yield run, 0.0 if is_usual else 1.5


def _whole(axis: Axis, run: tuple[str, ...], draft: Draft) -> Iterator[Draft]:
    dim = times(run) if len(run) > 1 else run[0]
    is_flat = draft.form.is_elementwise and run == draft.form.results[0].dims
    draft = draft.costing(0.6 * (len(run) > 1 and not is_flat))
    # A thread that takes a vector covers several elements, which its index does not show.
    widths = vector_widths(draft.interface.source)
    widths |= {2 * x for x in widths if draft.form.dtype in ("float16", "bfloat16")}
    for rank, span in enumerate(axis.spans):
        cost = 2.5 if span[:2] == _ONE[:2] and rank else 0.7 * rank
        for width in (*sorted(widths if span.atoms else (), reverse=True), 1):
            wider = span._replace(factor=span.factor * width)
            new = _spanning(span, dim, draft.costing(cost - 0.01 * width))
            yield replace(new, grid=(*draft.grid, _blocks(dim, wider)))


def _split(axis: Axis, run: tuple[str, ...], draft: Draft) -> Iterator[Draft]:
    tiles = [span for span in axis.spans if span[:2] != _ONE[:2]][:3]
    draft = draft.costing(1.5 * (len(run) == 1))
    is_product = tiles and _has_square_blocks(draft)
    for tiled in _on_matrices(run, tiles, draft) if is_product else _on_any(run, tiles):
        new = draft.costing(1.2 * max(0, len(tiles) - len(tiled)))
        for dim, span in tiled.items():
            new = _spanning(span, dim, new)
        size = " * ".join(_blocks(dim, tiled.get(dim, _ONE)) for dim in run)
        yield replace(new, grid=(*draft.grid, size))


def _on_any(dims: tuple[str, ...], tiles: list[Span]) -> Iterator[dict[str, Span]]:
    for count in range(min(len(tiles), len(dims)), -1, -1):
        for spans in itertools.combinations(tiles, count):
            for chosen in itertools.permutations(dims, count):
                yield dict(zip(chosen, spans, strict=True))


def _on_matrices(
    run: tuple[str, ...], tiles: list[Span], draft: Draft
) -> Iterator[dict[str, Span]]:
    """Blocks to spare would hide a fault in how they are regrouped, and cost time. So a product's
    blocks are counted by its result's tiles, and never by its depth or by single rows."""
    result = draft.form.results[0].dims
    sides = tuple(dim for dim in run if dim in result[-2:])
    if not set(run) <= set(result):
        return
    least = min((int(x) for x in draft.block if x.isdecimal()), default=1)
    tiles = [span for span in tiles if span.atoms or span.factor >= least]
    for spans in itertools.permutations(tiles, len(sides)):
        yield dict(zip(sides, spans, strict=True))
    # One tile may serve both sides, of which only one was noted as its limit.
    for span in (x for x in tiles if len(sides) == 2 and (len(tiles) == 1 or not x.atoms)):
        yield dict.fromkeys(sides, span._replace(limits=()))


def _has_square_blocks(draft: Draft) -> bool:
    """Whether each block of a matrix product takes several rows and several columns."""
    threads, source = draft.interface.threads, draft.interface.source
    is_tiled = (threads and threads.axes > 1) or re.search(r"\.dot\(|mma\(", source)
    return draft.form.workload.family == "products" and bool(is_tiled)


def _spanning(span: Span, dim: str, draft: Draft) -> Draft:
    limits, label = [draft.dims[x] for x in span.limits if x in draft.dims], draft.form.label(dim)
    tiles = [x for x in span.atoms if not x.startswith(THREADS)]
    if limits:
        is_derived = draft.form.has_neighbours and dim in draft.form.dims
        is_joint = _names(*limits) <= _names(dim) and (len(limits) > 1 or is_derived)
        draft = draft.costing(0 if is_joint or limits == [dim] else 0.3 if dim in limits else 2)
    elif tiles and len(draft.form.dims) > 1:
        draft = draft.costing(0 if any(suggests(x, label) for x in tiles) else 0.4)
    elif not span.atoms and span.factor == 1:
        draft = draft.costing(0.8 * (dim == draft.form.inputs[0].dims[-1]))
    for name in tiles:
        draft = draft.measuring(name, dim)
    return draft


@cache
def _names(*dims: str) -> frozenset[str]:
    return names_in(dims)


def _blocks(dim: str, span: Span) -> str:
    """Tiles and the block's widths stand in braces until they are decided."""
    factors = [f"{{{x.removeprefix('@')}}}" for x in span.atoms]
    if span.factor != 1:
        return f"cdiv({dim}, max(1, int({' * '.join([repr(span.factor), *factors])})))"
    return f"cdiv({dim}, {' * '.join(factors)})" if factors else f"({dim})"
