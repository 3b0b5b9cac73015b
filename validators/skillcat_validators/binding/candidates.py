"""Ranks the ways in which a function might be called to compute a workload."""

import contextlib
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from skillcat_kernels import WORKLOADS
from skillcat_kernels.signature import Shape
from skillcat_validators.binding import buffers, grids, numbers
from skillcat_validators.binding.draft import Decision, Draft, likeliest
from skillcat_validators.binding.forms import Form, all_forms
from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.likelihood import other_dtypes, unlikeliness, untried_dtypes
from skillcat_validators.binding.names import operations_named
from skillcat_validators.binding.other_calls import other_calls
from skillcat_validators.binding.promises import (
    constants_held,
    is_persistent,
    lacks_batch,
    lacks_rows,
    takes_any_bins,
    widest_block,
)
from skillcat_validators.binding.settings import WINDOW, options_given
from skillcat_validators.languages.python import names_in
from skillcat_validators.languages.trace import Use
from skillcat_validators.model.binding import Arguments, Binding
from skillcat_validators.model.declaration import Declaration, DeclaredLaunch
from skillcat_validators.model.example import Example

MOST_CANDIDATES = 80
_MOST_FOR_A_FORM = 8
_MOST_PARAMETERS = 60
# Beside one for each dim, as for a count of tiles.
_MOST_OTHER_SIZES = 3
# A candidate that costs this much more than the likeliest is not tried.
_TOO_UNLIKELY = 6.0
# About what the decisions add to the cost of a call that is right.
_USUAL_COST = 1.0
# By a workload's dims, shapes that fit one warp or one tile, or are square.
NARROW: dict[tuple[str, ...], tuple[Shape, ...]] = {
    ("n",): ((32,), (16,)),
    ("rows", "cols"): ((8, 32), (40, 16)),
    ("m", "n", "k"): ((128, 128, 128), (256, 256, 256)),
}
_MOST_NARROW = 3
_UNDECIDED = re.compile(r"\{(\w+)\}")


def candidates(example: Example, interface: Interface) -> Iterator[Example]:
    if len(interface.parameters) > _MOST_PARAMETERS:
        return
    named, narrow = operations_named(interface.name) or operations_named(interface.kernel), []
    for each in _likeliest(example, interface):
        yield each
        dims = WORKLOADS[str(each.workload)].dims
        # Only under its author's own launch is a match on narrow shapes alone not our doing.
        is_its_own = interface.axes is None or interface.shown_grid
        if is_its_own and each.workload in named and dims in NARROW:
            narrow += [each] * (not each.declared.domain and each.binding is not None)
    for each in narrow[:_MOST_NARROW]:
        yield replace(each, binding=replace(each.binding or Binding(), is_narrow=True))


def _likeliest(example: Example, interface: Interface) -> Iterator[Example]:
    seen: set[str] = set()
    least = math.inf
    for draft in _drafts(interface, example.workload):
        least = min(least, draft.cost)
        if len(seen) == MOST_CANDIDATES or draft.cost > least + _TOO_UNLIKELY:
            return
        # A domain may leave the workload no shape.
        with contextlib.suppress(ValueError):
            found = _example(example, draft)
            key = repr((found.workload, found.dtype, found.options, found.args, found.binding))
            if key not in seen and found.operation():
                seen.add(key)
                yield found


def _drafts(interface: Interface, asked: str | None) -> Iterator[Draft]:
    """Nearly in order of cost. A form is worked out only once the search has come to it."""
    named = operations_named(interface.name) or operations_named(interface.kernel)
    starts = [
        Draft(interface, form, cost - _is_named(form, named), form.domain)
        for form in all_forms()
        if asked in (None, form.workload.id) and _has_room(interface, form)
        if (cost := unlikeliness(interface, form, is_asked=bool(asked))) is not None
    ]
    ready: list[Draft] = []
    for start in sorted(starts, key=lambda draft: draft.cost):
        while ready and ready[0].cost < start.cost + _USUAL_COST:
            yield ready.pop(0)
        ready += likeliest(start, _decisions(interface))[:_MOST_FOR_A_FORM]
        ready.sort(key=lambda draft: draft.cost)
    yield from ready


