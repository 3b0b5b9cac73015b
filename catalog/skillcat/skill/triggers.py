"""The requests that should make an agent load a skill."""

import re
from collections.abc import Iterator
from typing import Any

from skillcat.skill.frontmatter import Frontmatter

MAX_TRIGGERS = 50
# Four times the longest description that the specification allows.
_MAX_TEXT = 4_096
_MAX_LENGTH = 200

_QUOTED = re.compile(
    r'"([^"]{2,120})"|“([^”]{2,120})”|「([^」]{1,120})」'
    r"|(?<![\w'])'(\w(?:[^']|'(?=\w)){1,120})'(?!\w)"
)
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?](?:\s+|$)|[。！？\n]")
_EXCLUSION = re.compile(
    r"\b(?:(?:do not|don['’]t|never|must not|should not|not to be|not be)\s+(?:\w+\s+)?"
    r"(?:use|trigger|invoke|activate|load|apply)\w*|not (?:intended |meant |suitable )?for"
    r"|but not|except|avoid (?:using|for|when)|skip (?:if|when|for)"
    r"|does not (?:cover|handle|apply))"
    r"\b|不要|不适用|不用于|请勿|不应",
    re.IGNORECASE,
)
_CUE = re.compile(
    r"\b(?:(?:use[ds]?|invoke[ds]?|apply|applies|activates?d?|load|trigger(?:s|ed)?|useful)\b"
    r"(?:\s+(?:this|the|it|skill|only|also|proactively|automatically))*"
    r"\s+(?:when(?:ever)?|if|any ?time|for|on|to(?= ))|(?:triggers?|keywords?)"
    r"(?: (?:phrases?|keywords?|words?|terms?))?(?:\s+(?:include|are|by|with)|\s*[:–—-])"
    r"|when(?= [a-z]+ing\b))[\s:]*",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    r"^(?:(?:or|and|also|when|whenever|if|for|to)\s+)*"
    r"(?:(?:(?:the|a)\s+)?(?:users?|you|someone|they|claude)\s+(?:is\s+|are\s+)?)?"
    r"(?:(?:asks?|asked|asking|wants?|needs?|says?|mentions?|requests?)\b(?:\s+(?:to|for|about)\b)?)?",
    re.IGNORECASE,
)
_CHINESE_LIST = re.compile(
    r"(?:提及|提到|涉及|询问|要求|需要|请求|想要|当用户)(?:提及|提到|涉及|询问|要求|需要|请求|想要)?"
    r"(.{1,600}?)等?(?:场景|问题|内容|任务|关键词)?时(?![间序钟延])"
    r"|(?:触发词|关键词|关键字|适用于)[:：]?(.{1,600})"
)
_LIST_SEPARATOR = re.compile(r"[、，,；;]|或者?|以及")
_CLAUSE_SEPARATOR = re.compile(r"[,;](?![^()]*\))")


def triggers_of(frontmatter: Frontmatter) -> list[str]:
    found = [
        *_declared(frontmatter.get("triggers") or frontmatter.get("metadata", "triggers")),
        *_when_to_use(frontmatter.get("when_to_use")),
        *_derived(frontmatter.text("description") or ""),
    ]
    unique: dict[str, str] = {}
    for each in found:
        trigger = " ".join(each.split()).strip(' .,;:。"“”—–')
        if len(trigger) > 1:
            unique.setdefault(trigger.casefold(), trigger[:_MAX_LENGTH])
    return list(unique.values())[:MAX_TRIGGERS]


def _declared(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from re.split(r"[,，、;\n]", value[:_MAX_TEXT])
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from [item] if isinstance(item, str) else _declared(item)


def _when_to_use(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from _derived(value, cued=True)
    else:
        yield from _declared(value)


def _derived(text: str, *, cued: bool = False) -> Iterator[str]:
    """With `cued`, all of the text says when to use the skill."""
    quotes: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        quotes.append(next(group for group in match.groups() if group))
        return f"\0{len(quotes) - 1}\0"

    # Quotes go first, since they may hold full stops, commas and "don't". A line break ends a
    # sentence only before a list item or a capital.
    text = _QUOTED.sub(set_aside, text[:_MAX_TEXT].replace("\0", ""))
    text = re.sub(r"\n(?!\s*(?:[-*] |[A-Z]))", " ", text)
    excluding = False
    for sentence in _SENTENCE_END.split(text):
        is_item = sentence.lstrip().startswith(("- ", "* "))
        if excluding and is_item:
            continue
        wanted, *excluded = _EXCLUSION.split(sentence, maxsplit=1)
        excluding = bool(excluded)
        yield from (quotes[int(index)] for index in re.findall(r"\0(\d+)\0", wanted))
        if chinese := _CHINESE_LIST.search(wanted):
            items = _LIST_SEPARATOR.split(chinese[1] or chinese[2])
            yield from (item for item in items if "\0" not in item)
        elif cue := _CUE.search(wanted):
            yield from _clauses(wanted[cue.end() :])
        elif cued:
            yield from _clauses(wanted.lstrip(" -*"))


def _clauses(text: str) -> Iterator[str]:
    for clause in _CLAUSE_SEPARATOR.split(text):
        if "\0" not in clause:
            clause = _SUBJECT.sub("", clause.strip()).strip(" (")
            if clause.lower() not in ("etc", "or", "and", "e.g", "but"):
                yield clause
