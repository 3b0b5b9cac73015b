"""Calls of `__device__` warp and block helpers, inside a kernel of ours."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from skillcat_kernels import WORKLOADS
from skillcat_kernels.domain import Sizes
from skillcat_kernels.operation import Option
from skillcat_validators.binding.helper_calls import DRIVER, ROUNDS, Call, Role, call_of
from skillcat_validators.binding.helper_reading import WARP, Helper, helpers
from skillcat_validators.binding.subject import Subject
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.declaration import Declaration, DeclaredLaunch
from skillcat_validators.model.example import Example

_THREADS = 256
# Two doubles for each thread of the largest block.
_DYNAMIC_BYTES = 16 * 1024


class _Meaning(NamedTuple):
    # A workload's id without its scope.
    operation: str
    options: dict[str, Option]
    # The words of `_CLAIM` that a helper which computes this may have in its name.
    names: str
    # What its body usually holds.
    sign: str


_REDUCTIONS = [
    _Meaning(operation, {"result": result}, f"{names} reduce {also}", sign)
    for operation, names, sign in (
        ("sum", "sum count", r"\+=|plus|add"),
        ("max", "max", "max|greater"),
        ("min", "min", "min|less"),
    )
    for result, also in (("every", "all broadcast"), ("first", ""))
]
_SCANS = [
    _Meaning("scan", {"exclusive": exclusive}, f"scan prefix sum count {word}", "shfl_up|scan")
    for exclusive, word in ((False, "inclusive"), (True, "exclusive"))
]
_ENDS = [_Meaning("shuffle", {"pattern": end}, "broadcast", "^$") for end in ("first", "last")]
_SHUFFLES = [
    _Meaning("shuffle", {"pattern": each}, each, f"shfl_{each}")
    for each in ("broadcast", "up", "down", "xor")
]
_VOTES = [
    _Meaning("vote", {"tally": "ballot"}, "ballot", r"return \w*\.?\w*ballot"),
    _Meaning("vote", {"tally": "count"}, "ballot sum reduce count", "popc"),
    _Meaning("vote", {"tally": "rank"}, "ballot scan prefix sum exclusive count", "popc.{0,80}<<"),
    _Meaning("vote", {"tally": "any"}, "ballot any reduce max", "any"),
    _Meaning("vote", {"tally": "all"}, "ballot all reduce min", r"[._]all"),
]
_COMPACTION = _Meaning("compaction", {}, "ballot count scan prefix", "")
# Words by which a name says what it computes. Any helper may be named for the shuffle that it uses.
_CLAIM = re.compile(r"sum|max|min|mean|scan|prefix|(?:in|ex)clusive|any|all|ballot|count|broadcast")
_DIRECTIONS = ("up", "down", "xor")


def subjects(example: Example) -> Iterator[Subject]:
    for helper in helpers(example.snippet):
        yield Subject(helper.function.name, partial(_candidates, example, helper), is_minor=True)


def _candidates(example: Example, helper: Helper) -> Iterator[Example]:
    if not (call := call_of(helper)):
        return
    if helper.spans_block:
        layouts = [(sizes, "threads") for sizes in helper.block_sizes(call.is_told)]
    else:
        sizes = Sizes() if helper.width == WARP else Sizes(one_of=(helper.width,))
        # It may take a thread's place in the block for its lane.
        may_be_alone = re.search(r"threadIdx|meta_group|__shared__", helper.text)
        layouts = [(sizes, str(_THREADS))] + [(sizes, "threads")] * bool(may_be_alone)
    code = f"{example.snippet.borrowed}\n{example.snippet.code}"
    shared = _DYNAMIC_BYTES if re.search(r"extern\s+__shared__", code) else 0
    has_arrays = any(each.pointers for each in helper.function.parameters)
    for (sizes, block), meaning in product(layouts, _meanings(helper, call)):
        workload = WORKLOADS.get(f"{'block' if helper.spans_block else 'warp'}_{meaning.operation}")
        if workload is None:
            continue
        rows = f"{ROUNDS} * ({block} // threads)"
        implied = Declaration(
            launch=DeclaredLaunch((f"cdiv(groups, {rows})",), (block,), str(shared)),
            domain={"threads": sizes} if str(sizes) else {},
            gradients=False,
        )
        notes, shortfall = tuple(_notes(call, block)), _shortfall(helper, meaning, block)
        roles = call.roles.values()
        for whole in (0, 1) if has_arrays and block != "threads" else (0,):
            yield replace(
                example,
                kind="function",
                entry=helper.function.name,
                workload=workload.id,
                dtype=call.dtype,
                options=workload.departures(meaning.options),
                args=(
                    "x",
                    "by" if Role.AMOUNT in roles else "None",
                    "out",
                    "kept" if Role.KEEP in roles else "None",
                    "groups",
                    str(int(meaning.options.get("result") == "first")),
                    str(whole),
                ),
                binding=Binding(implied, DRIVER, call.source, notes=notes, shortfall=shortfall),
            )


def _meanings(helper: Helper, call: Call) -> list[_Meaning]:
    """The likeliest first."""
    roles = call.roles.values()
    if Role.KEEP in roles:
        return [_COMPACTION]
    if Role.AMOUNT in roles:
        meanings = _SHUFFLES
    elif call.value == "bool":
        meanings = _VOTES
    else:
        votes = call.dtype == "int32" and re.search(r"ballot|any|all_sync|\.all", helper.text)
        meanings = [*_REDUCTIONS, *_SCANS, *_ENDS, *(_VOTES if votes else ())]
    if call.value.startswith(("u", "size_t")):
        # Our values have signs. A sum of them wraps round correctly, but their order is lost.
        meanings = [each for each in meanings if each.operation not in ("max", "min")]

    def evidence(meaning: _Meaning) -> tuple[bool, int, bool]:
        named = len(set(helper.words).intersection(meaning.names.split()))
        return not _denied(helper, meaning), named, bool(re.search(meaning.sign, helper.text))

    return sorted(meanings, key=evidence, reverse=True)


def _denied(helper: Helper, meaning: _Meaning) -> str | None:
    """A word of its name that this meaning belies."""
    names, claims = meaning.names.split(), list(filter(_CLAIM.fullmatch, helper.words))
    if meaning.operation == "shuffle":
        # Its name may also say what the value is, as that of `broadcast_sum` does.
        claims = [word for word in helper.words if word in (*_DIRECTIONS, "broadcast")] or claims
    return next((word for word in claims if word not in names), None)


def _shortfall(helper: Helper, meaning: _Meaning, block: str) -> str | None:
    if word := _denied(helper, meaning):
        return f"Its name says `{word}`, which is not what it computes."
    if block == "threads" and not helper.spans_block:
        return f"It holds only in a block of {helper.width} threads."
    return None


def _notes(call: Call, block: str) -> Iterator[str]:
    size = (
        "as many threads a block as a row has" if block == "threads" else f"{block} threads a block"
    )
    yield f"It was called inside a kernel of ours with {size}, and any time is that kernel's."
    for name, role in call.roles.items():
        if role is Role.JOIN:
            yield f"`{name}` was addition."
        elif role is Role.SPARE:
            yield f"What it leaves in `{name}` was not checked."
