"""How much a skill is about each of its words. No other skill has a part in this."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from skillcat.search.passages import Section
from skillcat.search.words import stem, words_in
from skillcat_site.documents.publication import SearchWords


class Field(NamedTuple):
    # What a word is worth if the field is full of it.
    most: int
    # The count at which it is worth half of that, in a field of the usual length.
    half: float
    usual_length: int


class _Stems(dict[str, str]):
    """A large catalog has millions of words, and this finds one faster than a cached call."""

    def __missing__(self, word: str) -> str:
        return self.setdefault(word, stem(word))


_STEMS = _Stems()
_NAME = Field(22, 0.4, 4)
_LABELS = Field(12, 0.4, 12)
_DESCRIPTION = Field(17, 0.7, 35)
_BODY = Field(15, 3.0, 900)
_REFERENCES = Field(7, 2.0, 400)
# A body that was not fetched, or may not be read, would have repeated what the other fields say.
_WITHOUT_BODY = 1.4
_LENGTH_PENALTY = 0.6
_MAX_FIELD_CHARACTERS = 4096


def weigh(
    name: str,
    labels: str,
    description: str,
    body: Sequence[Section] = (),
    references: Sequence[Section] = (),
) -> SearchWords:
    """Each field saturates by itself, so that no amount of repeating a word outweighs a name."""
    texts = {
        _NAME: name,
        _LABELS: labels[:_MAX_FIELD_CHARACTERS],
        _DESCRIPTION: description[:_MAX_FIELD_CHARACTERS],
        # A heading counts three times.
        _BODY: "\n".join(f"{each.heading}\n{each.heading}\n{each.lines}" for each in body),
        _REFERENCES: "\n".join(each.lines for each in references),
    }
    weights: dict[str, float] = {}
    written: list[str] = []
    for field, text in texts.items():
        written += (words := words_in(text))
        # Chinese is counted by characters and by pairs, so its bytes measure it better.
        length = len(text.encode(errors="replace")) / 7 / field.usual_length
        half = field.half * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * length)
        most = field.most * (1 if texts[_BODY].strip() else _WITHOUT_BODY)
        counts = Counter(map(_STEMS.__getitem__, words))
        # A long text has hundreds of words, but only a few different counts.
        worth = {count: most * count / (count + half) for count in set(counts.values())}
        added = dict(zip(counts, map(worth.__getitem__, counts.values()), strict=True))
        # Only the smaller of the two is copied.
        added, weights = sorted((added, weights), key=len)
        for root, weight in added.items():
            weights[root] = weights.get(root, 0) + weight
    weights.pop("", None)
    forms = [f"{word}\t{root}" for word in dict.fromkeys(written) if (root := _STEMS[word])]
    return "\n".join(weights), bytes(map(math.ceil, weights.values())), "\n".join(forms)
