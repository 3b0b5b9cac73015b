"""Answers a query from a catalog's search index.

This file needs only Python 3.9, because the skill-finder skill carries a copy of it. The site's
search.js takes the same steps, and scores are whole numbers, so that all three give one order.
Stems, synonyms and the weights of fields are already in the index.
"""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

FORMAT = 1
HEAD = "browse/search/index.json"
# Numbers are stored as characters, from this one up.
ZERO = ord("#")
# Words that share this many first characters are in one file.
PREFIX = 3
# Kana, Han and Hangul, which are not split at spaces.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
WORD = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+")
# Such as tl.load and shfl_down_sync.
IDENTIFIER = re.compile(r"(?<![a-z0-9])[a-z][a-z0-9]*(?:[._][a-z0-9]+)+")

_IS_UNSPACED = re.compile(f"[{UNSPACED}]").match
_ENDINGS = re.compile("(?:.?(?:ing|ed|er)|ion|ly|e?s) e?[sd]?")
_MOST_WORDS = 32
_LONGEST_CHINESE_WORD = 6
# The weight from which a skill is about a word, and does not just mention it.
_ABOUT = 16
# A skill that lacks a word is still shown if it has this percentage of the best whole match.
_RIVAL = 40
_PASSAGE_LENGTH, _LEAD_IN = 200, 30
# A shorter line, such as a heading, says little.
_TELLING_LENGTH = 40


class Term(NamedTuple):
    # For each skill that has it, by number, how much.
    weights: dict[int, int]
    # How it may be written in a skill, the nearest to what was typed first.
    spellings: list[str]
    rarity: int
    is_needed: bool


class Found(NamedTuple):
    # Best first.
    ids: list[str]
    # No skill that passes the filters has every word.
    is_near: bool
    terms: list[Term]


class Passage(NamedTuple):
    file: str
    heading: str
    text: str
    # Where the query's words start and end in the text.
    marks: list[tuple[int, int]]


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("c++", "cpp ")


def shard_of(word: str, shards: int) -> int:
    code = 0
    for character in word[:PREFIX]:
        code = (code * 131 + ord(character)) % 1_000_003
    return code % shards


def shard_path(number: int) -> str:
    return f"browse/search/{number:d}.json"


def passages_path(skill_id: str) -> str:
    return f"skills/{skill_id}/passages.json"


