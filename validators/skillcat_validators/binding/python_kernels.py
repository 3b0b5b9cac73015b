"""What a bare kernel written in Python takes."""

import ast
import re
from collections.abc import Iterator, Mapping

from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.launch_lines import python_arguments
from skillcat_validators.binding.roles import grid_axes, with_roles
from skillcat_validators.binding.shown_grids import python_grid
from skillcat_validators.languages import python
from skillcat_validators.languages.tilelang import taken_tensors
from skillcat_validators.languages.trace import Body, follow
from skillcat_validators.model.example import Example

_ANNOTATED = (("bool", Kind.FLAG), ("float", Kind.REAL), ("int", Kind.SIZE))


def with_defaults(function: ast.FunctionDef) -> Iterator[tuple[ast.arg, ast.expr | None]]:
    given = function.args
    listed = given.posonlyargs + given.args
    defaults: list[ast.expr | None] = [None] * (len(listed) - len(given.defaults))
    yield from zip(listed, (*defaults, *given.defaults), strict=True)
    yield from zip(given.kwonlyargs, given.kw_defaults, strict=True)


def bare_kernel(
    example: Example, node: ast.FunctionDef, module: Mapping[str, ast.stmt], source: str
) -> Interface:
    parameters = list(parameters_of(example, node))
    helpers = {
        name: Body(python.parameter_names(each), each.body)
        for name, each in module.items()
        if isinstance(each, ast.FunctionDef) and each is not node
    }
    prelude = [each for each in module.values() if isinstance(each, (ast.Assign, ast.AnnAssign))]
    body = Body([each.name for each in parameters], node.body)
    trace = follow(body, helpers, prelude, arrays=example.backend == "cutile")
    found = with_roles(parameters, trace)
    sizes = [each.name for each in found if each.kind is Kind.SIZE]
    return Interface(
        node.name,
        found,
        source,
        grid_axes(found, trace),
        shown_grid=python_grid(example.snippet, node.name, body.parameters, sizes),
        takes_keywords=example.backend != "cutile",
    )


def parameters_of(example: Example, node: ast.FunctionDef) -> Iterator[Parameter]:
    names = python.parameter_names(node)
    tensors = {*taken_tensors(node), *(name for name in names if name.endswith("_ptr"))}
    shown = python_arguments(example.snippet, node.name, names, tensors)
    tuners = [
        each for each in node.decorator_list if re.search("tune|heuristics", ast.unparse(each))
    ]
    tuned = _tuned(tuners, python.parse(example.snippet.code)) if tuners else set()
    for argument, default in with_defaults(node):
        written = ast.unparse(argument.annotation).lower() if argument.annotation else ""
        kind = next((kind for word, kind in _ANNOTATED if word in written), Kind.UNKNOWN)
        usual = getattr(default, "value", None)
        yield Parameter(
            argument.arg,
            Kind.UNKNOWN if "tensor" in written or "pointer" in written else kind,
            has_default=default is not None,
            is_tuned=argument.arg in tuned,
            shown=shown.get(argument.arg, usual if type(usual) is int else None),
        )


def _tuned(decorators: list[ast.expr], tree: ast.Module | None) -> set[str]:
    """The keys of the dictionaries in the decorators, and in the definitions that they name."""
    named = python.names_in(map(ast.unparse, decorators))
    roots: list[ast.AST] = [*decorators]
    for statement in tree.body if tree else ():
        targets = getattr(statement, "targets", None) or [statement]
        if {getattr(x, "id", None) or getattr(x, "name", None) for x in targets} & named:
            roots.append(statement)
    nodes = [node for root in roots for node in ast.walk(root)]
    keys = [key for node in nodes if isinstance(node, ast.Dict) for key in node.keys]
    calls = [x for x in nodes if isinstance(x, ast.Call) and ast.unparse(x.func) == "dict"]
    found = {str(key.value) for key in keys if isinstance(key, ast.Constant)}
    return found | {str(keyword.arg) for call in calls for keyword in call.keywords}
