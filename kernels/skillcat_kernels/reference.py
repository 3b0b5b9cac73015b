"""Prints docs/workloads.md."""

from itertools import groupby

from skillcat_kernels import WORKLOADS, Workload
from skillcat_kernels.operation import Operation, Option, Options, spell
from skillcat_kernels.signature import Operand

_MOST_NAMES = 6
_INTRODUCTION = """\
# Workloads

These are the operations for which the catalog has a reference of its own. Name one in
[`kernels.yaml`](kernels.md#kernelsyaml). `python -m skillcat_kernels.reference` prints this page.

Tensors are row-major and contiguous, and have the example's dtype unless another is given. A
function takes the inputs in order, gets each scalar for which it has a parameter, and returns the
results in order. The first value of each option is its default. Every shape is checked, and the
last is timed. [Measuring](measuring.md#hard-inputs) describes the hard inputs.
"""


def page() -> str:
    parts = [_INTRODUCTION]
    for family, workloads in groupby(WORKLOADS.values(), key=lambda each: each.family):
        parts += [f"## {family.capitalize()}\n", *map(_section, workloads)]
    return "\n".join(parts)


def _section(workload: Workload) -> str:
    dtype = workload.dtypes[0]
    operation = workload.operation(dtype)
    signature, (small, large, headline) = operation.signature, operation.shapes
    shapes = (" × ".join(map(str, shape)) for shape in (*small, large, headline))
    rows = {
        "Also called": ", ".join(f"`{name}`" for name in workload.synonyms),
        "Dtypes": ", ".join(workload.dtypes),
        "Inputs": _operands(signature.inputs, dtype),
        "Results": _operands(signature.results, dtype),
        "Scalars": ", ".join(
            " or ".join(f"`{name}`" for name in (each.name, *each.other_names)[:_MOST_NAMES])
            + " or the like" * (len(each.other_names) >= _MOST_NAMES)
            for each in signature.scalars
        ),
        "Options": "; ".join(
            f"`{name}`: {', '.join(_value(workload, name, value) for value in values)}"
            + ", or any other fraction" * isinstance(values[0], float)
            + ", or any other" * (name in workload.free)
            for name, values in workload.options.items()
        ),
        **_variants(workload, operation),
        f"Shapes ({', '.join(signature.dims)})": "; ".join(shapes),
        "Hard inputs": ", ".join(kind.name for kind in operation.hard),
    }
    lines = "".join(f"- **{name}:** {text}\n" for name, text in rows.items() if text)
    return f"### `{workload.id}`\n\n{workload.manual}\n\n{lines}"


def _value(workload: Workload, name: str, value: Option) -> str:
    return f"`{value}`" if name in workload.free else spell(value)


def _variants(workload: Workload, usual: Operation) -> dict[str, str]:
    """The tensors that an option or a dtype adds or changes."""
    first = workload.dtypes[0]
    choices: list[tuple[str, Options]] = [(dtype, {}) for dtype in workload.dtypes]
    choices += [(first, options) for options in workload.neighbours({})]
    found = {}
    for dtype, options in choices:
        try:
            signature = workload.operation(dtype, options).signature
        except ValueError:
            continue
        known = [
            _operands((x,), first) for x in (*usual.signature.inputs, *usual.signature.results)
        ]
        now = [_operands((x,), dtype) for x in (*signature.inputs, *signature.results)]
        if changed := ", ".join(text for text in now if text not in known):
            cause = "".join(f"With `{name}: {spell(value)}`" for name, value in options.items())
            found[cause or f"In {dtype}"] = changed
    return found


def _operands(operands: tuple[Operand, ...], dtype: str) -> str:
    return ", ".join(
        f"`{x.name}` ({', '.join(x.shape.replace('*', '·').replace('//', '/').split())})"
        + f" in {x.dtype}" * (x.dtype != dtype)
        for x in operands
    )


if __name__ == "__main__":
    print(page(), end="")
