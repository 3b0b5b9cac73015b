"""Decides which of a workload's tensors each buffer is given, and what its strides then are."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from skillcat_kernels.domain import Sizes
from skillcat_kernels.dtypes import DTYPES
from skillcat_validators.binding.draft import Draft, times
from skillcat_validators.binding.forms import Tensor, has_fuller_variant
from skillcat_validators.binding.interface import Kind, Parameter
from skillcat_validators.binding.names import operations_named
from skillcat_validators.binding.vocabulary import suggests
from skillcat_validators.languages.trace import Use

# A template's type is that of the workload.
GENERIC = "T"
_WORKSPACE = re.compile(r"scratch|work|te?mp|partial|buf|state|status|lock|counter", re.I)
_STATISTIC = re.compile(r"mean|std|var|rms|inv|lse|max|logsum", re.I)
_MAIN_RESULT = re.compile(r"(?:[dg]_)?(?:out|output|odata|dst|result|y)(?:_ptr)?", re.I)
_ONLY_READ = re.compile(r"mask|weight|bias|gamma|beta|residual")
_SKIPS = re.compile(r"(?i:ignore)\w*[:)\s{]+return\b")
_JOINS = {"sum": "sum", "dot": "sum", "vector_max": "amax"}


def choose_buffer(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    uses, form = parameter.uses, draft.form
    taken = {*(tensor.name for tensor in draft.tensors.values()), *draft.in_place}
    inputs, results = ([x for x in g if x.name not in taken] for g in (form.inputs, form.results))
    writes = bool(uses - {Use.READ})
    if Use.READ in uses or not uses:
        for place, tensor in enumerate(inputs):
            for new in _holding(parameter, tensor, draft.costing(0.3 * bool(place))):
                if not writes:
                    yield new
                if uses != {Use.READ}:
                    yield from _in_place(tensor, results, new.costing(0.3 if writes else 1.5))
    if writes or not (uses or _ONLY_READ.fullmatch(parameter.name)):
        for place, tensor in enumerate(results):
            cost = 0.3 * bool(place) + 2 * parameter.has_default
            cost += not (uses or suggests(parameter.name, tensor.name))
            for new in _holding(parameter, tensor, draft.costing(cost)):
                yield from _written(parameter, tensor, new)
        yield from _besides(parameter, draft)
    if parameter.has_default and not _is_needed(parameter, draft):
        yield _left_out(parameter, draft)


def has_every_tensor(draft: Draft) -> Iterator[Draft]:
    taken = {*(tensor.name for tensor in draft.tensors.values()), *draft.in_place}
    owed = draft.form.inputs + (() if draft.interface.returns else draft.form.results)
    is_counted = draft.form.signature.results[0].counted and "out" in taken
    if {x.name for x in owed} <= taken and is_counted == ("count" in draft.given.values()):
        yield draft


def choose_strides(buffer: Parameter, draft: Draft) -> Iterator[Draft]:
    """In the order of the dims, or as their names say. A buffer may lack its last dims' strides."""
    names = [x.name for x in draft.interface.of_kind(Kind.STRIDE) if buffer.name in x.buffers]
    tensor = draft.tensors.get(buffer.name)
    if tensor is None or draft.given.keys() >= set(names):
        yield draft
        return
    strides = [times(tensor.dims[place + 1 :]) for place in range(len(tensor.dims))]
    by_letter = {size.lower(): dim for size, dim in draft.dims.items()}
    named = [by_letter.get(name[-1].lower(), "") for name in names]
    if named != list(tensor.dims) and sorted(named) == sorted(tensor.dims):
        # In that order a copy is also a transpose, so its own name has to settle which it is.
        is_meant = draft.form.workload.id in operations_named(draft.interface.name)
        given = {x: strides[tensor.dims.index(dim)] for x, dim in zip(names, named, strict=True)}
        yield replace(
            draft, given=given | dict(draft.given), cost=draft.cost + (0.2 if is_meant else 3)
        )
    for rank, chosen in enumerate(itertools.combinations(strides, len(names))):
        given = dict(zip(names, chosen, strict=True)) | dict(draft.given)
        yield replace(draft, given=given, cost=draft.cost + 1.5 * bool(rank))


def _holding(parameter: Parameter, tensor: Tensor, draft: Draft) -> Iterator[Draft]:
    dtype = draft.form.dtype if parameter.dtype == GENERIC else parameter.dtype
    dtype = "bool" if (dtype, tensor.dtype) == ("uint8", "bool") else dtype
    if dtype not in (None, tensor.dtype) or parameter.rank not in (None, len(tensor.dims)):
        return
    # To cross two that it names as we do would pass a kernel that mixes them up.
    own = parameter.name.lower().removesuffix("_ptr")
    if own != tensor.name and own in {x.name for x in draft.form.inputs} - {"a", "b", "c", "x"}:
        return
    new = draft.giving(
        parameter.name, tensor.expression, 0.5 * (not suggests(parameter.name, tensor.name))
    )
    new = replace(new, tensors={**draft.tensors, parameter.name: tensor})
    if parameter.width > 1 and tensor in draft.form.inputs:
        new = new.within(tensor.dims[-1], Sizes(multiple_of=parameter.width))
    for written, dim in zip(parameter.shape or (), tensor.dims, strict=False):
        if written.isdecimal() and written != dim:
            new = new.within(dim, Sizes(one_of=(int(written),)))
        elif written.isidentifier():
            if new.dims.get(written, dim) != dim:
                return
            new = new.measuring(written, dim).giving(written, dim)
    yield new


