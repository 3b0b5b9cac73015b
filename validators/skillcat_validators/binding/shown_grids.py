"""The grid of an author's own launch line, as expressions over the kernel's parameters.

A grid that does not follow from the sizes is for its author's own data, and says nothing of ours.
"""

import ast
import re
from collections.abc import Collection, Mapping, Sequence

from skillcat_validators.languages import cuda_syntax, python
from skillcat_validators.languages.cuda_outline import without_comments
from skillcat_validators.model.example import Snippet

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//"}
_CEILINGS = ("cdiv", "ceil_div", "ceildiv", "div_up", "divup")
_DEPTH = 8


class _Unreadable(Exception):
    pass


def python_grid(
    snippet: Snippet, name: str, parameters: Sequence[str], sizes: Collection[str]
) -> tuple[str, ...]:
    for tree in filter(None, map(python.parse, (snippet.code, snippet.launches))):
        for node in ast.walk(tree):
            match node:
                case ast.Call(func=ast.Subscript(value=ast.Name(id=kernel), slice=grid), args=args):
                    named = {each.arg: each.value for each in node.keywords if each.arg}
                case ast.Call(args=[_, grid, ast.Name(id=kernel), ast.Tuple(elts=args)]):
                    named = {}
                case _:
                    continue
            if kernel == name:
                given = dict(zip(parameters, args, strict=False)) | named
                found = (x for x in ast.walk(tree) if isinstance(x, ast.Assign))
                earlier = sorted(
                    (x for x in found if x.lineno < node.lineno), key=lambda x: x.lineno
                )
                return _Reader(earlier, given).grid(grid, sizes)
    return ()


def cuda_grid(
    snippet: Snippet, name: str, parameters: Sequence[str], sizes: Collection[str]
) -> tuple[str, ...]:
    code = without_comments(f"{snippet.borrowed}\n{snippet.code}\n{snippet.launches}")
    call = (
        rf"\b{re.escape(name.rpartition('::')[2])} *(?:<[^<>;]*>)?\s*<<<([^;]{{1,300}}?)>>>([^;]*);"
    )
    if not (found := re.search(call, code)):
        return ()
    before = re.split("[{}]", code[: found.start()])[-1][-4000:]
    before = re.sub(r"\bdim3 +(\w+) *\(", r"auto \1 = dim3(", before)
    lines = cuda_syntax.statements(f"{{{before.rpartition(';')[0]}; f({found[1]}); g{found[2]};}}")
    match lines[-2:]:
        case [ast.Expr(value=ast.Call(args=[grid, *_])), ast.Expr(value=ast.Call(args=args))]:
            given = dict(zip(parameters, args, strict=False))
            return _Reader([*cuda_syntax.constants(code), *lines], given).grid(grid, sizes)
    return ()


class _Reader:
    def __init__(self, statements: Sequence[ast.stmt], given: Mapping[str, ast.expr]) -> None:
        assignments = (each for each in statements if isinstance(each, ast.Assign))
        self._values = {ast.unparse(each.targets[0]): each.value for each in assignments}
        self._parameters = {
            ast.dump(value): name
            for name, value in given.items()
            if not isinstance(value, ast.Constant)
        }

    def grid(self, node: ast.expr, sizes: Collection[str]) -> tuple[str, ...]:
        try:
            axes = tuple(self._text(each, _DEPTH) for each in self._axes(node))
        except _Unreadable:
            return ()
        return axes if any(f"{{{size}}}" in axis for size in sizes for axis in axes) else ()

    def _axes(self, node: ast.expr) -> Sequence[ast.expr]:
        if isinstance(node, ast.Name) and ast.dump(node) not in self._parameters:
            node = self._values.get(node.id, node)
        match node.body if isinstance(node, ast.Lambda) else node:
            case ast.Tuple(elts=axes) | ast.Call(func=ast.Name(id="dim3"), args=axes):
                return axes
        return [node]

    def _text(self, node: ast.expr, depth: int) -> str:
        if name := self._parameters.get(ast.dump(node)):
            return f"{{{name}}}"
        match node if depth else None:
            case ast.Constant(value=int(number)):
                return str(number)
            case ast.Subscript(slice=ast.Constant(value=str(key))) if key.isidentifier():
                return f"{{{key}}}"
            case ast.Name(id=variable) if value := self._values.get(variable):
                return self._text(value, depth - 1)
            case ast.Attribute(value=block, attr="x" | "y" | "z" as axis):
                widths = [*self._axes(block), ast.Constant(1), ast.Constant(1)]
                return self._text(widths["xyz".index(axis)], depth - 1)
            case ast.BinOp(left=left, op=op, right=right) if sign := _SIGNS.get(type(op)):
                return f"({self._text(left, depth - 1)} {sign} {self._text(right, depth - 1)})"
            case ast.Call(func=function, args=[left, right]):
                called = ast.unparse(function).rpartition(".")[2].lower()
                if called in (*_CEILINGS, "min", "max"):
                    both = f"{self._text(left, depth - 1)}, {self._text(right, depth - 1)}"
                    return f"{'cdiv' if called in _CEILINGS else called}({both})"
        raise _Unreadable
