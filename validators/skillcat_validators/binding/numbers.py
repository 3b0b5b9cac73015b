"""Decides a parameter that is a size, a tile, a scalar or a switch."""

import re
from collections.abc import Iterator
from dataclasses import replace

from skillcat_kernels.domain import Sizes
from skillcat_kernels.signature import Scalar
from skillcat_validators.binding.draft import Draft, runs, times
from skillcat_validators.binding.forms import FUSION, Form
from skillcat_validators.binding.interface import Kind, Parameter
from skillcat_validators.binding.other_calls import softmax_scale
from skillcat_validators.binding.promises import is_axis
from skillcat_validators.binding.settings import options_given
from skillcat_validators.binding.vocabulary import (
    is_per_thread,
    kind_named,
    suggests,
    usual_setting,
    vector_widths,
    words,
)

# What a fusion's own scalars are given: unlike one another, and exact in every dtype.
_TELLING = (1.5, 0.375, -0.75, 2.5)
_TILE_COUNT = re.compile(r"tile|block|chunk", re.I)
_VECTOR_COUNT = re.compile(r"vec|pack|pair|quad|[24]$", re.I)
_RECIPROCAL = re.compile(
    r"(?:inv|rcp|recip|one_over)_(?:[ndhc]|(?:n_)?cols|dim|hidden\w*|len|size)"
)
_PRODUCT = re.compile(r"\.dot\(|mma\(|gemm\(|matmul\(")
# The longest dim that one tile covers, with and without a matrix product.
_MOST_COVERED = {True: 256, False: 65_536}


