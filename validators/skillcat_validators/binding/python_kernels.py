"""What a kernel written in Python takes: a bare one, or a factory that makes one from sizes."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from skillcat_kernels.dtypes import DTYPES
from skillcat_validators.binding.buffers import GENERIC
from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.launch_lines import python_arguments
from skillcat_validators.binding.roles import grid_axes, with_roles
from skillcat_validators.binding.shown_grids import python_grid
from skillcat_validators.binding.vocabulary import kind_named
from skillcat_validators.languages import python
from skillcat_validators.languages.trace import Body, Use, follow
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
    parameters = list(_parameters(example, node))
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


def factory(example: Example, node: ast.FunctionDef, source: str) -> Interface | None:
    """None unless it defines a kernel whose parameters are annotated with their shapes."""
    inner = next((each for each in node.body if _is_shaped(each)), None)
    if not isinstance(inner, ast.FunctionDef):
        return None
    names = python.parameter_names(node)
    aliases = {
        ast.unparse(each.targets[0]): each.value
        for each in node.body
        if isinstance(each, ast.Assign)
    }
    returned = _returned(node, len(inner.args.args))
    buffers = [
        replace(
            _buffer(each, inner, names, aliases), place="returned" if place in returned else "call"
        )
        for place, each in enumerate(inner.args.args)
    ]
    sizes = {name for each in buffers for name in re.findall(r"\w+", " ".join(each.shape or ()))}
    types = {ast.unparse(x) for each in inner.args.args for x in _parts(each.annotation)[1:2]}

    def kind(name: str) -> Kind:
        if name in sizes or name in types:
            return Kind.SIZE if name in sizes else Kind.DTYPE
        return kind_named(name) or Kind.UNKNOWN

    setup = [replace(x, kind=kind(x.name), place="setup") for x in _parameters(example, node)]
    return Interface(node.name, (*setup, *buffers), source, has_setup=True)


def _parameters(example: Example, node: ast.FunctionDef) -> Iterator[Parameter]:
    shown = python_arguments(example.snippet, node.name, python.parameter_names(node))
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


def _parts(annotation: ast.expr | None) -> list[ast.expr]:
    """The shape and the dtype in `T.Tensor(shape, dtype)` or `T.Tensor[shape, dtype]`."""
    match annotation:
        case ast.Call(args=args, keywords=keywords):
            return [*args, *(each.value for each in keywords)]
        case ast.Subscript(slice=ast.Tuple(elts=parts)):
            return parts
    return []


def _is_shaped(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and any(_parts(x.annotation) for x in node.args.args)


def _returned(node: ast.FunctionDef, count: int) -> set[int]:
    for call in (each for each in node.decorator_list if isinstance(each, ast.Call)):
        for value in (*call.args[:1], *(x.value for x in call.keywords if x.arg == "out_idx")):
            return {int(x) % count for x in re.findall(r"-?\d+", ast.unparse(value))}
    return set()


def _buffer(
    argument: ast.arg, kernel: ast.FunctionDef, setup: list[str], aliases: dict[str, ast.expr]
) -> Parameter:
    name, parts = argument.arg, _parts(argument.annotation)
    if not parts:
        is_real = "float" in ast.unparse(argument.annotation or ast.Constant(""))
        return Parameter(name, Kind.REAL if is_real else Kind.SIZE)
    shape, *rest = (aliases.get(ast.unparse(each), each) for each in parts)
    dims = tuple(map(ast.unparse, getattr(shape, "elts", [shape])))
    written = ast.unparse(rest[0]).strip("'").rpartition(".")[2] if rest else "float32"
    written = {"float": "float32", "half": "float16", "int": "int32"}.get(written, written)
    is_wide = written in setup and "acc" in written
    dtype = written if written in DTYPES else "float32" if is_wide else GENERIC
    stored = (
        ast.unparse(node.value if isinstance(node, ast.Subscript) else node)
        for node in _destinations(kernel)
    )
    uses = {Use.WRITE} if name in stored else {Use.READ}
    if re.search(rf"atomic_\w+\({name}\b|\b{name}\[.*\] \+=", ast.unparse(kernel)):
        uses = {Use.ACCUMULATE}
    return Parameter(
        name, Kind.BUFFER, uses=frozenset(uses), dtype=dtype, rank=len(dims), shape=dims
    )


def _destinations(kernel: ast.FunctionDef) -> Iterator[ast.expr]:
    for node in ast.walk(kernel):
        match node:
            case ast.Subscript(ctx=ast.Store()):
                yield node
            case ast.Call(func=ast.Attribute(attr="copy"), args=[_, destination, *_]):
                yield destination
