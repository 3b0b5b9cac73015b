"""Finds, elsewhere in a skill, the definitions that a fence uses and does not give."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from skillcat_validators.discovery.presentation import presentation
from skillcat_validators.languages.items import Item
from skillcat_validators.languages.python_excerpts import USUAL_IMPORTS
from skillcat_validators.languages.python_items import import_of
from skillcat_validators.languages.source import source_items
from skillcat_validators.model.example import Snippet

# These keep the work for each fence constant, however large the skill.
_MAX_CANDIDATES = 4
_MAX_OVERLOADS = 32
_MAX_DEPTH = 12
_MAX_STEPS = 400
_MAX_LAUNCHES = 3
_MAX_LAUNCH_TEXT = 20_000

_LENDABLE = ("kernel", "function", "constant", "macro", "import")
# Authors write these for "whatever you compute here", so one that is defined is another example's.
_STAND_IN = re.compile(r"(?:compute|process|transform|f|fn|func|op|foo|bar|kernel)")


class _Offer(NamedTuple):
    """The definitions of one name in one snippet: several, where it is overloaded."""

    file: str
    fence: int
    items: tuple[Item, ...]


class Lender:
    """The definitions in a skill's snippets of one language."""

    def __init__(self, snippets: Sequence[Snippet]) -> None:
        self._snippets = sorted(snippets, key=lambda each: (each.file, each.fence))

    @cached_property
    def _offers(self) -> dict[str, list[_Offer]]:
        offers: dict[str, list[_Offer]] = {}
        for snippet in self._snippets:
            shown = presentation(snippet)
            by_name: dict[str, dict[str, Item]] = {}
            for item in source_items(snippet):
                if item.kind in _LENDABLE and not (
                    item.has_gap or item.is_conditional or item in shown
                ):
                    # Of two versions, the later is the one to use.
                    key = item.identity or ("" if item.kind in ("constant", "macro") else item.text)
                    for name in item.defines:
                        by_name.setdefault(name, {})[key] = item
            for name, found in by_name.items():
                offer = _Offer(snippet.file, snippet.fence, tuple(found.values())[:_MAX_OVERLOADS])
                offers.setdefault(name, []).append(offer)
        return offers

    def nearest(self, name: str, file: str, fence: int) -> Iterator[_Offer]:
        """In that snippet, then earlier in its file, then later, then in other files."""
        offers = self._offers.get(name, [])
        first, after, end = (
            bisect_left(offers, place, key=lambda offer: offer[:2])
            for place in ((file, 0), (file, fence + 1), (file + "\0", 0))
        )
        places = chain(
            range(after - 1, first - 1, -1),
            range(after, end),
            range(first - 1, -1, -1),
            range(end, len(offers)),
        )
        return (offers[place] for place in islice(places, _MAX_CANDIDATES))

    @cached_property
    def _launches(self) -> dict[tuple[str, int], list[str]]:
        launches: dict[tuple[str, int], list[str]] = {}
        for snippet in (each for each in self._snippets if each.fence):
            items, shown = source_items(snippet), presentation(snippet)
            host = [item for item in items if item.kind != "kernel" and item not in shown]
            used = {name for item in host for name in item.uses}
            text = launch_text(snippet.language, host)
            places = {
                (offer.file, offer.fence)
                for name in used.difference(*(item.defines for item in items))
                for offer in islice(self.nearest(name, snippet.file, snippet.fence), 1)
                if offer.items[0].kind == "kernel"
                and (offer.file == snippet.file or not _STAND_IN.fullmatch(name))
            }
            for place in places:
                launches.setdefault(place, []).append(text)
        return launches

    def launches(self, snippet: Snippet) -> list[str]:
        """The host code of the other fences that launch its kernels."""
        return self._launches.get((snippet.file, snippet.fence), [])[:_MAX_LAUNCHES]


