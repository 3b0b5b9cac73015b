"""The words that the index holds of a text. `ranking` splits a query in the same way."""

import re
from functools import cache
from itertools import filterfalse, pairwise

from Stemmer import Stemmer

from skillcat.search.ranking import IDENTIFIER, UNSPACED, fold
from skillcat.search.synonyms import CONCEPTS, STOP_WORDS

_LONGEST_WORD = 48
_NAMES = {name for concept in CONCEPTS for names in concept for name in names}
_PAIRS = {name + ending for name in _NAMES if " " in name for ending in ("", "s")}
_CHINESE = sorted((name for name in _NAMES if not name.isascii()), key=lambda n: (-len(n), n))
# What a query must keep together.
PHRASES = sorted([*_PAIRS, *_CHINESE])

_SPLIT_PAIRS = {tuple(pair.split()) for pair in _PAIRS}
_JOINED = {pair.replace(" ", ""): pair for pair in _PAIRS}
_CHINESE_WORD = re.compile("|".join(_CHINESE))
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_BREAKS = bytes(c if c > 127 or chr(c).isalnum() or chr(c) in "._" else 32 for c in range(256))
_OTHER_BREAK = re.compile(rf"[^\0-\x7f{UNSPACED}](?<!\w)")
_english = Stemmer("english", maxCacheSize=0).stemWord


def words_in(text: str) -> list[str]:
    """Words, the field's phrases, and identifiers such as `tl.load`, as often as they occur.

    Unspaced text gives each character, each pair of them, and the field's words.
    """
    # This splits as a query is split, in a fifth of the time.
    pieces = fold(text).encode(errors="replace").translate(_BREAKS).decode()
    joined = " ".join(filterfalse(str.isalnum, pieces.split()))
    spaced, runs = pieces.replace(".", " ").replace("_", " "), []
    if not spaced.isascii():
        spaced = _UNSPACED_RUN.sub(r" \g<0> ", _OTHER_BREAK.sub(" ", spaced))
        runs = _UNSPACED_RUN.findall(spaced)
    every = spaced.split()
    words = list(filterfalse(STOP_WORDS.__contains__, every))
    phrases = list(map(" ".join, filter(_SPLIT_PAIRS.__contains__, pairwise(words))))
    if runs:
        words = list(filterfalse(set(runs).__contains__, words))
    for run in runs:
        words += run
        words += filterfalse(_NAMES.__contains__, map("".join, pairwise(run)))
        words += _chinese_words(run)
    return words + phrases + IDENTIFIER.findall(joined)


def _chinese_words(run: str) -> list[str]:
    """A word also counts for the shorter ones that it starts or ends with."""
    found = _CHINESE_WORD.findall(run)
    ends = (end for word in found if word[2:] for end in (word[:2], word[-2:]))
    # Vectorising is not a kind of quantising.
    return [*found, *(end for end in ends if end in _NAMES and end != "量化")]


@cache
def stem(word: str) -> str:
    """What a word's other forms have in common with it. Empty if it is not worth finding."""
    word = _JOINED.get(word, word)
    if word in _PAIRS:
        return word[:-1] if word[:-1] in _PAIRS else word
    if len(word) > _LONGEST_WORD or (len(word) == 1 and word.isascii()):
        return ""
    return _english(word) if word.isascii() and word.isalpha() else word
