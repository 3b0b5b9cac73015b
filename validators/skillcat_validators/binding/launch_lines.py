"""The numbers with which an author launches a kernel, where the text shows them."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from skillcat_validators.languages import cuda_syntax, python
from skillcat_validators.languages.cuda_outline import without_comments
from skillcat_validators.languages.trace import values_of
from skillcat_validators.model.example import Snippet

_ARGUMENT = re.compile(r"(?:[^,()]|\((?:[^()]|\([^()]*+\))*+\))++")


def python_arguments(
    snippet: Snippet, name: str, parameters: Sequence[str], tensors: Collection[str]
) -> dict[str, int]:
    """By parameter, from the first call of the function that gives it a whole number.

    A call that gives a number for one of its tensors is meant for another function of that name.
    """
    found: dict[str, int] = {}
    for tree in filter(None, map(python.parse, (snippet.code, snippet.launches))):
        assignments = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
        targets = [x.id for node in assignments for x in ast.walk(node) if _is_stored(x)]  # type: ignore[attr-defined]
        for given in python_calls(tree, name, parameters):
            plain = {key: value for key, value in given.items() if _is_plain(value, targets)}
            wanted = [ast.Assign([ast.Name(f"={key}")], value) for key, value in plain.items()]
            values = values_of([*filter(_has_no_call, assignments), *wanted])
            numbers = {key: values.get(f"={key}", 0) for key in plain}
            whole = {key: int(x) for key, x in numbers.items() if x >= 1 and x == int(x)}
            found = whole | found if whole.keys().isdisjoint(tensors) else found
    return found


def cuda_launch(snippet: Snippet, name: str) -> tuple[tuple[int, ...], list[int | None]]:
    """Its block, which is empty unless the text fixes it, and its template's arguments."""
    code = without_comments(f"{snippet.borrowed}\n{snippet.code}\n{snippet.launches}")
    call = rf"\b{re.escape(name.rpartition('::')[2])} *(?:<([^<>;]*)>)?\s*<<<([^;]{{1,300}}?)>>>"
    if not (found := re.search(call, code)):
        return (), []
    before = code[: found.start()]
    block = "".join(_ARGUMENT.findall(found[2])[1:2]).strip()
    made = re.findall(
        rf"dim3\b[^;]*?\b{re.escape(block)} *(?:= *dim3 *)?[({{]([^;]*?)[)}}] *[,;]", before
    )
    widths = made[-1] if made else re.sub(r"^dim3 *\((.*)\)$", r"\1", block)
    template = _ARGUMENT.findall(found[1] or "")
    expressions = [*template, *_ARGUMENT.findall(widths)]
    locals_ = re.findall(r"\b\w+ *= *[\w *]+(?=[;,])", before[-2000:])
    wanted = (f"skillcat_{place} = {text}" for place, text in enumerate(expressions))
    # Each is read alone, since a type among them would swallow the next.
    lines = [
        x for text in (";\n".join(locals_), *wanted) for x in cuda_syntax.statements(f"{{{text};}}")
    ]
    values = values_of([*cuda_syntax.constants(code), *lines])
    numbers = [int(values.get(f"skillcat_{place}", 0)) for place in range(len(expressions))]
    sizes = tuple(numbers[len(template) :])
    return sizes if all(sizes) else (), [x or None for x in numbers[: len(template)]]


def _is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _has_no_call(node: ast.AST) -> bool:
    return not any(isinstance(each, ast.Call) for each in ast.walk(node))


def _is_plain(value: ast.expr, targets: list[str]) -> bool:
    """A variable that is set in several places could hold any of their values."""
    names = [node.id for node in ast.walk(value) if isinstance(node, ast.Name)]
    return _has_no_call(value) and all(targets.count(name) == 1 for name in names)


def python_calls(
    tree: ast.Module, name: str, parameters: Sequence[str]
) -> Iterator[dict[str, ast.expr]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(args=[_, _, ast.Name(id=kernel), ast.Tuple(elts=args)]) if kernel == name:
                yield dict(zip(parameters, args, strict=False))
            case ast.Call(
                func=ast.Name(id=callee)
                | ast.Subscript(value=ast.Name(id=callee))
                | ast.Attribute(value=ast.Name(id=callee), attr="compile" | "get_tir")
            ) if callee == name:
                named = {each.arg: each.value for each in node.keywords if each.arg}
                yield dict(zip(parameters, node.args, strict=False)) | named
