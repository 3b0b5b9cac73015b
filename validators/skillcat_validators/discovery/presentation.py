"""Tells code that is offered as working from a mistake, a debugging aid or a template."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from skillcat_validators.discovery.labels import FILL_IN, Label, comment_label
from skillcat_validators.languages import python
from skillcat_validators.languages.items import Item, blanked
from skillcat_validators.languages.source import comments, masked, source_items
from skillcat_validators.model.example import ShownAs, Snippet

NOT_OFFERED = {
    "mistake": "The text shows it as a mistake, so it is not checked.",
    "debugging aid": "It is a debugging aid, so it is not checked.",
    "template": "It is a template to fill in, so it is not checked.",
}

_DEFINITIONS = ("kernel", "function")
_PLACEHOLDER = re.compile(
    r"\bYOUR_[A-Z_]+\b|[(,=]\s*+<[a-zA-Z_][\w -]{0,40}>\s*+[,);\n]"
    r"|\b(?:def|void)\s++[<{$]|\{\{\s*+[a-z_]+\s*+\}\}(?![;,}])"
    r"|\bvoid\s++\w++(?:<\w++>\w|\$?\{\w++\})"
)
# Any of these may also be Python, so they are blanks only in code that is valid once filled.
_BLANK = re.compile(r"<[^\W\d][\w /|-]{0,60}>|\$?\{\w++\}|\$\w++|\?{2,}")
_NO_VALUE = re.compile(
    r"(?:=|\breturn)\s*+/\*[^*]{0,200}\*/\s*+;|[(,]\s*+/\*[^*]{0,200}\*/\s*+\)\s*+[{;]"
)
_HOLLOW_BLOCK = re.compile(
    r"\b(?:for|if)\s*+\([^{}]{0,300}\)\s*+\{(?:\s*+(?://[^\n]*+|/\*[^*]{0,300}\*/))++\s*+\}"
)
_COMMENTED_OUT = re.compile(r"\s*+(?:#|//) *+[\w.\[\]]++(?: = |\().*[);]\s*+(?:$|#|//)")
_DEBUGGER = re.compile(r"\b(?:i?pdb\.set_trace|breakpoint|__brkpt)\(")
_INTERPRETER = re.compile(r"""environ\[["']TRITON_INTERPRET["']\]\s*=\s*["']1""")
_PRINTS = re.compile(r"\b(?:\w*print|printf)\s*\(")
_PYTHON_WRITES = re.compile(
    r"store|scatter|atomic|\bcopy\(|\breturn\b[ \t]*\S|\][ \t]*[-+*]?=(?!=)"
)
_CUDA_WRITES = re.compile(
    r"(?:\]|\*\s*\w+|->\w+)[.\w]*\s*[-+*/|&^]?=(?!=)|atomic|\breturn\s*[^;\s]|store"
)


@lru_cache(maxsize=256)
def presentation(snippet: Snippet) -> Mapping[Item, ShownAs]:
    """The items that are not offered as working. The snippet is as `read_snippets` gave it."""
    shown: dict[Item, ShownAs] = {}
    if not snippet.fence and snippet.shown_as:
        return dict.fromkeys(source_items(snippet), snippet.shown_as)
    if not snippet.fence and not FILL_IN.search(snippet.code):
        return shown
    for item, said in _labelled(snippet):
        if not snippet.fence:
            # A file is there to be run, unless it both asks to be filled in and does nothing.
            if FILL_IN.search(item.text) and _is_template(snippet.language, item):
                shown[item] = "template"
        elif item.kind in ("import", "structure"):
            continue
        elif said == "mistake" or _marks_a_line(snippet.language, item):
            shown[item] = "mistake"
        elif _is_debugging_aid(snippet, item):
            shown[item] = "debugging aid"
        elif _is_template(snippet.language, item):
            shown[item] = "template"
    return shown


def offered_code(snippet: Snippet) -> str:
    """The code less what is not offered as working, with each line where it was."""
    return blanked(snippet.code, ((item.start, item.end) for item in presentation(snippet)))


def _labelled(snippet: Snippet) -> Iterator[tuple[Item, Label | None]]:
    """Each item, with what the nearest words above it say."""
    around: Label | None = "mistake" if snippet.shown_as == "mistake" else None
    said, has_defined = around, False
    for item in source_items(snippet):
        above = [c[0] for c in comments(snippet.language, snippet.code[item.lead : item.start])]
        blocks = re.split(r"\n[ \t]*\n", snippet.code[item.lead : item.start].strip())
        if found := [*filter(None, map(_block_label, blocks))]:
            said, has_defined = found[-1], False
        elif above and has_defined and item.kind in _DEFINITIONS:
            said = around and said
        has_defined |= item.kind in _DEFINITIONS
        yield item, said


def _block_label(block: str) -> Label | None:
    """The first label in a block of comments, unless it speaks of code in the block itself."""
    lines = block.split("\n")
    for index, line in enumerate(lines):
        if said := comment_label(line):
            return "right" if any(map(_COMMENTED_OUT.match, lines[index + 1 :])) else said
    return None


def _marks_a_line(language: str, item: Item) -> bool:
    """Whether a comment in it calls a line wrong, and that line is not commented out."""
    bare, is_pending, at = masked(language, item.text), False, 0
    for comment in comments(language, item.text):
        if is_pending and bare[at : comment.start()].strip():
            return True
        said, at = comment_label(comment[0]), comment.end()
        line_start = max(item.text.rfind("\n", max(0, at - 1000), comment.start()), at - 1000, 0)
        if bare[line_start : comment.start()].strip():
            if said == "mistake":
                return True
        else:
            # Code in a comment is the mistake itself, and what follows is its correction.
            quotes_code = re.search(r"\w\(.*\)|\w *= *\w", comment[0][:200])
            is_pending = not quotes_code and (said == "mistake" or (is_pending and not said))
    return is_pending and bool(bare[at:].strip(" \n}"))


def _is_debugging_aid(snippet: Snippet, item: Item) -> bool:
    bare = masked(snippet.language, item.text)
    if _DEBUGGER.search(bare) or _interprets(snippet.code):
        return True
    if item.kind != "kernel" or not _PRINTS.search(bare):
        return False
    if snippet.language == "python":
        return not _PYTHON_WRITES.search(bare)
    return not _CUDA_WRITES.search(bare.partition("{")[2])


@lru_cache(maxsize=1)
def _interprets(code: str) -> bool:
    return bool(_INTERPRETER.search(blanked(code, (c.span() for c in comments("python", code)))))


def _is_template(language: str, item: Item) -> bool:
    bare = masked(language, item.text)
    if _PLACEHOLDER.search(bare) or (language == "python" and _has_blanks(item.text)):
        return True
    if item.kind != "kernel":
        return False
    if language == "python":
        return any(map(_is_hollow, ast.walk(python.parse(item.text) or ast.Pass())))
    body = bare.partition("{")[2]
    if not body.strip(" \t\n};") or _NO_VALUE.search(item.text):
        return True
    hollow = [block[0] for block in _HOLLOW_BLOCK.finditer(item.text)]
    asks = any(FILL_IN.search(comment[0]) for comment in comments(language, item.text))
    return any(block.startswith("for") for block in hollow) or (
        bool(hollow or asks) and not _CUDA_WRITES.search(body)
    )


def _has_blanks(code: str) -> bool:
    return python.parse(code) is None and python.parse(_BLANK.sub("blank", code)) is not None


def _is_hollow(node: ast.AST) -> bool:
    """A function, a loop or a kernel's block that holds only `pass` and strings."""
    return isinstance(node, (ast.FunctionDef, ast.For, ast.While, ast.With)) and all(
        isinstance(each, ast.Pass)
        or (isinstance(each, ast.Expr) and isinstance(getattr(each.value, "value", 0), str))
        for each in node.body
    )
