"""Recognises a failure that comes only from a name that the installed library has removed."""

import re

from skillcat_validators.backends.libraries import library_of
from skillcat_validators.model.status import Stop

_ABSENT = re.compile(r"module \\?'([\w.]+)\\?' has no attribute \\?'(\w+)")
# What a stub says when it is called.
_STUBS = {"Block pointers have been removed": "triton.language.make_block_ptr"}


def removed_name(dotted: str, detail: str = "") -> Stop | None:
    """For a name that has just failed. The code was right for the release that it was made on."""
    library = library_of(dotted)
    if library and (release := library.removed_in(dotted, library.installed() or "")):
        reason = f"It uses `{library.spell(dotted)}`, which {library.name} {release} removed."
        return Stop("needs-package", reason, detail)
    return None


def removed_name_in(message: str) -> Stop | None:
    names = [name for words, name in _STUBS.items() if words in message]
    names += map(".".join, _ABSENT.findall(message))
    return next(filter(None, (removed_name(name, message) for name in names)), None)
