"""What a file of tests shows without being run."""

import ast
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from skillcat_validators.languages import python
from skillcat_validators.model.example import Snippet

_FILE = re.compile(r"test_.*\.py|.*_test\.py")
_OVER_ELEMENTS = {"max", "amax", "mean", "sum", "norm", "all"}
_MAGNITUDES = {"abs", "absolute", "norm"}


def is_test_file(snippet: Snippet) -> bool:
    """Whether it is for pytest to run. One that calls its own tests is a program."""
    if snippet.fence or not _FILE.fullmatch(PurePosixPath(snippet.file).name):
        return False
    nodes = list(ast.walk(python.parse(snippet.code) or ast.Module([], [])))
    tests = {n.name for n in nodes if isinstance(n, ast.FunctionDef) and n.name.startswith("test")}
    return bool(tests) and not any(isinstance(n, ast.Name) and n.id in tests for n in nodes)


def comparing_lines(tree: ast.Module) -> set[int]:
    """The lines of plain assertions that two arrays are equal, or that their distance is small."""
    lines: set[int] = set()
    for scope in ast.walk(tree):
        if not isinstance(scope, ast.FunctionDef):
            continue
        # Each name's latest value, with the names in that value replaced in turn.
        values: dict[str, list[ast.AST]] = {}
        statements = (node for node in ast.walk(scope) if isinstance(node, ast.stmt))
        for node in sorted(statements, key=lambda node: node.lineno):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                values[node.targets[0].id] = _parts(node.value, values)
            elif isinstance(node, ast.Assert) and _compares(node.test, values):
                lines |= set(range(node.lineno, (node.test.end_lineno or node.lineno) + 1))
    return lines


def _parts(node: ast.AST, values: dict[str, list[ast.AST]]) -> list[ast.AST]:
    own = list(ast.walk(node))
    named = (part for each in own if isinstance(each, ast.Name) for part in values.get(each.id, ()))
    return list(dict.fromkeys((*own, *named)))


def _compares(test: ast.expr, values: dict[str, list[ast.AST]]) -> bool:
    if isinstance(test, ast.Call) and _called(test) == "item":
        return any(_compares(inner, values) for inner in _operands(test))
    if isinstance(test, ast.Call) and _called(test) == "all":
        return any(
            isinstance(inner, ast.Compare)
            and (_equates(inner) or _bounds_a_distance(inner, values, {"all"}))
            for inner in _operands(test)
        )
    return isinstance(test, ast.Compare) and _bounds_a_distance(test, values, set())


def _equates(test: ast.Compare) -> bool:
    return isinstance(test.ops[0], ast.Eq) and _differ(test.left, test.comparators[0])


def _bounds_a_distance(
    test: ast.Compare, values: dict[str, list[ast.AST]], around: set[str]
) -> bool:
    if len(test.ops) > 1 or not isinstance(test.ops[0], (ast.Lt, ast.LtE)):
        return False
    calls = [part for part in _parts(test.left, values) if isinstance(part, ast.Call)]
    # Only an array has these as methods, which tells it from a time or a count.
    methods = {_called(call) for call in calls if isinstance(call.func, ast.Attribute)}
    return bool((methods | around) & _OVER_ELEMENTS) and any(
        isinstance(part, ast.BinOp)
        and isinstance(part.op, ast.Sub)
        and _differ(part.left, part.right)
        for call in calls
        if _called(call) in _MAGNITUDES
        for part in _parts(call, values)
    )


def _differ(left: ast.expr, right: ast.expr) -> bool:
    return ast.dump(left) != ast.dump(right)


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _operands(call: ast.Call) -> Iterator[ast.expr]:
    if isinstance(call.func, ast.Attribute):
        yield call.func.value
    yield from call.args[:1]
