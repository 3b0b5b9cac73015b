"""The other windows with which code is judged, if it takes a window's measures as arguments."""

from collections.abc import Collection

from skillcat_kernels import WORKLOADS
from skillcat_kernels.operation import Options
from skillcat_validators.model.example import Example

# The arguments that give each option its value.
_GIVEN_AS = {
    "kernel_size": {"kernel_size"},
    "stride": {"stride"},
    "padding": {"padding"},
    "radius": {"radius", "kernel_size", "2*radius+1"},
}


def options_given(options: Collection[str], arguments: Collection[str]) -> tuple[str, ...]:
    return tuple(x for x in options if not _GIVEN_AS.get(x, set()).isdisjoint(arguments))


def other_windows(example: Example) -> list[Options]:
    """Each is one option with another value. A stride of 1 and no padding hide most faults."""
    given = set(example.binding.given_options if example.binding else ())
    known = WORKLOADS[str(example.workload)].options
    now = {name: values[0] for name, values in known.items()} | dict(example.options)
    # The code may work out what it is not told from the window's size, and we cannot know how.
    may_follow = {"stride": now.get("stride", 1) != 1, "padding": bool(now.get("padding"))}
    if any(follows and name not in given for name, follows in may_follow.items()):
        given.discard("kernel_size")
    return [{name: x} for name in known if name in given for x in known[name] if x != now[name]]