def choose_scalar(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    """One that is named as a scalar of the workload's, whatever else it looked like."""
    workload = draft.form.workload
    for scalar in (x for x in draft.form.signature.scalars if _is_named(parameter.name, x)):
        if parameter.place in ("template", "constant"):
            # A compiler needs its number. One that follows from the sizes is decided as a size.
            if isinstance(scalar.value, int):
                yield draft.giving(parameter.name, scalar.value, -0.5)
            continue
        named = draft.giving(parameter.name, scalar.name, -0.5)
        if workload.family == "convolutions" and not options_given(workload.options, [scalar.name]):
            named = named.noting(f"Its `{parameter.name}` was held at {scalar.value}.")
        yield named
        if scalar.name == "scale" and "exp2" in draft.interface.source:
            yield named.giving(parameter.name, "scale * 1.4426950408889634", 1)
        # One letter may as well be a size.
        if len(parameter.name) > 1 or workload.family != "convolutions":
            return
    yield draft


def choose_size(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    name, form = parameter.name, draft.form
    if name in draft.given or (parameter.has_default and parameter.place != "setup"):
        yield draft
    elif parameter.place in ("template", "constant"):
        yield from _built_in(parameter, draft)
    elif draft.interface.axes is None and is_axis(name, draft.interface):
        yield draft.giving(name, -1)
        yield draft.giving(name, 1, 0.5)
    elif name.lower() == "dim" and draft.interface.axes is None and _is_call(parameter):
        yield draft.giving(name, -1)
        yield draft.giving(name, form.inputs[0].dims[-1], 1)
    elif name.lower().endswith("shape"):
        yield draft.giving(name, f"({form.inputs[0].dims[-1]},)")
        yield draft.giving(name, form.inputs[0].dims[-1], 0.5)
    else:
        found = sorted(_sizes(parameter, draft), key=lambda each: each.cost)
        yield from found if parameter.is_used else found[:1]


def choose_untold_bins(draft: Draft) -> Iterator[Draft]:
    """A histogram that has no way to learn how many bins there are has one for each byte."""
    can_see_result = draft.interface.takes_keywords and draft.interface.axes is None
    can_see_result &= "out" in draft.given.values()
    is_told = "bins" in draft.given.values() or can_see_result
    yield draft if is_told else draft.within("bins", Sizes(one_of=(256,)))


def choose_tile(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    name, interface = parameter.name, draft.interface
    if parameter.is_tuned or name in draft.given:
        yield draft
        return
    spans = [span for axis in interface.axes or () if axis for span in axis.spans]
    moves = parameter.is_stepped or any(name in span.atoms for span in spans)
    is_a_size = kind_named(name) is not Kind.TILE
    # A tile that moves is never made to cover its dim: a fault in its moving would not show.
    if parameter.has_lanes and (is_a_size or not moves) and name not in draft.dims:
        yield from _covering(parameter, draft, exactly=is_a_size and not parameter.limit)
    if moves or not parameter.has_lanes:
        size = parameter.shown or _usual_tile(parameter, draft)
        yield draft.giving(name, size, is_a_size)
        if size > 256 and not (parameter.shown or parameter.limit):
            # With no mask, it needs sizes that are multiples of its tile.
            yield draft.giving(name, 64, 1.5 + is_a_size)


def choose_other(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    name, kind = parameter.name, parameter.kind
    if name in draft.given or parameter.is_tuned:
        yield draft
    elif kind is Kind.DTYPE and not re.search("acc|comp", name.lower()):
        yield (
            draft if parameter.has_default and _is_call(parameter) else draft.giving(name, "dtype")
        )
    elif kind is Kind.PROGRAMS:
        yield draft.giving(name, "sms")
    elif kind is Kind.SETTING:
        yield draft.giving(name, parameter.shown or usual_setting(name))
    elif parameter.has_default:
        yield draft
    elif kind is Kind.REAL:
        yield from _reals(name, draft)
    elif kind is Kind.FLAG:
        # A promise that sizes are multiples of the tiles is not ours to make.
        if not re.search(r"even|align|divisib", name, re.I):
            yield draft.giving(name, True, 0.3 * (words(name)[:1] not in (["has"], ["use"])))
        yield draft.giving(name, False, 0.2)
    elif kind is Kind.STRIDE:
        yield draft.giving(name, draft.form.inputs[0].dims[-1] if parameter.is_used else 1)
    elif kind in (Kind.STREAM, Kind.DTYPE):
        yield draft.giving(name, "stream" if kind is Kind.STREAM else "'float32'")


def _is_call(parameter: Parameter) -> bool:
    return parameter.place in ("call", "keyword")


def _is_named(name: str, scalar: Scalar) -> bool:
    plain = "_".join(words(name))
    is_within = scalar.name in ("eps", "scale", "causal", "seed") and scalar.name in plain
    return is_within or plain in (scalar.name, *scalar.other_names)


def _built_in(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    """A size that is compiled in holds its dim at one value: its author's, or the headline's."""
    name, form = parameter.name, draft.form
    for dim, usual in zip(form.signature.dims, form.operation.shapes.headline, strict=True):
        if dim in form.dims[1:] and dim not in (*draft.domain, *draft.dims.values()):
            size = parameter.shown or usual
            new = draft.measuring(name, dim).within(dim, Sizes(one_of=(size,)))
            yield new.giving(name, size, 1.0 * (dim != form.inputs[0].dims[-1]))


def _sizes(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    name, form = parameter.name, draft.form
    earlier = [
        draft.dims[x.name] for x in draft.interface.of_kind(Kind.SIZE) if x.name in draft.dims
    ]
    unmeasured = [dim for dim in form.dims if dim not in earlier]
    tensors = (*form.inputs, *form.results)
    for run in dict.fromkeys(run for tensor in tensors for run in runs(tensor.dims)):
        dim = times(run) if len(run) > 1 else run[0]
        if dim == "1" or (form.is_square and len(run) > 1):
            continue
        if len(run) == 1:
            is_width = form.label(dim) == "n" and words(name)[:1] in (["out"], ["output"])
            cost = 0.0 if is_width or _suits(name, form.label(dim), form) else 1.0
            cost *= 2 if form.has_neighbours and not dim.isidentifier() else 1
            cost += 0.8 * (dim in earlier) + 0.2 * (unmeasured[:1] != [dim])
        else:
            is_whole = any(run == tensor.dims for tensor in tensors)
            cost = 0.0 if _is_total(name) and is_whole else 0.6 if form.is_elementwise else 1.4
        new = draft.measuring(name, dim)
        counts_tiles = bool(_TILE_COUNT.search(name))
        if not counts_tiles and _measures_twice(parameter, dim, draft):
            continue
        yield new.giving(name, dim, cost + 2 * counts_tiles)
        for tile in draft.interface.of_kind(Kind.TILE) if counts_tiles else ():
            yield draft.giving(name, f"cdiv({dim}, {{{tile.name}}})", cost)
        typed = {x.width for x in draft.interface.of_kind(Kind.BUFFER)} - {1}
        for width in typed:
            yield new.giving(name, f"({dim}) // {width}", cost - 0.1)
        # Behind a cast, a size may count vectors, whether or not its name says so.
        is_named = bool(_VECTOR_COUNT.search(name))
        if not typed and len(run) == 1 and (is_named or len(form.dims) == 1):
            for width in vector_widths(draft.interface.source):
                whole = new.within(dim, Sizes(multiple_of=width))
                whole = whole.noting(f"Its `{name}` was taken to count vectors of {width}.")
                yield whole.giving(name, f"({dim}) // {width}", cost + (-0.1 if is_named else 0.3))


def _suits(name: str, label: str, form: Form) -> bool:
    """`out_h` and `h` are told apart only where the result has a height of its own."""
    if name.lower() == "n" and "channels" in form.dims:
        return label == "batch"
    is_out = not {"o", "out", "output"}.isdisjoint(words(name))
    if label.startswith("out_"):
        return suggests(name, label) or (is_out and suggests(name, label.removeprefix("out_")))
    return suggests(name, label) and not (is_out and f"out_{label}" in map(form.label, form.dims))


def _is_total(name: str) -> bool:
    return not {"numel", "elements", "total", "elems"}.isdisjoint(words(name))


def _measures_twice(parameter: Parameter, dim: str, draft: Draft) -> bool:
    """Given one length for two of its sizes, code that broadcasts would pass for elementwise."""
    is_alike = draft.form.is_elementwise and len({x.dims for x in draft.form.inputs}) == 1
    if not (is_alike and parameter.is_used and _is_call(parameter)):
        return False
    own = set(dim.split("*"))
    for other in draft.interface.of_kind(Kind.SIZE):
        theirs = set(draft.dims.get(other.name, "").split("*"))
        is_whole = own > theirs and _is_total(parameter.name)
        is_part = own < theirs and _is_total(other.name)
        if own & theirs and other.is_used and _is_call(other) and not (is_whole or is_part):
            return True
    return False


def _covering(parameter: Parameter, draft: Draft, exactly: bool) -> Iterator[Draft]:
    form, masked = draft.form, draft.dims.get(parameter.limit or "")
    most = _MOST_COVERED[bool(_PRODUCT.search(draft.interface.source))]
    if most > _MOST_COVERED[True]:
        # A compiler takes minutes over a tile of millions of elements.
        others = (x for x in draft.interface.of_kind(Kind.TILE) if x is not parameter)
        most //= max((min(x.shown or 4, 128) for x in others if x.has_lanes), default=1)
    last = form.inputs[0].dims[-1]
    for dim in [masked] if masked else form.dims:
        if dim not in draft.covered:
            cost = 0.5 * (dim != last) + 0.5 * (not suggests(parameter.name, form.label(dim)))
            new = draft.measuring(parameter.name, dim)
            new = new.giving(parameter.name, dim if exactly else f"next_pow2({dim})", cost)
            yield new.within(dim, Sizes(max=most, power_of_two=exactly))


def _usual_tile(parameter: Parameter, draft: Draft) -> int:
    interface, form = draft.interface, draft.form
    dim = form.label(draft.dims.get(parameter.name, ""))
    others = [x for x in interface.of_kind(Kind.TILE) if x is not parameter and x.is_used]
    if sides := interface.flat_block_tiles():
        # With these, a block has 1,024, 512 or 256 threads.
        own = sum(is_per_thread(x.name) for x in interface.of_kind(Kind.TILE))
        return 32 << min(own, 2) if parameter.name in sides else 8 if own else 32
    if interface.threads:
        return 256 if interface.threads.axes == 1 and not others else 32
    if dim in ("batch", "heads"):
        return 1
    if form.operation.matrix_flops and _PRODUCT.search(interface.source):
        is_depth = words(parameter.name)[-1].endswith("k") and words(parameter.name)[-1] != "block"
        is_plain = form.workload.family == "products" and len(others) == 2 and _all_move(draft)
        return 32 if is_depth else 128 if is_plain else 64
    if any(x.has_lanes and not x.is_stepped and x.name not in draft.dims for x in others):
        return 4
    if interface.axes is None:
        return 32 if others else 256
    moved = [x for x in interface.axes if x and any(parameter.name in y.atoms for y in x.spans)]
    return 32 if others or len(moved) > 1 else 1024


def _all_move(draft: Draft) -> bool:
    """Whether no tile has to cover a whole dim."""
    spans = [span for axis in draft.interface.axes or () if axis for span in axis.spans]
    tiles = (x for x in draft.interface.of_kind(Kind.TILE) if x.has_lanes and not x.is_stepped)
    return all(any(x.name in span.atoms for span in spans) for x in tiles)


def _reals(name: str, draft: Draft) -> Iterator[Draft]:
    form = draft.form
    if _RECIPROCAL.fullmatch("_".join(words(name))) and not form.is_elementwise:
        yield draft.giving(name, f"1 / ({form.inputs[0].dims[-1]})")
        return
    if form.workload.id == FUSION:
        count = sum(x.name in draft.given for x in draft.interface.of_kind(Kind.REAL))
        yield draft.giving(name, _TELLING[count % len(_TELLING)])
        return
    for scalar in form.signature.scalars:
        is_real = isinstance(scalar.value, float) or scalar.name == "scale"
        if is_real and scalar.name not in draft.given.values():
            yield draft.giving(name, scalar.name, 0.5)
    # A fusion is tried first, since this would leave the parameter untested.
    neutral = 0.0 if re.search(r"beta|bias|shift|offset|drop|cap", name, re.I) else 1.0
    new = draft.giving(name, neutral, 4 if form.is_elementwise else 1)
    if name == "beta" and form.workload.id == "matmul" and "bias" not in form.options:
        # The variant that has it was tried first. Zero times a poisoned result would be NaN.
        shortfall = "It holds only with `alpha` at 1 and `beta` at 0."
        new = replace(new.costing(0.5), shortfall=shortfall, zero_output=True)
    is_varied = softmax_scale(name, draft) is not None
    yield new if is_varied else new.noting(f"Its `{name}` was held at {neutral:g}.")
