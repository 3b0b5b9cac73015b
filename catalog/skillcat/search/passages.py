"""The text of a skill that is searched, as plain lines under their headings."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from skillcat.skill.model import SKILL_FILE
from skillcat_site.documents.publication import is_markdown
from skillcat_site.text.escape import visible

# A search downloads these for each skill that it shows.
MAX_BODY_CHARACTERS = 30_000
MAX_HEADING_CHARACTERS = 10_000
MAX_API_NAMES = 150

_FRONTMATTER = re.compile(r"\A---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
# These start at a line break and not at `^`, which lets the search skip ahead.
_FENCE = re.compile(r"\n[ \t>]*+(`{3,}+|~{3,}+)[^`\n]*+(?!`)")
_HEADING = re.compile(r"\n(#{1,6})[ \t]+(.*)")
# A line that only carries on the sentence before it.
_WRAPPED = re.compile(r"\n(?<!\n\n)[ \t]*+(?![-*+|>#\n]|\d+[.)] )")
_LINK = re.compile(r"\[([^\[\]\n]*)\]\([^()\s]*\)")
_LINE_MARKS = re.compile(r"\n(?:[-*+>|: \t]+(?:\d+[.)] )?|\d+[.)] )")
_NOT_FOR = re.compile(r"(?:do not|don't) use (?:this|it)\b|when not to use|不适用", re.IGNORECASE)
_CALL = re.compile(
    r"(?<![\w.:])(?!self\.)(\w++(?:(?:\.|::)\w++)++|__\w++|[a-z]++[A-Z]\w++)(?=\(|<[^ <])", re.ASCII
)


class Section(NamedTuple):
    # Empty for what the catalog itself says of the skill.
    file: str
    heading: str
    lines: str


def body_sections(text: str) -> Iterator[Section]:
    """All but those that say what the skill is not for."""
    return (each for each in _sections(text) if not _NOT_FOR.search(each.heading))


def _sections(text: str) -> Iterator[Section]:
    """A heading is also the first line of its section."""
    heading, lines = "", []
    for is_code, part in _parts(_FRONTMATTER.sub("", text)[:MAX_BODY_CHARACTERS]):
        if is_code:
            lines.append(part)
            continue
        first, *rest = _HEADING.split(part)
        lines.append(_prose(first))
        for title, prose in zip(rest[1::3], rest[2::3], strict=True):
            yield section(SKILL_FILE, heading, lines)
            heading = _inline(title).strip("# ")
            lines = [heading, _prose(prose)]
    yield section(SKILL_FILE, heading, lines)


def reference_sections(files: Mapping[str, str]) -> Iterator[Section]:
    """Each other file's headings, and the functions that it is the first to call.

    Where there are too many, the higher headings and the commoner functions are kept.
    """
    headings: list[tuple[int, str, str]] = []
    calls: Counter[str] = Counter()
    first_in: dict[str, str] = {}
    for path, text in files.items():
        if is_markdown(path):
            prose = "\n".join(part for is_code, part in _parts(text) if not is_code)
            headings += [(len(marks), path, title) for marks, title in _HEADING.findall(prose)]
        calls.update(found := [name for name in _CALL.findall(text) if len(name) <= 60])
        first_in.update({name: path for name in found if name not in first_in})
    kept: dict[str, list[str]] = {}
    room, seen = MAX_HEADING_CHARACTERS, set()
    for _, path, title in sorted(headings, key=lambda heading: heading[0]):
        if title not in seen and (cost := len(title) + len(path) * (path not in kept)) <= room:
            kept.setdefault(path, []).append(_inline(title))
            seen.add(title)
            room -= cost
    names: dict[str, list[str]] = {}
    for name, _ in calls.most_common(MAX_API_NAMES):
        names.setdefault(first_in[name], []).append(name)
    for path in {**kept, **names}:
        yield section(path, "", [*kept.get(path, ()), ", ".join(names.get(path, ()))])


def section(file: str, heading: str, parts: list[str]) -> Section:
    lines = map(" ".join, map(str.split, "\n".join(parts).split("\n")))
    text = "\n".join([line for line in lines if len(line) > 1])
    return Section(visible(file), visible(heading[:80]), visible(text))


def _parts(text: str) -> Iterator[tuple[bool, str]]:
    """Prose and fenced code in turn, each with whether it is code."""
    text, start, opening = f"\n{text}", 0, ""
    for fence in _FENCE.finditer(text):
        if not opening or (fence[1].startswith(opening) and fence[0].rstrip().endswith(fence[1])):
            yield bool(opening), text[start : fence.start()]
            start, opening = fence.end(), "" if opening else fence[1]
    yield bool(opening), text[start:]


def _prose(text: str) -> str:
    lines = _LINE_MARKS.sub("\n", _WRAPPED.sub(" ", _inline(text)))
    return lines.replace("|\n", "\n")


def _inline(text: str) -> str:
    return _LINK.sub(r"\1", text).replace("**", "").replace("`", "")
