"""Other arguments with which a call must still give its workload's result."""

from collections.abc import Iterator
from dataclasses import replace

from skillcat_validators.binding.draft import Draft
from skillcat_validators.binding.interface import Kind
from skillcat_validators.binding.promises import counts_rows


def other_calls(draft: Draft) -> Iterator[tuple[str, Draft]]:
    """Each after the words that follow "with" in a reason."""
    for words, change in (
        ("a batch dim before its rows", _batched),
        ("another scale", _rescaled),
        ("the workspace that its comment asks for", _in_stated_room),
    ):
        if given := change(draft):
            yield words, replace(draft, given={**draft.given, **given})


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


def _rescaled(draft: Draft) -> dict[str, str]:
    """Twice the queries at half the scale give exactly the same scores."""
    if draft.form.workload.family != "attention" or draft.in_place:
        return {}
    numbers = (x.name for x in draft.interface.parameters if x.kind not in (Kind.BUFFER, Kind.FLAG))
    given = {name: draft.given[name] for name in numbers if name in draft.given}
    halved = {name: f"{x} / 2" for name, x in given.items() if x.startswith("scale")}
    queries = (name for name, x in draft.tensors.items() if x.name == "q")
    return halved and halved | {name: f"{draft.given[name]} * 2" for name in queries}


def _in_stated_room(draft: Draft) -> dict[str, str]:
    return {
        x.name: f"scratch({x.room})"
        for x in draft.interface.parameters
        if x.room and draft.given.get(x.name, "").startswith("scratch(")
    }
