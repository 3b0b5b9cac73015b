"""Regular expressions for untrusted text. RE2 matches in time linear in the input."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import re2


class Pattern:
    """Compiled on first use, so that a command pays only for the patterns that it needs.

    It matches UTF-8 byte by byte, which keeps RE2's automata small: write a non-ASCII character
    as a literal or in a group, never in a class.
    """

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _compiled(self) -> Any:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1
        options.log_errors = False
        return re2.compile(self.source.encode(), options)

    def search(self, text: str | bytes) -> Any:
        return self._compiled.search(as_bytes(text))

    def finditer(self, text: str | bytes) -> Iterator[Any]:
        return iter(self._compiled.finditer(as_bytes(text)))

    def sub(self, replacement: str, text: str | bytes) -> bytes:
        return bytes(self._compiled.sub(replacement.encode(), as_bytes(text)))

    def __contains__(self, text: str | bytes) -> bool:
        """`text in PATTERN`: whether the pattern occurs in the text."""
        return self.search(text) is not None


def as_bytes(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else text.encode("utf-8", "replace")


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "replace")
