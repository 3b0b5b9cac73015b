"""Keeps a skill's text from becoming markup."""

import re
import unicodedata

# Emoji sequences, Persian and Indic scripts need the two joiners.
_HARMLESS = "\n\t\u200c\u200d"
_MARKDOWN = re.compile(r"[\\`*\[\]{}#|]|(?<![^\W_])_|_(?![^\W_])|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")
# Not every Markdown parser honours a backslash before these.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;"})


def visible(text: str) -> str:
    """Spell out the characters that would hide or reorder text, or that UTF-8 cannot hold."""
    if text.isprintable():
        return text
    return "".join(
        f"[U+{ord(char):04X}]"
        if unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _HARMLESS
        else char
        for char in text
    )


def markdown(text: str) -> str:
    """One line that a Markdown parser renders as this text."""
    line = " ".join(visible(text).split())
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", line)).translate(_ENTITIES)
