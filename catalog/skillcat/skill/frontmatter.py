"""Reads SKILL.md's frontmatter, or says why it cannot be read."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from skillcat.base.diagnostics import Check, Diagnostic, shorten
from skillcat.skill import limits
from skillcat.skill.surrogates import with_pairs_joined
from skillcat_validators.languages import yaml_tree

NO_FRONTMATTER = Check(
    "no-frontmatter",
    "error",
    "SKILL.md must begin with YAML between two `---` lines.",
    "Begin the file with a `---` line, then `name:` and `description:`, then another `---` line.",
)
UNCLOSED_FRONTMATTER = Check(
    "unclosed-frontmatter",
    "error",
    "The frontmatter opens with `---` but is never closed.",
    "Add a line with only `---` after the last field.",
)
INVALID_YAML = Check(
    "invalid-yaml",
    "error",
    "The frontmatter is not a YAML mapping of fields.",
    "Write one `key: value` a line, and quote any value that begins with punctuation.",
)
UNQUOTED_COLON = Check(
    "unquoted-colon",
    "error",
    "In an unquoted value, YAML takes a colon and a space for the start of another mapping.",
    "Put the value in quotes, or write `>-` after the key and the text, indented, below it.",
)
TAB_IN_FRONTMATTER = Check(
    "tab-in-frontmatter",
    "error",
    "YAML forbids tabs as indentation.",
    "Indent with spaces.",
)
REPEATED_KEY = Check(
    "repeated-key",
    "error",
    "Some YAML readers refuse a repeated key, and the others silently drop one value.",
    "Remove one of the two.",
)
COMMENT_CUTS_VALUE = Check(
    "comment-cuts-value",
    "warning",
    "In an unquoted value, a space and `#` start a comment, so agents never see the rest.",
    "Put the value in quotes, or move the comment to a line of its own.",
)

_DELIMITER = re.compile(r"^---[ \t]*$", re.MULTILINE)
_FIELD = re.compile(r"\s*([\w-]+):[ \t]+(.*)")
_PROSE_FIELDS = ("description", "when_to_use", "compatibility")


@dataclass(frozen=True)
class Frontmatter:
    # None where it could not be read.
    fields: dict[str, Any] | None = None
    # How many of the file's lines it takes, with its delimiters.
    length: int = 0
    key_lines: dict[yaml_tree.KeyPath, int] = field(default_factory=dict)

    def get(self, *path: str) -> Any:
        value: Any = self.fields
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def text(self, *path: str) -> str | None:
        value = self.get(*path)
        return value.strip() or None if isinstance(value, str) else None

    def line(self, *path: str | int) -> int:
        """The line of a key, or of the nearest key above it."""
        while path and path not in self.key_lines:
            path = path[:-1]
        return self.key_lines.get(path, 1)


def read_frontmatter(file: str, text: str) -> tuple[Frontmatter, list[Diagnostic]]:
    opening = _DELIMITER.match(text)
    if not opening:
        return Frontmatter(), [_missing(file, text)]
    closing = _DELIMITER.search(text, opening.end())
    if not closing:
        message = "The frontmatter that opens here is never closed."
        return Frontmatter(), [UNCLOSED_FRONTMATTER.at(file, 1, message)]
    # It starts with the opening line's newline, so YAML's line 0 is the file's line 1.
    source = text[opening.end() : closing.start()]
    unread = Frontmatter(None, source.count("\n") + 1)
    if len(source) > limits.MAX_FRONTMATTER_CHARACTERS:
        message = f"The frontmatter is over {limits.MAX_FRONTMATTER_CHARACTERS:,} characters."
        return unread, [limits.OVER_LIMIT.at(file, 1, message, "Move the detail into the body.")]

    lines = source.split("\n")
    try:
        source = with_pairs_joined(source)
        tree = yaml_tree.Tree(source, yaml_tree.as_text, aliases=True)
    except yaml.MarkedYAMLError as error:
        return unread, [_explain(file, lines, error)]
    except yaml.reader.ReaderError as error:
        character = chr(error.character)
        line = source.count("\n", 0, max(0, source.find(character))) + 1
        message = f"It holds the control character U+{error.character:04X}."
        return unread, [INVALID_YAML.at(file, line, message, "Remove the character.")]
    if not isinstance(tree.value, (dict, type(None))):
        cause = _swallowed_body(file, lines, len(lines)) or _misspelt_colon(file, lines)
        message = "The frontmatter is not a set of `key: value` fields."
        return unread, [cause or INVALID_YAML.at(file, 2, message)]

    diagnostics = [
        REPEATED_KEY.at(file, line + 1, f"`{shorten(key)}` is repeated from line {first + 1}.")
        for key, first, line in tree.repeats
    ]
    diagnostics += _cut_values(file, source.split("\n"), tree)
    key_lines = {path: key.start_mark.line + 1 for path, key in tree.keys.items()}
    return Frontmatter(tree.value or {}, unread.length, key_lines), diagnostics


def misplaced_opening(text: str) -> re.Match[str] | None:
    return re.search(r"^[ \t]*---[ \t]*\n(?:name|description):", text[:4000], re.MULTILINE)


def _missing(file: str, text: str) -> Diagnostic:
    if not text.strip():
        return NO_FRONTMATTER.at(file, 1, "The file is empty.")
    if late := misplaced_opening(text):
        line = text.count("\n", 0, late.start()) + 1
        message = "The frontmatter does not start at the very beginning of the file."
        return NO_FRONTMATTER.at(file, line, message, "Remove everything before this `---`.")
    return NO_FRONTMATTER.at(file, 1, "The file has no frontmatter.")


def _misspelt_colon(file: str, lines: list[str]) -> Diagnostic | None:
    for number, line in enumerate(lines, start=1):
        if found := re.match(r"([a-z_-]+)(：|:\xa0|:(?=[^\s/]))", line):
            causes = {"：": "a full-width colon", ":\xa0": "a no-break space after its colon"}
            cause = causes.get(found[2], "no space after its colon")
            fix = f"Write `{found[1]}: `, with a plain colon and a space."
            return INVALID_YAML.at(file, number, f"`{found[1]}` has {cause}.", fix)
    return None


def _explain(file: str, lines: list[str], error: yaml.MarkedYAMLError) -> Diagnostic:
    """Name the mistake that people make, where YAML only names where it gave up."""
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    line, problem = lines[index], error.problem or ""
    if isinstance(error, yaml_tree.TooLarge):
        message = f"The frontmatter {problem.removeprefix('it ')}."
        fix = "Flatten the frontmatter, and spell out its aliases."
        return limits.OVER_LIMIT.at(file, index + 1, message, fix)
    # libyaml looks ahead, and so can meet its own limit on nesting before we meet ours.
    if "nesting depth" in problem:
        message = f"The frontmatter nests over {yaml_tree.MAX_DEPTH} deep."
        return limits.OVER_LIMIT.at(file, index + 1, message, "Flatten the frontmatter.")
    if re.match(r" *\t", line):
        return TAB_IN_FRONTMATTER.at(file, index + 1, "This line is indented with a tab.")
    if cause := _swallowed_body(file, lines, index) or _misspelt_colon(file, lines[: index + 1]):
        return cause
    if "Unicode character escape" in problem:
        message = "A `\\u` escape here is no character. It may be one half of an emoji."
        return INVALID_YAML.at(file, index + 1, message, "Write the character itself.")
    if re.search("escape|hex", problem):
        message = "In double quotes, YAML reads a backslash as the start of an escape."
        return INVALID_YAML.at(
            file, index + 1, message, "Use single quotes, or double the backslash."
        )
    if "mapping values are not allowed" in problem:
        found = _FIELD.match(line)
        if found and line[0] == " " and not re.search(r":(\s|$)", found[2]):
            message = f"`{found[1]}: ` has an unquoted colon, or is a key that is indented too far."
        else:
            subject = f"`{found[1]}`" if found else "This value"
            message = f"{subject} holds an unquoted colon, which YAML takes for another key."
        return UNQUOTED_COLON.at(file, index + 1, message)

    if error.context_mark and re.search("quoted scalar|flow|simple key", error.context or ""):
        index = min(error.context_mark.line, index)
    bracketed = r"\[.*\]" if "flow" in (error.context or "") else r"\[.*\]\s*[^\s#]"
    if (found := _FIELD.match(lines[index])) and re.match(bracketed, found[2]):
        message = f"`{found[1]}` begins with [, which YAML reads as the start of a list."
        quoted = json.dumps(shorten(found[2], 200), ensure_ascii=False)
        return INVALID_YAML.at(file, index + 1, message, f"Write `{found[1]}: {quoted}`.")
    if "simple key" in (error.context or "") or re.match(r"[^\w\s]", lines[index]):
        message = "This line is inside the frontmatter, but is neither a field nor part of one."
        fix = "If it is body text, close the frontmatter with `---` above it. Otherwise indent it."
        return INVALID_YAML.at(file, index + 1, message, fix)
    if (found := _FIELD.match(lines[index])) and found[2].startswith((*"\"'[{*&@`%!|>",)):
        message = f"`{found[1]}` begins with {found[2][0]}, which YAML reads as syntax: {problem}."
        fix = "Write `>-` after the key and the text, indented, below it; or correct its quotes."
        return INVALID_YAML.at(file, index + 1, message, fix)
    return INVALID_YAML.at(file, index + 1, f"The frontmatter is not valid YAML: {problem}.")


def _swallowed_body(file: str, lines: list[str], failed_at: int) -> Diagnostic | None:
    """An unclosed frontmatter runs on to the body's first horizontal rule."""
    for index in range(2, min(failed_at + 1, len(lines))):
        if re.match(r"#{1,3} \w", lines[index]) and not lines[index - 1].strip():
            rest = [line for line in lines[index + 1 :] if line.strip()]
            if rest and not re.match(r"[\w-]+:|#", rest[0]):
                message = f"The frontmatter is not closed before the body, at line {index + 1}."
                return UNCLOSED_FRONTMATTER.at(file, 1, message)
    return None


def _cut_values(file: str, lines: list[str], tree: yaml_tree.Tree) -> Iterator[Diagnostic]:
    for key in _PROSE_FIELDS:
        value = tree.values.get((key,))
        end = value.end_mark if isinstance(value, yaml.ScalarEvent) and not value.style else None
        if end and end.line < len(lines):
            rest = lines[end.line][end.column :].strip()
            if rest.startswith("#"):
                message = f"` #` starts a comment and cuts `{key}` short, losing “{shorten(rest)}”."
                yield COMMENT_CUTS_VALUE.at(file, end.line + 1, message)