def _is_named(form: Form, named: list[str]) -> bool:
    """Authors say `conv2d` for a layer and for an image's filter alike."""
    kin = form.workload.kin if form.has_neighbours else ()
    return not {form.workload.id, *kin}.isdisjoint(named)


def _has_room(interface: Interface, form: Form) -> bool:
    found = interface.of_kind(Kind.BUFFER)
    sizes = [x for x in interface.of_kind(Kind.SIZE) if not x.has_default]
    is_flat = interface.axes is not None and len(interface.axes) < 2
    if form.is_square and (len(sizes) != 1 or is_flat or any(x.rank for x in found)):
        return False
    if len(sizes) > len(form.dims) + _MOST_OTHER_SIZES:
        return False
    least = sum(x.uses == {Use.READ} and not x.has_default for x in found)
    return least <= len(form.inputs) <= sum(Use.READ in x.uses or not x.uses for x in found)


def _decisions(interface: Interface) -> Iterator[Decision]:
    kind = interface.of_kind
    others = [x for x in interface.parameters if x.kind not in (Kind.BUFFER, Kind.SIZE, Kind.TILE)]
    yield from (partial(buffers.choose_buffer, x) for x in kind(Kind.BUFFER))
    yield buffers.has_every_tensor
    yield from (partial(numbers.choose_scalar, x) for x in (*kind(Kind.SIZE, Kind.TILE), *others))
    yield from (partial(numbers.choose_size, x) for x in kind(Kind.SIZE))
    yield numbers.choose_untold_bins
    yield from (partial(buffers.choose_strides, x) for x in kind(Kind.BUFFER))
    if interface.axes is not None:
        yield grids.choose_block
        if interface.shown_grid:
            yield lambda draft: iter([replace(draft, grid=interface.shown_grid)])
        else:
            yield from (partial(grids.choose_axis, axis) for axis in interface.axes)
            yield grids.covers_the_result
    yield from (partial(numbers.choose_tile, x) for x in kind(Kind.TILE))
    yield from (partial(numbers.choose_other, x) for x in others)


def _decided(draft: Draft, expression: str) -> str:
    def value(found: re.Match[str]) -> str:
        if (name := found[1]).startswith("width") and name not in draft.given:
            return f"({_decided(draft, (*draft.block, '1', '1')[int(name[-1])])})"
        return f"({draft.given[name]})" if name in draft.given else f"tuned[{name!r}]"

    return _UNDECIDED.sub(value, expression)


def _given_at(draft: Draft, *places: str) -> dict[str, str]:
    names = (x.name for x in draft.interface.parameters if x.place in places)
    return {name: _decided(draft, draft.given[name]) for name in names if name in draft.given}


def _arguments(draft: Draft) -> Arguments:
    interface, keywords = draft.interface, _given_at(draft, "call", "keyword")
    in_order = [x.name for x in interface.parameters if x.place == "call"]
    count = next((place for place, x in enumerate(in_order) if x not in keywords), len(in_order))
    args = tuple(keywords.pop(name) for name in in_order[:count])
    if keywords and not interface.takes_keywords:
        raise ValueError
    setup = _given_at(draft, "setup") if interface.has_setup else None
    return Arguments((*args, *_given_at(draft, "symbol").values()), keywords, setup, draft.domain)


