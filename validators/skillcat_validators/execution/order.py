"""The order in which a skill's examples are taken, since its time may not last for them all."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from skillcat_validators.backends import backend_for
from skillcat_validators.binding.names import is_gradient, operations_named
from skillcat_validators.model.example import Example

_DEFINITION = re.compile(r"\b(?:def|class|void)\s+(\w+)")


def useful_order(examples: Sequence[Example]) -> list[int]:
    """Their places: the declared ones, those of SKILL.md, and those named for one of our workloads,
    which alone are likely to get a verdict. Within each group less code comes first, and each
    further example of one operation moves back."""
    # Binding would tell better than a name does, but takes minutes for a few hundred examples.
    keys, taken = {}, Counter[tuple[int, str]]()
    for place, example in sorted(enumerate(examples), key=lambda x: len(x[1].snippet.code)):
        operation = _operation(example)
        reasons = example.declaration, example.snippet.file == "SKILL.md", operation, True
        group = next(number for number, holds in enumerate(reasons) if holds)
        taken[group, operation] += 1
        keys[place] = group, not operation, len(example.snippet.code) * taken[group, operation]
    return sorted(keys, key=keys.__getitem__)


def _operation(example: Example) -> str:
    """The first that its file's name, its heading or its definitions state, or nothing."""
    snippet = example.snippet
    if example.workload:
        return example.workload
    title = snippet.heading if snippet.fence else PurePosixPath(snippet.file).stem
    # A script that only drives another file has nothing of its own to judge.
    if example.meant_for or is_gradient(title) or not backend_for(snippet):
        return ""
    names = title, *_DEFINITION.findall(snippet.code)
    return next((found for name in names for found in operations_named(name)), "")
