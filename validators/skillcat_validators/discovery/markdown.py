"""The fences of a Markdown text, each with the words that introduce it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyromark


class Fence(NamedTuple):
    # The line that opens it.
    line: int
    # The first word after the backticks, in lower case.
    label: str
    code: str
    # Both are plain text: the nearest heading above, and the paragraph just before the fence.
    heading: str
    lead_in: str
    # Whether it is the first under its heading.
    is_first: bool


def fences(text: str) -> Iterator[Fence]:
    data = text.encode(errors="replace")
    line, offset = 1, 0
    heading, lead_in, is_first = "", "", True
    parts: list[str] = []
    label: str | None = None
    event: Any
    # Without that option, the last lines of the front matter would read as a heading.
    options = pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    for event, span in pyromark.events_with_range(data.decode(), options=options):
        match event:
            case {"Start": {"CodeBlock": {"Fenced": info}}}:
                line += data.count(b"\n", offset, span["start"])
                offset, lead_in, parts = span["start"], "".join(parts), []
                label = re.split(r"[\s,{]", info.lower())[0]
            case {"Start": "Paragraph" | "Item" | {"Heading": _}}:
                parts = []
            case {"Text": part} | {"Code": part}:
                parts.append(part)
            case "SoftBreak" | "HardBreak":
                parts.append("\n")
            case {"End": {"Heading": _}}:
                heading, is_first, parts = " ".join("".join(parts).split()), True, []
            case {"End": "CodeBlock" | {"MetadataBlock": _}}:
                if label is not None:
                    yield Fence(line, label, "".join(parts), heading, lead_in, is_first)
                    is_first = False
                label, parts = None, []
