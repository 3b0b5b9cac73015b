"""Builds frontmatter from YAML events: every scalar keeps its text, and every key its line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from skillcat.skill import limits

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")

KeyPath = tuple[str | int, ...]


class Span(NamedTuple):
    """Where a scalar stands. Lines count from 0."""

    line: int
    end_line: int
    end_column: int
    plain: bool


class TooLarge(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Tree:
    # Nested dicts and lists of text, with None where a value is left out.
    value: Any = None
    key_lines: dict[KeyPath, int] = field(default_factory=dict)
    spans: dict[KeyPath, Span] = field(default_factory=dict)
    # Each repeated key, with its first and its repeated line.
    repeats: list[tuple[str, int, int]] = field(default_factory=list)


def parse(text: str) -> Tree:
    return _Builder(yaml.parse(text, _LOADER)).build()


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._tree = Tree()
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._characters = 0

    def build(self) -> Tree:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._tree.value = self._node(event, ())
        return self._tree

    def _node(self, event: Any, path: KeyPath) -> Any:
        mark = event.start_mark
        line = mark.line
        if len(path) > limits.MAX_YAML_DEPTH:
            raise TooLarge(f"The frontmatter nests over {limits.MAX_YAML_DEPTH} deep.", line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.MarkedYAMLError(problem="found an undefined alias", problem_mark=mark)
            value, values, characters = self._anchors[event.anchor]
            self._count(values, characters, line)
            return value

        values, characters = self._values, self._characters
        self._count(1, len(getattr(event, "value", "")), line)
        if isinstance(event, yaml.ScalarEvent):
            plain, end = not event.style, event.end_mark
            assert end is not None
            self._tree.spans[path] = Span(line, end.line, end.column, plain)
            value = None if plain and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*path, i)) for i, item in enumerate(self._children())]
        else:
            value = self._mapping(path)
        if event.anchor:
            size = (self._values - values, self._characters - characters)
            self._anchors[event.anchor] = (value, *size)
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._children():
            key, line = str(self._node(event, (*path, -1))), event.start_mark.line
            value = self._node(next(self._events), (*path, key))
            if key == "<<" and isinstance(value, (dict, list)):
                for each in value if isinstance(value, list) else [value]:
                    merged = {**each, **merged} if isinstance(each, dict) else merged
                continue
            if key in mapping:
                self._tree.repeats.append((key, self._tree.key_lines[(*path, key)], line))
            self._tree.key_lines[(*path, key)] = line
            mapping[key] = value
        return {**merged, **mapping}

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, characters: int, line: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > limits.MAX_YAML_VALUES:
            raise TooLarge(f"The frontmatter expands past {limits.MAX_YAML_VALUES:,} values.", line)
        if self._characters > limits.MAX_YAML_CHARACTERS:
            most = f"{limits.MAX_YAML_CHARACTERS:,}"
            raise TooLarge(f"The frontmatter expands past {most} characters.", line)
