"""Splits a long list into pages."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

_Item = TypeVar("_Item")


class Pager(NamedTuple):
    number: int
    # Of every page, from the site's root.
    paths: list[str]
    # The places in the list, from 1, of the page's first and last items.
    first: int
    last: int
    total: int

    @property
    def path(self) -> str:
        return self.paths[self.number - 1]

    @property
    def offered(self) -> list[int]:
        """A few of them: a link to each page from each other would grow as their square."""
        last = len(self.paths)
        near = range(max(1, self.number - 2), min(last, self.number + 2) + 1)
        return sorted({1, *near, last})


def paged(
    every: list[_Item], size: int, first: str, folder: str
) -> Iterator[tuple[Pager, list[_Item]]]:
    """The first page is at `first`, and the others are numbered in `folder`."""
    starts = range(0, max(1, len(every)), size)
    paths = [first, *(f"{folder}{number}/" for number in range(2, len(starts) + 1))]
    for number, start in enumerate(starts, start=1):
        shown = every[start : start + size]
        yield Pager(number, paths, start + 1, start + len(shown), len(every)), shown
