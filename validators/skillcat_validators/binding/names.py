"""The operations that a name or a heading states, and whether code computes them."""

import re
from collections.abc import Sequence

from skillcat_kernels import WORKLOADS
from skillcat_kernels.formulas import parts
from skillcat_kernels.naming import BY_ALIAS, fits
from skillcat_kernels.operation import spell
from skillcat_validators.binding.forms import FUSION
from skillcat_validators.binding.vocabulary import words
from skillcat_validators.model.example import Example

_OPERATIONS = {alias: workload.id for alias, workload in BY_ALIAS.items()}
_OPERATIONS |= {"tanh": "tanh", "softplus": "softplus", "leakyrelu": "leaky_relu"}
# In a heading, these are more often plain words than operations.
_PLAIN = frozenset(
    [
        "add",
        "copy",
        "dot",
        "linear",
        "mean",
        "mul",
        "scan",
        "sum",
        "compact",
        "multiply",
        "normalize",
        "clone",
    ]
)
_DECORATION = frozenset(
    [
        "kernel",
        "forward",
        "fwd",
        "triton",
        "cuda",
        "cutile",
        "tilelang",
        "gpu",
        "my",
        "custom",
        "fast",
    ]
)
# The steps of an operation, for which it may fairly be named.
_STEPS = {
    "add_rms_norm": "rms_norm",
    "add_layer_norm": "layer_norm",
    "swiglu": "silu mul",
    "attention": "softmax",
    "cross_entropy": "softmax log_softmax",
    "vector_add": "sum",
    **dict.fromkeys(("sum", "row_sum", "column_sum"), "vector_add"),
    **dict.fromkeys(("matmul", "batched_matmul", "mv"), "dot mul"),
}
_ADDS = ("sum", "bias_add")
_ACTIVATIONS = frozenset(("relu", "gelu", "silu", "sigmoid"))
# A gradient is another operation than its forward pass, and a variant another than its namesake.
_GRADIENT = frozenset(("backward", "bwd", "bprop", "grad", "gradient", "derivative"))
_VARIANT = frozenset(("hard", "quick", "approx", "log", "6"))
_OTHER_WINDOW = re.compile(r"causal|depthwise|group|dilat|transpos|ceil|adaptive|global|3_d")
# Beside the name of an operation of several passes, these say that a kernel is only one of them.
_STAGE = re.compile(r"max|exp|scores?|logits|qk|pv|stats|partial|stage|phase|step|pass")
_GEMMA = re.compile(r"gemma|unit_offset|zero.cent", re.IGNORECASE)
_STAGED = ("normalization", "attention")
# What follows these in a heading is not what the code under it computes.
_BESIDE = re.compile(r"\b(?:after|before|without|unlike|instead of|rather than)\b", re.IGNORECASE)


def operations_named(name: str) -> list[str]:
    return list(dict.fromkeys(_OPERATIONS[alias] for alias in _read(name)[0]))


def is_gradient(name: str) -> bool:
    return not _GRADIENT.isdisjoint(words(name))


def operations_promised(name: str) -> list[str]:
    """Those that it names, unless it also names a form of them that is none of our workloads."""
    named = operations_named(name)
    has_window = any(x in WORKLOADS and WORKLOADS[x].family == "convolutions" for x in named)
    is_other = has_window and bool(_OTHER_WINDOW.search("_".join(words(name))))
    return [] if is_gradient(name) or is_other else named