def _example(example: Example, draft: Draft) -> Example:
    interface, form = draft.interface, draft.form
    decided, at = partial(_decided, draft), partial(_given_at, draft)
    args, keywords, setup, _ = _arguments(draft)
    further = dict(other_calls(draft))
    grid = tuple(map(decided, draft.grid))
    launch = DeclaredLaunch(grid, tuple(map(decided, _block(draft))), _shared(draft))
    template = ", ".join(at("template").values()).replace("dtype", "T").replace("'", "")
    others = other_dtypes(interface, form)
    choices = _choices(draft, further.values())
    lack = lacks_rows(interface, form) or lacks_batch(example.snippet, interface, form)
    binding = Binding(
        Declaration(
            domain=draft.domain,
            launch=launch if grid else None,
            zero_output=draft.zero_output,
            in_place=draft.in_place,
        ),
        callee=f"{interface.name}<{_in_c(template)}>" if template else interface.callee,
        keywords=keywords,
        setup=setup,
        state=tuple(at("state").values()),
        symbols=tuple(at("symbol")),
        partials=(" * ".join(grid), draft.join) if draft.join else None,
        is_square=form.is_square,
        other_dtypes=others,
        given_options=options_given(form.workload.options, draft.given.values()),
        notes=(*choices, *draft.notes, *untried_dtypes(interface, form, others)),
        shortfall=draft.shortfall or lack,
        other_calls={words: _arguments(other) for words, other in further.items()},
        widest_block=widest_block(interface),
        is_persistent=is_persistent(interface),
        takes_any_bins=takes_any_bins(interface, form),
    )
    call = replace(example, kind="function", entry=interface.name, args=args, binding=binding)
    told = names_in(map(decided, draft.given.values())) | constants_held(interface)
    return replace(
        call,
        workload=form.workload.id,
        dtype=form.dtype,
        options=form.options,
        takes=told & set(form.signature.scalar_names),
    )


def _in_c(arguments: str) -> str:
    return arguments.replace("True", "true").replace("False", "false").replace("float32", "float")


def _block(draft: Draft) -> tuple[str, ...]:
    """Triton's warps follow from it. A tile that covers a long row wants more of them."""
    tiles = draft.interface.of_kind(Kind.TILE)
    if draft.block or any(x.is_tuned for x in draft.interface.parameters):
        return draft.block
    if len(tiles) == 1 and tiles[0].name in draft.given:
        return (f"min(512, max(128, {{{tiles[0].name}}} // 16))",)
    sizes = sorted(int(x) for each in tiles if (x := draft.given.get(each.name, "")).isdecimal())
    if math.prod(sizes[-2:]) > 128 * 128:
        return ("256",)
    return ()


def _shared(draft: Draft) -> str:
    """Room for two rows, or for whatever a block's threads may each keep."""
    if not (draft.interface.threads and draft.interface.threads.has_dynamic_shared):
        return "0"
    dims = draft.form.inputs[0].dims
    return f"min(227 * 1024, max(32768, 8 * {dims[-1]} + 4096))" if len(dims) > 1 else "32768"


def _choices(draft: Draft, others: Iterable[Draft]) -> Iterator[str]:
    def chosen(parameter: Parameter) -> Iterator[str]:
        value = draft.given.get(parameter.name, "")
        if value.isdecimal() or value in ("True", "False"):
            yield f"`{parameter.name}={value}`"

    kinds = (Kind.TILE, Kind.SETTING, Kind.FLAG)
    parts = [text for each in draft.interface.of_kind(*kinds) for text in chosen(each)]
    if draft.block and all(map(str.isdecimal, draft.block)):
        parts.append(f"{' × '.join(draft.block)} threads in a block")
    if any(list(draft.given.values()).count(x) > 1 for x in WINDOW):
        yield "Its window, stride and padding were always the same in height and in width."
    optional = (
        x for x in draft.interface.parameters if x.has_default and x.kind is not Kind.BUFFER
    )
    given = {name for each in (draft, *others) for name in each.given}
    if kept := [f"`{x.name}`" for x in optional if x.name not in given and not x.is_tuned]:
        yield f"Only the default of {' and of '.join(kept)} was tried."
    if draft.form.is_square:
        yield "It takes one size, so it was given square matrices only."
    if draft.grid or parts:
        whose = "its author's grid" if draft.interface.shown_grid else "a grid of our own"
        verb = f"launched it on {whose}" if draft.grid else "called it"
        yield f"We {verb}{', with ' * bool(parts)}{', '.join(parts)}."