class Index:
    def __init__(self, load: Callable[[str], Any]) -> None:
        """`load` gives the JSON at a path from the site's root."""
        self._load, self._head = load, load(HEAD)
        self._shards: dict[int, Any] = {}
        self._phrases, self._stop_words = set(self._head["phrases"]), set(self._head["stopWords"])
        self.ids: list[str] = self._head["ids"]
        # For each filter, the skills that have each value.
        self.facets: dict[str, dict[str, str]] = self._head["facets"]

    def can_sort(self, sort: str) -> bool:
        return any(value is not None for value in self._head["sorts"][sort])

    def find(self, query: str, filters: Mapping[str, Sequence[str]], sort: str = "") -> Found:
        skills = self._passing(filters)
        terms, scores, is_near = self._terms(query), dict.fromkeys(skills, 0), False
        if query.strip():
            scores, is_near = self._match(query, terms, skills)
        values = self._head["sorts"].get(sort)

        def place(skill: int) -> tuple[float, int, int]:
            value = values[skill] if values else None
            # The index lists skills with the best evidence first.
            return math.inf if value is None else -value, -scores[skill], skill

        return Found([self.ids[skill] for skill in sorted(scores, key=place)], is_near, terms)

    def passage(self, skill_id: str, terms: Sequence[Term]) -> Passage | None:
        """The line that has the most of the query. Of equal ones, the first."""
        patterns = [
            (_pattern(spellings), share * term.rarity)
            for term in terms
            for spellings, share in ((term.spellings, 4), (term.spellings[:1], 2))
            if spellings
        ]
        patterns.sort(key=lambda each: -each[1])
        best, most = None, 1
        for file, heading, lines in self._load(passages_path(skill_id)) if patterns else ():
            for line in lines.split("\n"):
                worth = sum(value for pattern, value in patterns if pattern.search(line))
                worth += len(line) >= _TELLING_LENGTH
                if worth > most:
                    best, most = (file, heading, line), worth
        if best is None:
            return None
        file, heading, line = best
        at = next(found.start() for each, _ in patterns if (found := each.search(line)))
        start = at - _LEAD_IN if at > 2 * _LEAD_IN else 0
        start = start and (line.find(" ", start, at) + 1 or start)
        end = start + _PASSAGE_LENGTH
        text = "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
        every = _pattern([spelling for term in terms for spelling in term.spellings])
        return Passage(file, heading, text, [found.span() for found in every.finditer(text)])

    def _passing(self, filters: Mapping[str, Sequence[str]]) -> set[int]:
        """A skill passes with any one of a filter's values or, for `without`, with none."""
        skills = set(range(len(self.ids)))
        for name, values in filters.items():
            options = self.facets.get("capability" if name == "without" else name, {})
            having = {skill for value in values for skill in _skills(options.get(value, ""))}
            if values:
                skills = skills - having if name == "without" else skills & having
        return skills

    def _match(
        self, query: str, terms: list[Term], skills: set[int]
    ) -> tuple[dict[int, int], bool]:
        needed = [term for term in terms if term.is_needed]
        whole = sum(term.rarity for term in needed if term.weights)
        named = "/" + "-".join(fold(query).replace(" / ", "/").split())
        # A whole id asks for that skill alone.
        if wanted := {skill for skill, each in enumerate(self.ids) if f"/{each.lower()}" == named}:
            skills = skills & wanted
        scores, counts = {}, {}
        for skill in skills:
            had = [term.rarity for term in needed if skill in term.weights]
            score = sum(term.rarity * term.weights.get(skill, 0) for term in terms)
            score *= (100 + (100 * sum(had) // whole if whole else 0)) * self._head["merit"][skill]
            is_named = f"/{self.ids[skill].lower()}".endswith(named)
            if is_named or score:
                scores[skill] = score + 10**13 * is_named
                counts[skill] = len(needed) if is_named else len(had)
        most = max(counts.values(), default=len(needed))
        best = max((scores[skill] for skill in scores if counts[skill] == most), default=0)
        # A third of the words may be missing, or half if no skill has them all.
        enough = min(most, len(needed) - len(needed) // (3 if most == len(needed) else 2))
        kept = (s for s in scores if counts[s] >= enough or scores[s] * 100 >= best * _RIVAL)
        return {skill: scores[skill] for skill in kept}, most < len(needed)

    def _terms(self, query: str) -> list[Term]:
        text = fold(query)
        typed = WORD.findall(text)[:_MOST_WORDS]
        telling = [word for word in typed if word not in self._stop_words] or typed
        words: list[str] = []
        # These add to a score, at half the weight, but no skill has to have them.
        extras = IDENTIFIER.findall(text)
        for word in telling:
            if words and f"{words[-1]} {word}" in self._phrases:
                words[-1] += f" {word}"
            elif _IS_UNSPACED(word):
                known, pairs = self._segment(word)
                words += known
                extras += pairs
            else:
                words.append(word)
        words = [word for word in words if len(word) > 1] or words
        if not words and not extras:
            words = telling
        terms = []
        for word in list(dict.fromkeys([*words, *extras]))[:_MOST_WORDS]:
            # The last word may not be finished.
            is_open = word == words[-1] if words else False
            weights, spellings = self._look_up(word, word in words, is_open)
            having = sum(min(weight, _ABOUT) for weight in weights.values()) / _ABOUT
            scale = 100 if word in words else 50
            rarity = int(scale * math.log(1 + (len(self.ids) + 1) / (having + 2)))
            terms.append(Term(weights, spellings, rarity, word in words))
        return terms

    def _segment(self, run: str) -> tuple[list[str], list[str]]:
        """The field's words in unspaced text, and each pair of characters that is not in one."""
        pieces, at = [], 0
        while at < len(run):
            starts = (run[at : at + size] for size in range(_LONGEST_CHINESE_WORD, 0, -1))
            word = next((w for w in starts if w in self._phrases or w in self._stop_words), run[at])
            pieces.append(" " if word in self._stop_words else word)
            at += len(word)
        pairs = (pieces[at - 1][-1] + pieces[at][0] for at in range(1, len(pieces)))
        known = [piece for piece in pieces if piece in self._phrases]
        return known, [pair for pair in pairs if " " not in pair]

    def _look_up(
        self, word: str, may_guess: bool, is_open: bool
    ) -> tuple[dict[int, int], list[str]]:
        shard = self._shard(shard_of(word, self._head["shards"]))
        # What each word of the index counts for, in tenths.
        fits = {word: 10} if word in shard["words"] else {}
        if may_guess and len(word) >= PREFIX:
            alike = [each for each in shard["words"] if each.startswith(word[:PREFIX])]
            if is_open or not fits:
                longer = (each for each in alike if each.startswith(word))
                fits = {**dict.fromkeys(longer, 4 if fits else 8), **fits}
            fits = fits or {each: 8 for each in alike if _is_alike(word, each)}
        weights: dict[int, int] = {}
        spellings = []
        for each, fit in fits.items():
            skills, amounts, others = shard["entries"][shard["words"][each]]
            spellings += [each, *others]
            for at, skill in enumerate(_skills(skills)):
                weight = ((ord(amounts[at]) - ZERO) * fit + 9) // 10
                weights[skill] = max(weights.get(skill, 0), weight)
        if may_guess and not fits:
            # Names are at hand, so a slip in the first letters of one can be forgiven too.
            for skill, skill_id in enumerate(self.ids):
                parts = re.split("[/_.-]", skill_id.lower())
                if found := [part for part in parts if word in part or _is_alike(word, part)]:
                    weights[skill] = _ABOUT
                    spellings += found
        return weights, list(dict.fromkeys(spellings))

    def _shard(self, number: int) -> Any:
        if number not in self._shards:
            self._shards[number] = self._load(shard_path(number))
        if self._shards[number]["build"] != self._head["build"]:
            raise ValueError("its files are from different builds")
        return self._shards[number]


def _skills(gaps: str) -> list[int]:
    return list(accumulate(ord(gap) - ZERO for gap in gaps))


def _is_alike(typed: str, word: str) -> bool:
    """It has another ending, or one letter is missing, added or wrong, or two are swapped."""
    if len(typed) < 5 or abs(len(typed) - len(word)) > 4:
        return False
    at = 0
    while at < min(len(typed), len(word)) and typed[at] == word[at]:
        at += 1
    a, b = typed[at:], word[at:]
    is_slip = a[1:] == b or a == b[1:] or a[1:] == b[1:] or a[1:2] + a[:1] + a[2:] == b
    return is_slip or (at >= PREFIX and bool(_ENDINGS.fullmatch(f"{a} {b}")))


def _pattern(spellings: Sequence[str]) -> re.Pattern[str]:
    """A phrase may have a stop word between its two words."""
    choices: tuple[list[str], list[str]] = [], []
    for spelling in sorted(spellings, key=len, reverse=True):
        text = "[ _-](?:of[ _-])?".join(map(re.escape, spelling.split(" ", 1)))
        choices[bool(_IS_UNSPACED(spelling))].append(text)
    spaced, unspaced = ("|".join(each) or "(?!)" for each in choices)
    return re.compile(f"(?<![a-z0-9])(?:{spaced})(?![a-z0-9])|{unspaced}", re.IGNORECASE)
