"""Reads a snippet in whichever of the two languages it is written."""

import re
from collections.abc import Iterator

from skillcat_validators.languages import cuda_items, python_items
from skillcat_validators.languages.items import Item
from skillcat_validators.model.example import Snippet

# Longer code is generated, and is taken as it stands.
_MAX_CUT = 200_000


def source_items(snippet: Snippet) -> tuple[Item, ...]:
    if len(snippet.code) > _MAX_CUT:
        return ()
    return (python_items.items if snippet.language == "python" else cuda_items.items)(snippet.code)


def masked(language: str, code: str) -> str:
    return (python_items.masked if language == "python" else cuda_items.masked)(code)


def comments(language: str, code: str) -> Iterator[re.Match[str]]:
    return (python_items.comments if language == "python" else cuda_items.comments)(code)
