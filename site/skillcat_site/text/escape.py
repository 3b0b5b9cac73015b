"""Keeps a skill's text from becoming markup."""

import re
import unicodedata

# Emoji sequences, Persian and Indic scripts need the two joiners.
_HARMLESS = "\n\t\u200c\u200d"
_USUAL = b"\n\t" + bytes(range(32, 127))
_UNUSUAL = re.compile(r"[^\n\t -~]+")
# Fillers and selectors that draw nothing and so can carry a message, and two that XML forbids.
_BLANK = re.compile("[\u115f\u1160\u3164\uffa0\U000e0100-\U000e01ef\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*\[\]{}#|&<>~]|_(?<![^\W_]_)|_(?![^\W_])|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")
# Not every Markdown parser honours a backslash before these.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;"}


def visible(text: str) -> str:
    """Spell out the characters that would hide or reorder text, or that UTF-8 cannot hold."""
    if text.isascii() and text.isprintable():
        return text
    # Whole pages pass through here, and deleting bytes is ten times as quick as a pattern.
    rest = text.encode("utf-8", "surrogatepass").translate(None, _USUAL)
    if _is_plain(rest.decode("utf-8", "surrogatepass")):
        return text
    return _UNUSUAL.sub(_spell_out, text)


def _is_plain(text: str) -> bool:
    return text.isprintable() and not _BLANK.search(text)


def _spell_out(run: re.Match[str]) -> str:
    if _is_plain(run[0]):
        return run[0]
    return "".join(f"[U+{ord(char):04X}]" if _hides(char) else char for char in run[0])


def _hides(char: str) -> bool:
    unseen = unicodedata.category(char) in ("Cc", "Cf", "Cs") or _BLANK.match(char)
    return bool(unseen) and char not in _HARMLESS


def markdown(text: str) -> str:
    """One line that a Markdown parser renders as this text."""
    line = " ".join(visible(text).split())
    line = _MARKDOWN.sub(lambda mark: _ENTITIES.get(mark[0]) or f"\\{mark[0]}", line)
    return _LIST_NUMBER.sub(r"\1\\\2", line) if line[:1].isdigit() else line


def fenced(text: str, language: str = "") -> str:
    """A Markdown code block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("````*", text))])
    return f"{fence}{language}\n{visible(text).removesuffix(chr(10))}\n{fence}"