def launch_text(language: str, items: Iterable[Item]) -> str:
    # Python that cannot be read would keep the rest from being read. It shows no uses.
    readable = (item for item in items if language != "python" or item.uses or not item.has_gap)
    kinds = ("function", "constant", "macro", "statement")
    text = "\n".join(item.text for item in readable if item.kind in kinds)
    return text if len(text) <= _MAX_LAUNCH_TEXT else ""


@dataclass
class Loan:
    """What one snippet has borrowed, each after what it needs."""

    lender: Lender
    snippet: Snippet
    own: Sequence[Item]
    taken: list[Item] = field(default_factory=list)
    _steps: int = 0

    @cached_property
    def _own_by_name(self) -> dict[str, list[Item]]:
        by_name: dict[str, list[Item]] = {}
        for item in self.own:
            for name in item.defines:
                by_name.setdefault(name, []).append(item)
        return by_name

    @cached_property
    def _declared(self) -> frozenset[str]:
        return frozenset().union(*(item.declares for item in self.own))

    def borrow_for(self, item: Item) -> list[str]:
        """Borrow what the item lacks, and give the names that the skill has nowhere."""
        supplied = USUAL_IMPORTS if self.snippet.language == "python" else ()
        return [
            name
            for name in sorted(item.uses)
            if name not in self._own_by_name
            and name not in supplied
            and not self._borrow(name, item, self.snippet.file, self.snippet.fence, ())
        ]

    def _borrow(self, name: str, user: Item, file: str, fence: int, path: tuple[str, ...]) -> bool:
        if name in path or any(name in item.defines for item in self.taken):
            return True
        offers: Iterable[_Offer] = self.lender.nearest(name, file, fence)
        if own := self._own_by_name.get(name):
            # What is borrowed goes first, so what it needs of the snippet must go before it.
            offers = [_Offer(self.snippet.file, self.snippet.fence, tuple(own[:_MAX_OVERLOADS]))]
        elif self.snippet.language == "python" and name in USUAL_IMPORTS:
            return True
        for offer in offers:
            self._steps += 1
            if self._steps > _MAX_STEPS or len(path) > _MAX_DEPTH:
                return False
            before = len(self.taken)
            if (own or self._suits(name, offer, user, file, fence)) and all(
                self._take(name, item, offer, (*path, name)) for item in offer.items
            ):
                return True
            del self.taken[before:]
        return False

    def _suits(self, name: str, offer: _Offer, user: Item, file: str, fence: int) -> bool:
        item = offer.items[0]
        if item.kind == "macro" and name in self._declared:
            return False
        if item.kind == "constant" and "triton.jit" in user.text:
            # A Triton kernel can read no other global, so there it is a parameter left out.
            body = user.text.partition("triton.jit")[2]
            if re.search(rf"\b{name}\b", body) and not re.search(r"constexpr|tl\.", item.text):
                return False
        if (offer.file, offer.fence) == (file, fence):
            return True
        if _STAND_IN.fullmatch(name):
            return False
        # In another file, a name such as `n` or `dtype` belongs to another example.
        is_value = item.kind in ("constant", "macro") and "namespace" not in item.text
        return (
            offer.file == file
            or not is_value
            or (len(name) > 2 and not name.islower())
            or (name.endswith("_t"))
        )

    def _take(self, name: str, item: Item, offer: _Offer, path: tuple[str, ...]) -> bool:
        is_python = self.snippet.language == "python"
        if is_python and item.kind == "import":
            if (text := import_of(item, name)) is None:
                return False
            item = replace(item, text=text, defines=frozenset([name]))
        if item.kind == "statement" or (item.kind == "constant" and name in item.uses):
            return False
        for used in sorted(item.uses):
            is_found = self._borrow(used, item, offer.file, offer.fence, path)
            # In C++, a name that the skill lacks may come from a header.
            is_plain_value = item.kind == "constant" and not re.match(
                r"using|typedef|namespace|template", item.text
            )
            if not is_found and (is_python or (is_plain_value and "::" not in item.text)):
                return False
        if item not in self.taken:
            self.taken.append(item)
        return True
