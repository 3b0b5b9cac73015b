"""What Python source shows without being run."""

import ast
import builtins
import re
import symtable
import textwrap
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache

_MODULE_NAMES = {"__file__", "__name__", "__doc__", "__annotations__", *dir(builtins)}
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


@lru_cache(maxsize=64)
def parse(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(textwrap.dedent(code))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def imported_modules(code: str) -> list[str]:
    """Modules that the code cannot start without: not those under `try` or in a function."""
    tree = parse(code)
    modules: list[str] = []
    for node in tree.body if tree else ():
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
    return modules


def all_statements(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk` gives them, without its time for the expressions."""
    found = [node]
    for each in found:
        yield each
        for name in ("body", "handlers", "orelse", "finalbody", "cases"):
            found += inner if isinstance(inner := getattr(each, name, None), list) else ()


def has_ellipsis(tree: ast.Module) -> bool:
    """Whether `...` stands for code that was left out; in a subscript it is real syntax."""
    subscripts = {
        id(part)
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript)
        for part in ast.walk(node.slice)
    }
    return any(
        isinstance(node, ast.Constant) and node.value is ... and id(node) not in subscripts
        for node in ast.walk(tree)
    )


def undefined_names(code: str, supplied: Collection[str] = ()) -> list[str]:
    if re.search(r"^[ \t]*+from \S+ import \*", code, re.MULTILINE):
        return []
    defined, used = global_names(code)
    return sorted(used - defined - set(supplied))


def global_names(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """The module's names that the code defines, and those that it uses, less the built-in ones."""
    with warnings.catch_warnings(action="ignore"):
        top = symtable.symtable(textwrap.dedent(code), "example", "exec")
    symbols = [symbol for table in _tables(top) for symbol in table.get_symbols()]
    module_level = [*top.get_symbols(), *(s for s in symbols if s.is_global())]
    defined = {s.get_name() for s in module_level if s.is_assigned() or s.is_imported()}
    used = {s.get_name() for s in module_level if s.is_referenced()}
    return frozenset(defined), frozenset(used - (_MODULE_NAMES - defined))


def _tables(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _tables(child)


def is_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, (*_DEFINITIONS, ast.Assign, ast.AnnAssign))


def is_program(tree: ast.Module) -> bool:
    """Whether running the module does more than define things."""
    functions = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    for statement in tree.body:
        if isinstance(statement, _DEFINITIONS):
            continue
        calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if is_definition(statement):
            calls = [call for call in calls if isinstance(call, ast.Name) and call.id in functions]
        if calls:
            return True
    return False


def required_parameters(function: ast.FunctionDef) -> list[str]:
    names = [arg.arg for arg in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)]


def through_helpers(
    function: ast.FunctionDef,
    code: str,
    direct: Callable[[ast.FunctionDef], dict[str, int]],
    depth: int = 3,
) -> dict[str, int]:
    """What `direct` learns of a function's names, there and in the helpers it passes them to."""
    found = direct(function)
    tree = parse(code)
    helpers = {n.name: n for n in (tree.body if tree else ()) if isinstance(n, ast.FunctionDef)}
    learnt: dict[str, dict[str, int]] = {}
    for node in ast.walk(function) if depth else ():
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            continue
        if helper := helpers.get(node.func.id):
            if helper.name not in learnt:
                learnt[helper.name] = through_helpers(helper, code, direct, depth - 1)
            for parameter, argument in zip(helper.args.args, node.args, strict=False):
                if isinstance(argument, ast.Name) and parameter.arg in learnt[helper.name]:
                    rank = learnt[helper.name][parameter.arg]
                    found[argument.id] = max(rank, found.get(argument.id, 0))
    return found


def negated_call_lines(tree: ast.Module) -> set[int]:
    """Lines of `assert not compare(...)`, where a comparison is meant to fail."""
    return {
        node.test.operand.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert)
        and isinstance(node.test, ast.UnaryOp)
        and isinstance(node.test.op, ast.Not)
    }


def names_in(expressions: Iterable[str]) -> frozenset[str]:
    nodes = (node for tree in map(parse, expressions) if tree for node in ast.walk(tree))
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name))


def parameter_names(function: ast.FunctionDef) -> list[str]:
    return [
        arg.arg for arg in function.args.posonlyargs + function.args.args + function.args.kwonlyargs
    ]
