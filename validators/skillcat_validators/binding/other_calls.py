"""Other arguments with which a call must still give its workload's result.

Where they scale an input, they do so by two, which rounds nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from skillcat_kernels.domain import Sizes
from skillcat_validators.binding.draft import Draft
from skillcat_validators.binding.forms import SOFTMAXES
from skillcat_validators.binding.interface import Kind, Parameter
from skillcat_validators.binding.promises import counts_rows, is_axis

_ALONG_AN_AXIS = (*SOFTMAXES, "row_sum", "mean", "amax", "argmax", "row_prefix_sum")
_ANY_AXIS = re.compile(r"\.(?:movedim|permute|transpose)\([^)]*(?:dim|axis)")
_SCALE = re.compile(r"(?i)(?:sm_|softmax_|logit_)?scale(?:_factor)?|(?:inv_)?temp(?:erature)?|tau")


def other_calls(draft: Draft) -> Iterator[tuple[str, Draft]]:
    """Each after the words that follow "with" in a reason."""
    for words, change in (
        ("a batch dim before its rows", _batched),
        ("a further dim after the one that it works along", _along_the_middle),
        ("another scale", _rescaled_attention),
        ("another scale", _rescaled_softmax),
        ("one of the classes as its `ignore_index`", _ignoring_a_class),
        ("just the workspace that its comment asks for", _in_stated_room),
    ):
        if given := change(draft):
            other = replace(draft, given={**draft.given, **given})
            yield words, _small(other) if change is _along_the_middle else other


def softmax_scale(name: str, draft: Draft) -> float | None:
    """For a parameter that scales a softmax's scores, the value that halves them."""
    if not (draft.form.workload.id in SOFTMAXES and _SCALE.fullmatch(name)):
        return None
    divides = re.search(rf"/=? ?(?:self\.|float\()?{name}\b", draft.interface.source)
    return 2.0 if divides or name.lower().startswith(("temp", "tau")) else 0.5


def _small(draft: Draft) -> Draft:
    """A block for each element is too much for an interpreter at the usual shapes."""
    return draft.within("rows", Sizes(max=3)).within("cols", Sizes(max=64))


def _batched(draft: Draft) -> dict[str, str]:
    """For code that takes any number of dims before the last, two of them."""
    form, interface = draft.form, draft.interface
    has_axis = any(x.name.lower() in ("dim", "axis") for x in interface.parameters)
    is_plain = form.workload.family in ("normalization", "elementwise")
    if has_axis or not is_plain or form.workload.id == "cross_entropy":
        return {}
    if "rows" in draft.given.values() or not counts_rows(interface.source):
        return {}
    return {
        name: f"{x.name}.view(*fold(rows, 2), {x.dims[1]})"
        for name, x in draft.tensors.items()
        if x.dims[:-1] == ("rows",) and draft.given[name] == x.name
    }


def _along_the_middle(draft: Draft) -> dict[str, str]:
    """The matrix gets a last dim of one, along which code that ignores its `dim` then works."""
    interface, form = draft.interface, draft.form
    if form.workload.id not in _ALONG_AN_AXIS or form.inputs[0].dims != ("rows", "cols"):
        return {}

    def is_told_the_axis(x: Parameter) -> bool:
        is_optional = x.name == "dim" and x.has_default and x.place != "setup"
        is_last = draft.given.get(x.name, "-1") in ("-1", "1")
        # Code that only branches on it may be meant for matrices alone.
        branches = re.search(rf"\bif [\w.]*\b{x.name}\b", interface.source)
        is_general = not branches or _ANY_AXIS.search(interface.source)
        return is_last and bool(is_general) and (is_optional or is_axis(x.name, interface))

    axes = {x.name: "1" for x in _numbers(draft) if is_told_the_axis(x)}
    deeper = {name: f"{draft.given[name]}[..., None]" for name in draft.tensors}
    return axes | deeper if axes and interface.axes is None and not draft.in_place else {}


def _rescaled_attention(draft: Draft) -> dict[str, str]:
    given = ((x.name, draft.given.get(x.name, "")) for x in _numbers(draft))
    halved = {name: f"{x} / 2" for name, x in given if x.startswith("scale")}
    return _doubling(draft, "q", halved) if draft.form.workload.family == "attention" else {}


def _rescaled_softmax(draft: Draft) -> dict[str, str]:
    """It has matched, so the scale that it was given or kept is one."""
    values = ((x.name, softmax_scale(x.name, draft)) for x in _numbers(draft))
    told = {name: str(value) for name, value in values if value}
    return _doubling(draft, "x", told) if len(told) == 1 else {}


def _ignoring_a_class(draft: Draft) -> dict[str, str]:
    """As a tokenizer's padding is. It is one that no row has."""
    told = [name for name, value in draft.given.items() if value == "ignore_index"]
    targets = [name for name, x in draft.tensors.items() if x.name == "target"]
    if not (told and targets):
        return {}
    given = draft.given[targets[0]]
    relabelled = f"{given}.masked_fill({given} == ignore_index, absent(target))"
    return {told[0]: "absent(target)", targets[0]: relabelled}


def _in_stated_room(draft: Draft) -> dict[str, str]:
    return {
        x.name: f"scratch({x.room})"
        for x in draft.interface.parameters
        if x.room and draft.given.get(x.name, "").startswith("scratch(")
    }


def _numbers(draft: Draft) -> list[Parameter]:
    """The parameters that we could give another number."""
    interface = draft.interface
    reached = (x for x in interface.parameters if x.name in draft.given or interface.takes_keywords)
    return [x for x in reached if x.kind not in (Kind.BUFFER, Kind.FLAG) and not x.is_tuned]


def _doubling(draft: Draft, tensor: str, told: dict[str, str]) -> dict[str, str]:
    names = (name for name, x in draft.tensors.items() if x.name == tensor)
    scaled = {name: f"{draft.given[name]} * 2" for name in names}
    return told | scaled if told and not draft.in_place else {}
