"""The names that Python source takes from the packages that it imports. It need not parse."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from skillcat_validators.languages.python import parse

_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*
    | (?P<long>\"{3}|'{3}) (?:\\.|(?!(?P=long)).)*+ (?:(?P=long)|\Z)
    | (?P<short>["']) (?:\\.|(?!(?P=short))[^\n])*+ (?P=short)?""",
    re.VERBOSE | re.DOTALL,
)
_IMPORT = re.compile(
    r"(?:^|;)[ \t]*+(?:from[ \t]++(?P<package>[\w.]++)[ \t]++)?import\b[ \t]*+"
    r"(?P<names>\([^()]*+\)|(?:\\\n|[^\n;])*+)",
    re.MULTILINE,
)
_IMPORTED = re.compile(r"(?P<name>[^\W\d][\w.]*+)(?:\s++as\s++(?P<alias>\w++))?")
# A name that ends in a wildcard or a slot, as `tl.atomic_*` does, stands for several.
_DOTTED = re.compile(r"(?<![\w.])(?P<root>[^\W\d]\w*+)(?P<rest>(?:\.[A-Za-z_]\w*+)++)", re.ASCII)
_PATTERN = re.compile(r"_[*<{.…]")
_TESTED_FOR = re.compile(r"\b(?:has|get|set)attr\(\s*+[\w.]++\s*+,\s*+[\"'](\w++)")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


class Name(NamedTuple):
    # In full, whatever the code calls its package: `triton.language.load`.
    dotted: str
    line: int


class Import(NamedTuple):
    alias: str
    # What the alias stands for, and all that the statement asks for. They differ in `import a.b`.
    bound: str
    name: Name


def imports(code: str) -> Iterator[Import]:
    text = _only_code(code)
    for statement in _IMPORT.finditer(text):
        package = statement["package"]
        for each in _IMPORTED.finditer(text, *statement.span("names")):
            dotted = f"{package}.{each['name']}" if package else each["name"]
            first = each["name"].partition(".")[0]
            bound = dotted if package or each["alias"] else first
            line = text.count("\n", 0, each.start()) + 1
            yield Import(each["alias"] or first, bound, Name(dotted.rstrip("."), line))


def names_used(code: str, assumed: Mapping[str, str]) -> list[Name]:
    """`assumed` gives the meaning of aliases that the code uses without importing them.

    Left out is what the code provides for being absent, by `try` or `hasattr`, or sets itself.
    """
    found = list(imports(code))
    meanings = {alias: {dotted} for alias, dotted in assumed.items()}
    meanings |= {one.alias: {i.bound for i in found if i.alias == one.alias} for one in found}
    text = _IMPORT.sub(_blank, _only_code(code))
    tree = parse(code)
    rebound, optional, guarded = _survey(tree or ast.Module([], []))
    names = [each.name for each in found if each.name.dotted != assumed.get(each.alias)]
    optional |= set(_TESTED_FOR.findall(code))
    for number, line in enumerate(text.split("\n"), 1):
        for use in _DOTTED.finditer(line):
            root = use["root"]
            if len(meanings.get(root, ())) != 1 or _PATTERN.match(line, use.end() - 1):
                continue
            if not tree and root not in rebound:
                rebound[root] = list(_seems_rebound(root, text))
            if not any(number in lines for lines in rebound.get(root, ())):
                names.append(Name(min(meanings[root]) + use["rest"], number))
    return [
        name
        for name in sorted(names, key=lambda name: name.line)
        if optional.isdisjoint(name.dotted.split("."))
        and not any(name.line in lines for lines in guarded)
    ]


def _only_code(code: str) -> str:
    return _COMMENT_OR_STRING.sub(_blank, code.replace("\r\n", "\n"))


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def _lines(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _catches_absence(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return bool(re.search(r"(Import|ModuleNotFound|Attribute)Error", caught))


class _Survey(NamedTuple):
    # By name, the lines of each scope in which it is a variable.
    variables: dict[str, list[range]]
    set_attributes: set[str]
    # The lines of each `try` that provides for a name being absent.
    guarded: list[range]


def _survey(tree: ast.Module) -> _Survey:
    found = _Survey({}, set(), [])
    pending: list[tuple[ast.AST, range]] = [(tree, range(2**31))]
    while pending:
        node, scope = pending.pop()
        match node:
            case (
                ast.Name(id=bound, ctx=ast.Store())
                | ast.arg(arg=bound)
                | ast.FunctionDef(name=bound)
                | ast.ClassDef(name=bound)
            ):
                found.variables.setdefault(bound, []).append(scope)
            case ast.Attribute(attr=attribute, ctx=ast.Store()):
                found.set_attributes.add(attribute)
            case ast.Try(handlers=handlers) if any(map(_catches_absence, handlers)):
                found.guarded.append(_lines(node))
        inner = _lines(node) if isinstance(node, _SCOPES) else scope
        pending += ((child, inner) for child in ast.iter_child_nodes(node))
    return found


def _seems_rebound(name: str, text: str) -> Iterator[range]:
    """With no syntax tree, a name that ever stands without a dot after it may be a variable."""
    if re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.])", text):
        yield range(2**31)
