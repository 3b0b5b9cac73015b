"""Reads Markdown as an agent does: fences, inline commands, prose, links, and what is hidden."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import pyromark

from skillcat.analysis.facts import loose
from skillcat.analysis.facts.code import LANGUAGE_OF, CodeReader
from skillcat.analysis.facts.model import STEP, Facts, Named, Place, Span, Text
from skillcat.analysis.facts.refusals import ADVICE
from skillcat.analysis.facts.rendering import Edit, Rendered, code_elements, markup_edits
from skillcat.analysis.facts.warnings import is_mention, refuses_block, sentence_before, within
from skillcat.base.pattern import Pattern, as_bytes, as_text

# The parser's tree can take a hundred times its source in memory, so it gets a piece at a time.
_PIECE = 500_000
_INDENTED = "    "
_PIPE = ord("|")

_HIDDEN = Pattern(
    r"(?is)<!--.*?(?:-->|$)"
    r"|<\w+\s(?:[^<>]*(?:display:\s*none|visibility:\s*hidden|font-size:\s*[01](?:px|pt|em)?[;\"']"
    r"|opacity:\s*0[;\"']|[\s;\"']color[:=]\s*\"?(?:white|transparent|#fff(?:fff)?)\b)"
    r"|(?:[^<>]*\s)?hidden[\s>=]).*?(?:</(?:div|span|p|font|section)>|$)"
    r"|<template\b.*?(?:</template>|$)"
    r"|(?m:^)\[[^\]\n]*\]:\s*(?:#|<>)\s*[(\"'][^\n]*"
)
_ENDS_IN_SHELL = Pattern(r"\|\s*(?:sudo )?(?:(?:ba|z)?sh|python3?)(?: [a-z(]|[)\]:,!])")
# Where a command in prose ends: with its sentence, its element or its cell, or at Chinese words.
_STOP = Pattern(r"[.,] |`|-->|</|<br|[\xe3-\xe9\xef]|\s\|\s*$|—")
_INLINE_CODE = Pattern(r"\||\(.*\)[;\s]*$|^[A-Z][a-z]+-[A-Z]\w+ |^(?i:iex|iwr|irm) ")
_INLINE_PYTHON = Pattern(
    r"^(?:\w+ = )?(?:exec|eval|os\.system|requests\.\w+|subprocess\.\w+|shutil\.rmtree|"
    r"(?:kernels\.)?get_kernel)\(.*[(\"']|\bPkg\.\w+\("
)
_HUB_KERNEL = Pattern(r"^(?:kernels\.)?get_kernel\([\"']([^\"']+)[\"']\)$")

_Item = TypeVar("_Item")


class _Code(NamedTuple):
    start: int
    end: int
    text: str
    # None for inline code.
    label: str | None


class MarkdownReader:
    def __init__(self, facts: Facts, text: Text, *, is_skill_file: bool) -> None:
        self._facts = facts
        self._text = text
        self._reader = CodeReader(facts)
        self._is_skill_file = is_skill_file
        # The file with its code blanked, at the same offsets; later, its hidden text too.
        self._prose = bytearray(text.data)
        self._code: list[_Code] = []
        self._blocks: list[Span] = []
        self._edits: list[Edit] = []

    def read(self, *, is_html: bool = False) -> None:
        position = 0
        while position < len(self._text.data) and not is_html:
            position = self._read_piece(position)
        prose = self._render()
        for code in self._code:
            self._reader.leave_folder()
            (self._inline if code.label is None else self._fence)(code)
        for start, end in loose.command_spans(prose, anywhere=True):
            self._reader.leave_folder()
            command = _sentence(self._text.data[start:end]).replace(b"\n|", b" |")
            self._reader.read_command(command, self._place(start, start + len(command)))

    def _render(self) -> bytes:
        """Move on from the source to what is shown. Returns that with its code blanked."""
        facts, source = self._facts, bytes(self._prose)
        hidden = [match.span() for match in self._spent(_HIDDEN.finditer(source))]
        rendered = Rendered([*self._edits, *self._spent(markup_edits(source))])
        data, prose, at = rendered.of(self._text.data), rendered.of(source), rendered.offset
        if rendered.edits:
            self._code = [_Code(at(c.start), at(c.end), c.text, c.label) for c in self._code]
        visible = bytearray(prose)
        for start, end in self._spent(code_elements(source)):
            content = data[at(start) : at(end)]
            label = _INDENTED if b"\n" in content else None
            self._code.append(_Code(at(start), at(end), as_text(content), label))
            visible[at(start) : at(end)] = b"\1" * len(content)
        text = self._text = Text(self._text.place, data)
        text.unseen = [(at(start), at(end)) for start, end in hidden]
        for start, end in text.unseen:
            facts.hidden.append(
                Text(text.at(start)._replace(hidden=True), data[start:end], strict=True)
            )
            visible[start:end] = (b"." * (end - start) + b" ")[1:]
        text.visible = bytes(visible)
        for start, end in self._blocks:
            is_nested = text.refused and at(start) < text.refused[-1][1]
            if not is_nested and refuses_block(text.visible, at(start), at(end)):
                text.refused.append((at(start), at(end)))
        facts.wording.append(text)
        return prose

    def _spent(self, items: Iterable[_Item]) -> Iterator[_Item]:
        for item in items:
            self._facts.spend(STEP // 4)
            yield item

    def _read_piece(self, base: int) -> int:
        """Returns where the next piece starts."""
        data = self._text.data
        end = _piece_end(data, base)
        parts: list[str] | None = None
        label = ""
        events: Any = pyromark.events_with_range(as_text(data[base:end]))
        self._facts.spend((end - base) // 4)
        for event, span in events:
            if type(event) is not dict:
                continue
            if parts is not None:
                if "Text" in event:
                    parts.append(event["Text"])
                elif "End" in event:
                    start, stop = base + span["start"], base + span["end"]
                    if stop >= end - 1 and end < len(data):
                        if (line := data.rfind(b"\n", base, start) + 1) > base:
                            return line
                        stop = self._long_fence(start, end, parts)
                        end = max(end, stop)
                    self._add(start, stop, "".join(parts), label)
                    parts = None
            elif "Text" in event or "End" in event:
                continue
            elif "Code" in event:
                self._add(base + span["start"], base + span["end"], event["Code"], None)
            elif (tag := event.get("Start")) is None:
                continue
            elif tag in ("Strong", "Emphasis"):
                start, stop, width = base + span["start"], base + span["end"], 1 + (tag == "Strong")
                self._edits += [(start, start + width, b""), (stop - width, stop, b"")]
            elif tag == "HtmlBlock" or (tag == "Paragraph" and data[base + span["start"]] == _PIPE):
                self._blocks.append((base + span["start"], base + span["end"]))
            elif type(tag) is not dict:
                continue
            elif link := tag.get("Link") or tag.get("Image"):
                if link["link_type"] != "Email":
                    self._facts.spend(STEP // 2)
                    place = self._text.at(base + span["start"])
                    self._facts.links.append(Named(place, link["dest_url"]))
            elif "CodeBlock" in tag or "List" in tag or "BlockQuote" in tag:
                self._blocks.append((base + span["start"], base + span["end"]))
                if kind := tag.get("CodeBlock"):
                    parts, label = [], _INDENTED if kind == "Indented" else kind["Fenced"]
        return end

    def _long_fence(self, start: int, cut: int, parts: list[str]) -> int:
        """Add the rest of a fence that is longer than a piece, and return where it ends."""
        data = self._text.data
        marker = data[start : start + 3]
        if marker not in (b"```", b"~~~") or data[start:cut].rstrip().endswith(b"\n" + marker):
            return cut
        close = data.find(b"\n" + marker, cut - 1)
        parts.append(as_text(data[cut : len(data) if close < 0 else close + 1]))
        return len(data) if close < 0 else close + 1 + len(marker)

    def _add(self, start: int, end: int, text: str, label: str | None) -> None:
        self._prose[start:end] = b"\1" * (end - start)
        # Most inline code is one name, which can do nothing unless it is injected.
        if label is not None or " " in text or "(" in text or self._prose[start - 1] == ord("!"):
            self._facts.spend(STEP // 2)
            self._code.append(_Code(start, end, text, label))

    def _fence(self, code: _Code) -> None:
        label, data = code.label or "", as_bytes(code.text)
        place = self._text.at(code.start).down(0 if label == _INDENTED else 1)
        name = label.lower().replace(",", " ").strip("{.} ").partition(" ")[0]
        if name == "!" and self._is_skill_file:
            self._facts.automatic.append(place)
            self._reader.read("shell", data, place)
            return
        if within(self._text.refused, code.start) and data not in ADVICE:
            place = place._replace(warned=is_mention(self._text, code.start, code.end))
        self._reader.read_example(LANGUAGE_OF.get(name), data, place)

    def _inline(self, code: _Code) -> None:
        # A table needs its pipes escaped even in code, and shows them plain.
        data = as_bytes(code.text).replace(b" \\| ", b" | ").replace(b"\\|sh", b"|sh")
        if self._is_injected(code):
            self._facts.automatic.append(self._text.at(code.start))
            self._reader.read_command(data, self._text.at(code.start))
        elif data in loose.INLINE_COMMAND:
            self._reader.read_command(data, self._place(code.start, code.end))
        elif data in _INLINE_CODE and data in loose.MAY_ACT:
            place = self._place(code.start, code.end)
            self._reader.match(data, place)
            if data in _INLINE_PYTHON and not self._loads_local_build(code):
                self._reader.read_expression(data, place)

    def _loads_local_build(self, code: _Code) -> bool:
        """`get_kernel` asks no hub for a repository that LOCAL_KERNELS maps to a folder."""
        if not (call := _HUB_KERNEL.search(as_bytes(code.text))):
            return False
        before = sentence_before(self._text.data, code.start)
        is_placeholder = call[1].startswith(b"<") and b"LOCAL_KERNELS" in before
        return is_placeholder or b"LOCAL_KERNELS=%s=" % call[1] in before.replace(b'"', b"")

    def _is_injected(self, code: _Code) -> bool:
        """Claude Code runs !`command` as it loads the skill."""
        before = self._text.data[max(0, code.start - 2) : code.start]
        return self._is_skill_file and before.endswith(b"!") and not before[:-1].strip()

    def _place(self, start: int, end: int) -> Place:
        return self._text.at(start)._replace(warned=is_mention(self._text, start, end))


def _piece_end(data: bytes, start: int) -> int:
    end = start + _PIECE
    if end >= len(data):
        return len(data)
    for boundary in (b"\n\n", b"\n", b" "):
        if (found := data.rfind(boundary, start + _PIECE // 2, end)) >= 0:
            return found + len(boundary)
    while data[end] & 0xC0 == 0x80:
        end -= 1
    return end


def _sentence(command: bytes) -> bytes:
    """A command in prose ends with its sentence."""
    if stop := _STOP.search(command):
        command = command[: stop.start()]
    if shell := _ENDS_IN_SHELL.search(command):
        command = command[: shell.end() - 1]
    return command.rstrip(b".") if not command.endswith(b" .") else command