def misnomer(example: Example, names: Sequence[str]) -> str | None:
    """A sentence, if the first of the names to state an operation states another."""
    aliases, rest = next((found for found in map(_read, names) if found[0]), ([], []))
    if not aliases and _has_idle_gate(example):
        return f"Its parameters are named for a gated product, but it computes {_what(example)}."
    # The drivers of warp and block helpers read names for themselves.
    if not aliases or WORKLOADS[str(example.workload)].family == "collectives":
        return None
    if _GRADIENT.intersection(rest):
        is_forward = not example.is_asked and example.workload in _ACTIVATIONS.intersection(
            map(_OPERATIONS.get, aliases)
        )
        is_forward &= {"forward", "fwd"}.isdisjoint(rest)
        what = _what(example)
        return f"Named the gradient of {what}, computes {what}." if is_forward else None
    if example.workload == FUSION and _VARIANT.intersection(rest):
        return None
    if any(map(_STAGE.fullmatch, rest)) and _is_part_of(aliases[0], example):
        return None
    unfit = {_OPERATIONS[alias] for alias in aliases if not _fits(alias, example)}
    stated = list(dict.fromkeys(_OPERATIONS[alias] for alias in aliases))
    workload = WORKLOADS[str(example.workload)]
    variants = {
        workload.id,
        *workload.kin,
        *(_ACTIVATIONS if "activation" in workload.options else ()),
    }
    # A user who names the workload leaves only its variant to the code's own name.
    if example.is_asked and not variants.issuperset(stated):
        return None
    does_more = (
        example.workload == FUSION
        and _DECORATION.issuperset(rest)
        and _ACTIVATIONS.issuperset(stated)
        and parts(_what(example)) != set(stated)
    )
    if unfit == set(stated) or unfit & _ACTIVATIONS or does_more:
        # The same workload with other options is told apart by the author's word for it.
        named = aliases if example.workload in stated else stated
        return f"Named {' and '.join(named)}, computes {_variant(example, stated)}."
    return None


def misleading_heading(example: Example, heading: str, names: Sequence[str]) -> str | None:
    """A heading counts only for code whose own names state nothing."""
    aliases, rest = _read(_BESIDE.split(heading)[0], _PLAIN)
    if any(map(operations_named, names)) or _GRADIENT.intersection(rest):
        return None
    if aliases and not any(_fits(alias, example) for alias in aliases):
        stated = " and ".join(dict.fromkeys(_OPERATIONS[alias] for alias in aliases))
        return f"Named {stated} by its heading, computes {_what(example)}."
    return None


def _read(name: str, skipped: frozenset[str] = frozenset()) -> tuple[list[str], list[str]]:
    """The aliases in a name, and its other words. The longest run of words counts."""
    left, aliases, rest = words(name)[:40], [], []
    while left:
        runs = ("".join(left[:count]) for count in range(min(5, len(left)), 0, -1))
        alias = next((text for text in runs if text in _OPERATIONS and text not in skipped), "")
        aliases += [alias] * bool(alias)
        rest += [] if alias else [left.pop(0)]
        while alias:
            alias = alias.removeprefix(left.pop(0))
    return aliases, rest


def _has_idle_gate(example: Example) -> bool:
    if example.workload != FUSION or example.is_asked or "mul" in parts(_what(example)):
        return False
    head = re.search(rf"\b{re.escape(str(example.entry))} ?\(([^)]*)", example.snippet.code)
    return head is not None and {"gate", "up"} <= set(words(head[1]))


def _is_part_of(alias: str, example: Example) -> bool:
    is_staged = alias in BY_ALIAS and BY_ALIAS[alias].family in _STAGED
    return is_staged and WORKLOADS[str(example.workload)].family not in _STAGED


def _what(example: Example) -> str:
    return str(example.options["formula"] if example.workload == FUSION else example.workload)


def _variant(example: Example, stated: Sequence[str]) -> str:
    """What it computes, with the options in which it differs from what its name states."""
    options = WORKLOADS[str(example.workload)].options
    chosen = {} if example.workload == FUSION else dict(example.options)
    if "activation" in options and _ACTIVATIONS.intersection(stated):
        chosen.setdefault("activation", options["activation"][0])
    told = ", ".join(f"{name}={spell(value)}" for name, value in chosen.items())
    return _what(example) + f" ({told})" * bool(told)


def _fits(alias: str, example: Example) -> bool:
    stated, options = _OPERATIONS[alias], example.options
    if example.workload == FUSION:
        found = parts(_what(example))
        return stated in (*found, "linear") or (stated in _ADDS and "vector_add" in found)
    if alias in BY_ALIAS and fits(alias, WORKLOADS[str(example.workload)], options):
        return True
    if (stated, example.workload) == ("rms_norm", "gemma_rms_norm"):
        return bool(_GEMMA.search(f"{example.snippet.heading} {example.snippet.code}"))
    steps = _STEPS.get(str(example.workload), "").split()
    if activation := options.get("activation"):
        steps = [x for x in steps if x != "silu"] + [str(activation).removesuffix("_tanh")]
    return stated in steps
