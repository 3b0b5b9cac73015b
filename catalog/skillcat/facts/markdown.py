"""Reads Markdown as an agent does: fences, inline commands, prose, links, and what is hidden."""

from bisect import bisect_right
from typing import Any

import pyromark

from skillcat.facts import loose
from skillcat.facts.code import LANGUAGE_OF, CodeReader
from skillcat.facts.model import Facts, Named, Place, Text
from skillcat.facts.warnings import introduces_warnings, is_warned_against
from skillcat.pattern import Pattern, as_bytes, as_text

_HIDDEN = Pattern(
    r"(?is)<!--.*?(?:-->|$)"
    r"|<\w+\s[^>]*(?:display:\s*none|visibility:\s*hidden|font-size:\s*0[;\"'p]|opacity:\s*0[;\"']"
    r"|\bhidden[\s>]).*?(?:</\w+>|$)"
    r"|\n\[[^\]\n]*\]:\s*(?:#|<>)\s*[(\"'][^\n]*"
)


class MarkdownReader:
    def __init__(self, facts: Facts, text: Text, *, is_skill_file: bool) -> None:
        self._facts = facts
        self._text = text
        self._code = CodeReader(facts)
        self._is_skill_file = is_skill_file
        # Byte ranges, in order: of code, and of blocks that a prohibition introduces.
        self._code_spans: list[tuple[int, int]] = []
        self._warned_spans: list[tuple[int, int]] = []

    def read(self) -> None:
        self._read_events()
        data = self._text.data
        hidden = [m.span() for m in _HIDDEN.finditer(self._without_code())]
        for start, end in hidden:
            start += data[start : start + 1] == b"\n"
            self._facts.hidden.append(Text(self._text.at(start), data[start:end]))
        for start, end in loose.command_spans(self._without_code(), anywhere=True):
            place = self._text.at(start) if _within(hidden, start) else self._place(start, end)
            self._code.read_command(_sentence(data[start:end]), place)

    def _read_events(self) -> None:
        data = self._text.data
        parts: list[str] | None = None
        label, introduction = "", (0, 0)
        event: Any
        for event, span in pyromark.events_with_range(as_text(data)):
            if type(event) is not dict:
                continue
            if "Text" in event:
                if parts is not None:
                    parts.append(event["Text"])
            elif "Code" in event:
                self._inline(event["Code"], span["start"], span["end"])
            elif (tag := event.get("Start")) is None:
                if parts is not None and event.get("End") == "CodeBlock":
                    self._fence(label, "".join(parts), span["start"], span["end"])
                    parts = None
            elif tag == "Paragraph" or "Heading" in tag:
                introduction = span["start"], span["end"]
            elif type(tag) is not dict:
                continue
            elif link := tag.get("Link") or tag.get("Image"):
                if link["link_type"] != "Email":
                    self._facts.links.append(Named(self._text.at(span["start"]), link["dest_url"]))
            elif "CodeBlock" in tag or "List" in tag:
                adjacent = 0 <= span["start"] - introduction[1] <= 8
                if adjacent and introduces_warnings(data[slice(*introduction)]):
                    self._warned_spans.append((span["start"], span["end"]))
                if kind := tag.get("CodeBlock"):
                    parts, label = [], "    " if kind == "Indented" else kind["Fenced"]

    def _fence(self, label: str, code: str, start: int, end: int) -> None:
        self._code_spans.append((start, end))
        place = self._text.at(start).down(0 if label == "    " else 1)
        name = label.lower().replace(",", " ").strip("{.} ").partition(" ")[0]
        if name == "!" and self._is_skill_file:
            self._facts.automatic.append(place)
            self._code.read("shell", as_bytes(code), place)
            return
        place = place._replace(warned=_within(self._warned_spans, start))
        self._code.read_example(LANGUAGE_OF.get(name), as_bytes(code), place)

    def _inline(self, code: str, start: int, end: int) -> None:
        self._code_spans.append((start, end))
        if self._is_skill_file and self._is_injected(start):
            self._facts.automatic.append(self._text.at(start))
            self._code.read_command(as_bytes(code), self._text.at(start))
        elif " " in code and code in loose.STARTS_AS_COMMAND:
            self._code.read_command(as_bytes(code), self._place(start, end))
        elif "|" in code or (code.endswith(")") and "(" in code and " " in code):
            self._facts.code.append(Text(self._place(start, end), as_bytes(code)))

    def _is_injected(self, start: int) -> bool:
        """Claude Code runs !`command` as it loads the skill."""
        before = self._text.data[max(0, start - 2) : start]
        return before.endswith(b"!") and not before[:-1].strip()

    def _place(self, start: int, end: int) -> Place:
        warned = _within(self._warned_spans, start) or is_warned_against(
            self._text.data, start, end
        )
        return self._text.at(start)._replace(warned=warned)

    def _without_code(self) -> bytes:
        """The file with its code blanked, at the same offsets."""
        prose = bytearray(self._text.data)
        for start, end in self._code_spans:
            prose[start:end] = b"\1" * (end - start)
        return bytes(prose)


def _within(spans: list[tuple[int, int]], offset: int) -> bool:
    index = bisect_right(spans, offset, key=lambda span: span[0])
    return index > 0 and offset < spans[index - 1][1]


def _sentence(command: bytes) -> bytes:
    """A command in prose ends with its sentence."""
    for stop in (b". ", b", ", b"`", b"-->"):
        command = command.partition(stop)[0]
    return command.rstrip(b".")
