"""Cuts Python into its top-level items, even where some of them are not valid."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from skillcat_validators.languages import python
from skillcat_validators.languages.items import Item, Kind

ELIDED = re.compile(r"#[ \t]*(?:\.\.\.|…)")

_STRING = (
    r'"""(?:\\.|[^\\])*?(?:"""|\Z)|\'\'\'(?:\\.|[^\\])*?(?:\'\'\'|\Z)'
    r"""|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
)
_NOT_CODE = re.compile(rf"#[^\n]*+|{_STRING}", re.DOTALL)
_CONTINUES = re.compile(r"[\s)\]}]|(?:else|elif|except|finally)\b")
_OPENS = re.compile(r"@|(?:def|class) ")
_NAMED = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
_KERNEL = re.compile(r"^[ \t]*@[\w.]*\b(?:jit|kernel|prim_func|function|macro)\b", re.MULTILINE)
# Calls that give a setting and no data.
_SETTING = re.compile(
    r"(?:\w+\.)*(?:constexpr|Config|TypeVar|SimpleNamespace|namedtuple|cdiv|next_power_of_2)"
    r"|math\.\w+|int|float|min|max|dict|tuple|list|range"
)


def masked(code: str) -> str:
    """The code with spaces for its comments and quotes for its strings, at the same offsets."""

    def mask(found: re.Match[str]) -> str:
        return (" " if found[0][0] == "#" else '"') * len(found[0])

    return _NOT_CODE.sub(mask, code)


def comments(code: str) -> Iterator[re.Match[str]]:
    return (found for found in _NOT_CODE.finditer(code) if found[0][0] == "#")


@lru_cache(maxsize=256)
def items(code: str) -> tuple[Item, ...]:
    """The code must start at the margin."""
    found, lead = [], 0
    for start, end in _spans(code):
        found.append(_item(code[start:end], lead, start))
        lead = end
    return tuple(found)


def _spans(code: str) -> Iterator[tuple[int, int]]:
    lines = masked(code).split("\n")
    offsets = accumulate((len(line) + 1 for line in lines), initial=0)
    start, end, depth, is_open = None, 0, 0, False
    for line, at in zip(lines, offsets, strict=False):
        if not line.strip():
            # An indented comment ends the body above it, and may stand for the rest of it.
            if line[:1] and code[at].isspace() and code[at : at + len(line)].strip():
                end = at + len(line)
            continue
        # A definition at the margin starts afresh, even if an excerpt left a bracket open.
        if _OPENS.match(line):
            depth = 0
        if start is None or not (depth or is_open or _CONTINUES.match(line)):
            if start is not None:
                yield start, end
            start = at
        if not depth:
            is_open = line[0] == "@"
        is_open |= line.endswith("\\")
        depth = max(0, depth + sum(map(line.count, "([{")) - sum(map(line.count, ")]}")))
        end = at + len(line)
    if start is not None:
        yield start, end


def _item(text: str, lead: int, start: int) -> Item:
    end, tree = start + len(text), python.parse(text)
    try:
        defines, uses = python.global_names(text) if tree else (frozenset(), frozenset())
    except SyntaxError:
        tree = None
    is_kernel = bool(_KERNEL.search(masked(text)))
    if tree is None or not tree.body:
        name = named[1] if (named := _NAMED.search(text)) else ""
        kind: Kind = "kernel" if is_kernel else "function" if name else "statement"
        names = frozenset([name] if name else ())
        return Item(kind, lead, start, end, text, name, names, identity=name, has_gap=True)
    node, name = tree.body[0], ""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        kind, name = "kernel" if is_kernel else "function", node.name
        uses -= {name}
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        kind = "import"
    elif _is_constant(node):
        kind = "constant"
    else:
        kind = "kernel" if is_kernel else "statement"
        # A block may use what it has itself assigned; a plain assignment cannot.
        uses -= frozenset() if isinstance(node, ast.Assign) else defines
    has_gap = "..." in text and python.has_ellipsis(tree)
    has_gap = has_gap or any(ELIDED.match(each[0]) for each in comments(text))
    # A decorator such as `@name.register` or `@overload` repeats a name on purpose.
    identity = "" if name == "_" or re.match(r"@(?:typing\.)?overload", text) else name
    return Item(
        kind, lead, start, end, text, name, defines, uses, identity=identity, has_gap=has_gap
    )


def _is_constant(node: ast.stmt) -> bool:
    if not isinstance(node, (ast.Assign, ast.AnnAssign)) or node.value is None:
        return False
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    if not all(isinstance(target, (ast.Name, ast.Tuple)) for target in targets):
        return False
    return not any(
        isinstance(part, ast.Lambda)
        or (isinstance(part, ast.Call) and not _SETTING.fullmatch(ast.unparse(part.func)))
        for part in ast.walk(node.value)
    )


def import_of(item: Item, name: str) -> str | None:
    """The part of an import statement that gives the name, unless it depends on its file."""
    tree = python.parse(item.text)
    for node in tree.body if tree else ():
        if isinstance(node, (ast.Import, ast.ImportFrom)) and not getattr(node, "level", 0):
            origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                if (alias.asname or alias.name.partition(".")[0]) == name:
                    return f"{origin}import {ast.unparse(alias)}"
    return None


def launchable(kept: Iterable[Item], among: Iterable[Item]) -> list[Item]:
    """The kept kernels, less device functions, which can only be built with their callers."""
    called = {name for item in among if item.kind == "kernel" for name in item.uses}
    return [
        item
        for item in kept
        if item.kind == "kernel" and item.name not in called and not _only_returns(item.text)
    ]


def _only_returns(text: str) -> bool:
    returns = "triton.jit" in text and re.search(r"\breturn[ \t]+\S", masked(text))
    return bool(returns) and not re.search(r"store|atomic", text)
