"""Writes the search index: one head, and shards of words that load as a query needs them."""

import hashlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from skillcat.search.ranking import FORMAT, HEAD, ZERO, shard_of, shard_path
from skillcat.search.synonyms import CONCEPTS, STOP_WORDS
from skillcat.search.words import PHRASES, stem
from skillcat_site.documents.index import IndexRow
from skillcat_site.documents.publication import SearchWords

# What a synonym and a related word count for beside the word itself.
_SAME, _RELATED = 0.9, 0.55
# Of skills in a shard's entries, and what a word costs in the same unit. A shard is about 10 KB.
_SHARD_SIZE, _WORD_SIZE = 4_000, 12
# Percentages of a score. They are small, so that evidence only decides between like matches.
_MERITS = {"verified": 112, "self-checked": 106, "limited": 104, "ran": 102}
_DOUBTFUL = 80


class Entry(NamedTuple):
    row: IndexRow
    words: SearchWords
    # The skill's values for each filter.
    facets: Mapping[str, Iterable[str]]


class IndexFiles:
    """`entries` have the best evidence first. A shard is made only when it is asked for."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        # For each stem, each skill's number and weight as one integer, which saves much memory.
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("L"))
        forms: set[str] = set()
        digest = hashlib.sha256(repr((CONCEPTS, PHRASES)).encode())
        for number, (row, (stems, weights, spelled), _) in enumerate(entries):
            for root, weight in zip(stems.split("\n"), weights, strict=False):
                self._postings[root].append(number << 8 | weight)
            forms.update(spelled.split("\n"))
            digest.update(f"{row['id']}\n{spelled}".encode(errors="replace") + weights)
        self._build = digest.hexdigest()[:12]
        self._stems = dict(form.split("\t") for form in sorted(forms) if form)
        self._written: dict[str, list[str]] = defaultdict(list)
        for word, root in self._stems.items():
            self._written[root].append(word)
        self._stems |= _KNOWN_STEMS
        size = sum(map(len, self._postings.values())) + _WORD_SIZE * len(self._stems)
        count = size // _SHARD_SIZE + 1
        self._shards: dict[str, list[str]] = {shard_path(n): [] for n in range(count)}
        shards = list(self._shards.values())
        for word in sorted(self._stems):
            shards[shard_of(word, count)].append(word)

    @property
    def paths(self) -> list[str]:
        return [HEAD, *self._shards]

    def load(self, path: str) -> dict[str, object]:
        return self._head() if path == HEAD else self._shard(self._shards[path])

    def _head(self) -> dict[str, object]:
        rows = [entry.row for entry in self._entries]
        members: dict[str, dict[str, list[int]]] = {}
        for number, entry in enumerate(self._entries):
            for name, values in entry.facets.items():
                options = members.setdefault(name, {})
                for value in dict.fromkeys(values):
                    options.setdefault(value, []).append(number)
        return {
            "format": FORMAT,
            "build": self._build,
            "shards": len(self._shards),
            "ids": [row["id"] for row in rows],
            "merit": [_merit(row) for row in rows],
            "facets": {
                name: {value: _gaps(numbers) for value, numbers in options.items()}
                for name, options in members.items()
            },
            "sorts": {
                "score": [row["score"] for row in rows],
                "speed": [_speed(row) for row in rows],
                "updated": [_day(row.get("updated") or "") for row in rows],
                "weekly": [(s := row.get("stars")) and s.get("weekly_change") for row in rows],
            },
            "phrases": PHRASES,
            "stopWords": sorted(STOP_WORDS),
        }

    def _shard(self, words: list[str]) -> dict[str, object]:
        entries: list[tuple[str, str, list[str]]] = []
        places: dict[str, int] = {}
        found = {}
        for word in words:
            if (root := self._stems[word]) not in places:
                places[root] = len(entries)
                entries.append(self._entry(root, word))
            # A word of the field is kept even if no skill has it, so that it is not respelled.
            found[word] = places[root]
        return {"build": self._build, "words": found, "entries": entries}

    def _entry(self, root: str, word: str) -> tuple[str, str, list[str]]:
        """The skills, their weights, and the spellings to mark in a passage."""
        postings, spellings = list(self._postings.get(root, ())), list(self._written.get(root, ()))
        if kin := _KIN.get(root):
            weights = {each >> 8: each & 255 for each in postings}
            for other, share in kin.items():
                spellings += self._written.get(other, ())
                for each in self._postings.get(other, ()):
                    weights[each >> 8] = max(weights.get(each >> 8, 1), int(share * (each & 255)))
            postings = sorted(skill << 8 | weight for skill, weight in weights.items())
        amounts = "".join([chr(ZERO + (each & 255)) for each in postings])
        is_alone = spellings == [word] and not kin
        return _gaps([each >> 8 for each in postings]), amounts, [] if is_alone else spellings


def _kin() -> dict[str, dict[str, float]]:
    """For each stem, the others that stand for it, and how well."""
    kin: dict[str, dict[str, float]] = defaultdict(dict)
    same = {stem(name): concept.same for concept in CONCEPTS for name in concept.same}
    for concept in CONCEPTS:
        related = (each for name in concept.related for each in same.get(stem(name), [name]))
        shares = dict.fromkeys(map(stem, related), _RELATED)
        shares |= dict.fromkeys(map(stem, concept.same), _SAME)
        for root in map(stem, concept.same):
            for other in shares.keys() - {root}:
                kin[root][other] = max(kin[root].get(other, 0), shares[other])
    return {root: dict(sorted(others.items())) for root, others in kin.items()}


def _known_stems() -> dict[str, str]:
    names = [*PHRASES, *(name for concept in CONCEPTS for name in concept.same)]
    return {word: stem(word) for name in names for word in (name, name.replace(" ", ""))}


_KIN, _KNOWN_STEMS = _kin(), _known_stems()


def _gaps(rising: list[int]) -> str:
    return "".join([chr(ZERO + after - before) for before, after in pairwise([0, *rising])])


def _merit(row: IndexRow) -> int:
    if row["band"] == "high" or row.get("unavailable"):
        return _DOUBTFUL
    return _MERITS.get(row.get("kernels") or "", 100)


def _speed(row: IndexRow) -> float | None:
    """Speed-ups over eager PyTorch alone do not compare, so they keep their order below zero."""
    if not (performance := row.get("performance")):
        return None
    speedup, is_apart = performance["speedup"], performance.get("eager_only", True)
    return round(-1 / (1 + speedup), 5) if is_apart else round(speedup, 3)


def _day(date: str) -> int | None:
    digits = date[:10].replace("-", "")
    return int(digits) if digits.isdecimal() else None
