"""The other values with which code is judged, if it takes a workload's options as arguments."""

import re
from collections.abc import Collection

from skillcat_kernels import WORKLOADS
from skillcat_kernels.operation import Options
from skillcat_validators.model.example import Example

# The arguments that give each option its value.
WINDOW = {
    "kernel_size": {"kernel_size"},
    "stride": {"stride"},
    "padding": {"padding"},
    "radius": {"radius", "kernel_size", "2*radius+1"},
}
_GIVEN_AS = {**WINDOW, "causal": {"causal"}, "eps": {"eps"}}
_BOUND = re.compile(r"max_?(?:radius|halo|mask|kernel|filter|window|k\b|r\b)", re.IGNORECASE)


def options_given(options: Collection[str], arguments: Collection[str]) -> tuple[str, ...]:
    return tuple(x for x in options if not _GIVEN_AS.get(x, set()).isdisjoint(arguments))


def other_settings(example: Example) -> list[Options]:
    """Each is one option with another value. A stride of 1, no padding and a causal mask hide
    many faults, and code may ignore an argument for a constant that happens to equal ours."""
    if not (example.binding and example.binding.given_options):
        return []
    given = set(example.binding.given_options)
    known = WORKLOADS[str(example.workload)].options
    now = {name: values[0] for name, values in known.items()} | dict(example.options)
    size = now.get("kernel_size")
    keeps_sides = isinstance(size, int) and now["padding"] in ((size - 1) // 2, size // 2)
    # The code may work out what it is not told from the window's size, and we cannot know how.
    may_follow = {"stride": now.get("stride", 1) != 1, "padding": keeps_sides}
    if any(follows and name not in given for name, follows in may_follow.items()):
        given.discard("kernel_size")
    # Code that is told its padding, and did not match with none, may need the result's sides kept.
    is_paired = keeps_sides and "padding" in given and now["padding"] != 0
    others: list[Options] = []
    for name in (x for x in known if x in given and not (is_paired and x == "padding")):
        is_bounded = name in ("kernel_size", "radius") and _BOUND.search(example.snippet.code)
        values = [x for x in known[name] if x != now[name]]
        for value in values if name in WINDOW else values[:1]:
            if is_bounded and int(value) > int(now[name]):
                continue
            padding = {"padding": int(value) // 2} if is_paired and name == "kernel_size" else {}
            others.append({name: value, **padding})
    return others
