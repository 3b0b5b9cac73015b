"""The operations that a name or a heading states, and whether code computes them."""

from skillcat_kernels import WORKLOADS
from skillcat_kernels.formulas import inputs_of, parse, parts
from skillcat_validators.binding.forms import FUSION
from skillcat_validators.binding.vocabulary import words
from skillcat_validators.model.example import Example

_BY_ALIAS = {alias: workload.id for workload in WORKLOADS.values() for alias in workload.aliases}
_BY_ALIAS |= {"tanh": "tanh", "softplus": "softplus", "leakyrelu": "leaky_relu"}
# In a heading, these are more often plain words than operations.
_PLAIN = frozenset("add copy dot linear mean mul scan sum compact multiply normalize clone".split())
_DECORATION = frozenset(
    "kernel forward fwd triton cuda cutile tilelang gpu my custom fast naive simple run launch "
    "vector vec elementwise".split()
)
# One name serves for all of a group.
_KIN = (
    "matmul linear batched_matmul grouped_matmul mv dot mul",
    "sum row_sum warp_sum block_sum",
    "amax vector_max argmax warp_max block_max",
    "prefix_sum row_prefix_sum warp_scan block_scan",
    "attention decode_attention",
)
# The steps of an operation, which its name may mention.
_STEPS = {
    "add_rms_norm": "rms_norm vector_add",
    "swiglu": "silu mul",
    "attention": "softmax matmul",
    "decode_attention": "softmax matmul",
    "cross_entropy": "softmax log_softmax",
    "prefix_sum": "sum",
    "row_prefix_sum": "sum",
    "warp_scan": "sum",
    "block_scan": "sum",
    "sum": "vector_add",
    "row_sum": "vector_add",
    "vector_add": "sum",
    "linear": "vector_add",
    "dot": "sum",
}
_ACTIVATIONS = frozenset(("relu", "gelu", "silu", "sigmoid"))


def operations_named(name: str) -> list[str]:
    return _read(name)[0]


def misnomer(example: Example, name: str) -> str | None:
    """A sentence, if the name states another operation than the one that was found."""
    stated, rest = _read(name)
    computed = _computed(example)
    is_other = bool(stated) and computed.isdisjoint(stated)
    lacks_one = not _ACTIVATIONS.intersection(stated) <= computed
    # A function named for one operation alone, which takes no number to apply, does more.
    does_more = (
        example.workload == FUSION
        and len(stated) == 1
        and _DECORATION.issuperset(rest)
        and len(example.args) <= len(inputs_of(parse(_what(example)))) + 3
        and stated[0] in _ACTIVATIONS
        and parts(_what(example)) != {stated[0]}
    )
    if is_other or lacks_one or does_more:
        return f"Named {' and '.join(stated)}, computes {_what(example)}."
    return None


def misleading_heading(example: Example, heading: str) -> str | None:
    stated = _read(heading, skipped=_PLAIN)[0]
    if stated and _computed(example).isdisjoint(stated):
        return f"Named {' and '.join(stated)} by its heading, computes {_what(example)}."
    return None


def _read(name: str, skipped: frozenset[str] = frozenset()) -> tuple[list[str], list[str]]:
    """The operations in a name, and its other words. The longest run of words counts."""
    left, stated, rest = words(name)[:40], [], []
    while left:
        joined = ("".join(left[:count]) for count in range(min(4, len(left)), 0, -1))
        alias = next((text for text in joined if text in _BY_ALIAS and text not in skipped), None)
        if alias is None:
            rest.append(left.pop(0))
            continue
        stated.append(_BY_ALIAS[alias])
        while alias:
            alias = alias.removeprefix(left.pop(0))
    return list(dict.fromkeys(stated)), rest


def _what(example: Example) -> str:
    if example.workload == FUSION:
        return str(example.options.get("formula", WORKLOADS[FUSION].options["formula"][0]))
    return str(example.workload)


def _computed(example: Example) -> set[str]:
    options = example.options
    if example.workload == FUSION:
        return {"linear", *parts(_what(example))}
    found = {str(example.workload), *_STEPS.get(str(example.workload), "").split()}
    if activation := options.get("activation"):
        found = found - {"silu"} | {str(activation).removesuffix("_tanh")}
    found |= {"tanh"} if "tanh" in str(options) else set()
    return found.union(*(group.split() for group in _KIN if not found.isdisjoint(group.split())))