def _in_place(source: Tensor, results: list[Tensor], draft: Draft) -> Iterator[Draft]:
    # To do nothing would pass for a copy in place.
    for result in results if draft.form.workload.id != "copy" else ():
        if (result.dims, result.dtype) == (source.dims, source.dtype):
            yield replace(draft, in_place={**draft.in_place, result.name: source.name})


def _written(parameter: Parameter, result: Tensor, draft: Draft) -> Iterator[Draft]:
    workload, uses = draft.form.workload.id, parameter.uses
    is_smallest = draft.form.options.get("smallest")
    may_add = Use.ACCUMULATE in uses or (not uses and "atomic" in draft.interface.source)
    if why := _left_unwritten(draft):
        yield replace(draft, zero_output=True).noting(f"We zeroed its result first, since {why}.")
        return
    if Use.ACCUMULATE not in uses or draft.interface.axes is None:
        yield draft
    if may_add and workload in ("amax", "vector_max"):
        start = "highest" if is_smallest else "lowest"
        yield draft.giving(parameter.name, f"{start}({result.expression})", 0.1)
    elif may_add or uses == {Use.READ, Use.WRITE}:
        zeroed = replace(draft.costing(0.1 if may_add else 1), zero_output=True)
        if re.search(rf"Memset\w*\( ?{re.escape(parameter.name)}\b", draft.interface.source):
            shortfall = f"It holds only if `{parameter.name}` is zeroed first, though it clears it."
            yield replace(zeroed, shortfall=shortfall)
        else:
            yield zeroed.noting(f"We zeroed `{parameter.name}` first, since it adds into it.")
    if workload in _JOINS and uses == {Use.WRITE} and draft.interface.axes:
        note = "Each block gives a partial result. We joined them, which is not timed."
        joined = replace(draft, join="amin" if is_smallest else _JOINS[workload])
        # Code that sees rows, and writes one number for each, more likely reduces each by itself.
        cost = 0.2 if len(draft.form.inputs[0].dims) == 1 else 2.5
        yield joined.giving(parameter.name, "partials", cost).noting(note)


def _left_unwritten(draft: Draft) -> str | None:
    """Why right code may write only a part of its result."""
    workload, interface = draft.form.workload, draft.interface
    if "border" in workload.options:
        return "such code may leave the border unwritten"
    if workload.id == "cross_entropy" and interface.axes and _SKIPS.search(interface.source):
        return "it may leave an ignored row unwritten"
    return None


def _besides(parameter: Parameter, draft: Draft) -> Iterator[Draft]:
    """A buffer that is none of the workload's tensors."""
    name, form = parameter.name, draft.form
    is_workspace = bool(_WORKSPACE.search(name))
    lacks_count = form.signature.results[0].counted and "count" not in draft.given.values()
    if lacks_count and parameter.dtype in (None, "int32"):
        yield draft.giving(name, "count", 0.5 * is_workspace)
    if parameter.place == "returned":
        yield draft.costing(1)
    elif not (parameter.has_default or parameter.shape):
        elements = times(form.inputs[0].dims)
        # A result that a fuller variant has must be checked, and not passed over.
        is_owed = has_fuller_variant(form.workload.id, len(form.results))
        is_owed |= bool(_MAIN_RESULT.fullmatch(name))
        is_spare = parameter.uses == {Use.WRITE} and (_STATISTIC.search(name) or not is_owed)
        # Between its launches, a host function may keep anything in a buffer of its caller's.
        is_scratch = draft.interface.axes is None and (
            is_workspace or len(parameter.uses) > 1 or parameter.dtype in ("bytes", "uint8")
        )
        if is_spare and not (is_scratch and parameter.room):
            note = f"What it writes to `{name}` was not checked."
            dtype = parameter.dtype if parameter.dtype in DTYPES else "float32"
            yield draft.giving(name, f"spare({elements}, {dtype!r})", 1).noting(note)
        if is_scratch:
            for cost, size in enumerate((f"{elements} // 8", f"{elements} * 8")):
                new = draft.giving(name, f"scratch({size} + 65536)", 1 + cost - is_workspace)
                unchecked = ", and did not check how much it needs" * (not parameter.room)
                yield new.noting(f"We gave `{name}` ample zeroed room{unchecked}.")


def _own_tensors(draft: Draft) -> list[Parameter]:
    return [x for x in draft.interface.parameters if x.place == "state"]


def _is_needed(parameter: Parameter, draft: Draft) -> bool:
    """A norm that holds only without its residual may be wrong, or add it in a way that no
    workload does. So it gets no verdict."""
    is_norm = draft.form.workload.id in ("rms_norm", "layer_norm")
    return is_norm and parameter.name == "residual" and "weight" not in draft.form.options


def _left_out(parameter: Parameter, draft: Draft) -> Draft:
    if parameter.place == "state":
        # A module that holds tensors seldom computes an operation that takes none of them.
        return draft.costing(1.5 * (parameter == _own_tensors(draft)[0]))
    if suggests(parameter.name, "out"):
        return draft
    name, options = parameter.name, draft.form.workload.options
    if any(suggests(name, ours) for ours in ("weight", "bias") if ours in options):
        # The variant that has it was tried first.
        return replace(draft.costing(2.5), shortfall=f"It holds only without `{name}`.")
    workload = draft.form.workload.id
    # A mask may have a shape that no workload has.
    cost = 2.5 if workload == "softmax" and suggests(name, "mask") else 0.5
    return draft.costing(cost).noting(f"Its optional `{name}` was left out.")
