"""What a Python host function, a module or an autograd function takes."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.python_kernels import with_defaults
from skillcat_validators.binding.vocabulary import kind_named, suggests

_ANNOTATED = (
    ("tensor|array", Kind.BUFFER),
    ("bool", Kind.FLAG),
    ("float", Kind.REAL),
    ("int", Kind.SIZE),
    (r"\bstr\b|callable", Kind.UNKNOWN),
)
_OPTIONAL_TENSORS = ("out", "weight", "bias", "residual", "mask")
_OWN_TENSORS = re.compile(
    r"Parameter\(|register_buffer\(|nn\.(?:Linear|Conv2d|Embedding|\w*Norm)\b"
)
_MOST_STATE = 3


def host_function(node: ast.FunctionDef, source: str) -> Interface:
    parameters = tuple(_parameters(node))
    return Interface(node.name, parameters, source, returns=_returns(node), takes_keywords=True)


def host_class(node: ast.ClassDef, module: Mapping[str, ast.stmt], source: str) -> Interface | None:
    """None unless it has a `forward`, its own or a base's."""
    bases = [module.get(ast.unparse(base)) for base in node.bases]
    bodies = [each.body for each in (*bases, node) if isinstance(each, ast.ClassDef)]
    methods = {x.name: x for body in bodies for x in body if isinstance(x, ast.FunctionDef)}
    if not (forward := methods.get("forward") or methods.get("__call__")):
        return None
    given = list(_parameters(forward))
    if any(ast.unparse(base).endswith("Function") for base in node.bases):
        # With `setup_context`, forward is given no context.
        own = tuple(given[0 if "setup_context" in methods else 1 :])
        return Interface(node.name, own, source, callee=f"{node.name}.apply", returns=True)
    setup = list(_parameters(methods["__init__"]))[1:] if "__init__" in methods else []
    # A constructor is given sizes and options, and only by name a tensor.
    setup = [replace(x, kind=Kind.SIZE) if _is_guessed_tensor(x) else x for x in setup]
    count = _MOST_STATE if _OWN_TENSORS.search(ast.unparse(node)) else 0
    state = [
        Parameter(name, Kind.BUFFER, "state", has_default=True)
        for name in ("own_weight", "own_bias", "own_other")[:count]
    ]
    parameters = (*given[1:], *(replace(x, place="setup") for x in setup), *state)
    return Interface(
        node.name, parameters, source, returns=True, takes_keywords=True, has_setup=True
    )


def _is_guessed_tensor(parameter: Parameter) -> bool:
    is_named = re.search("weight|bias|gamma|beta", parameter.name)
    return parameter.kind is Kind.BUFFER and not is_named


def _returns(node: ast.AST) -> bool:
    """Whether it returns a value. The functions within it do not count."""
    inside = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.FunctionDef))
    return any(_returns(x) or (isinstance(x, ast.Return) and x.value is not None) for x in inside)


def _ranks(node: ast.FunctionDef) -> dict[str, int]:
    """Those that it shows before anything else can happen, as in `m, k = a.shape`."""
    ranks: dict[str, int] = {}
    for statement in node.body:
        match statement:
            case ast.Assign(
                targets=[ast.Tuple(elts=dims)],
                value=ast.Attribute(value=ast.Name(id=name), attr="shape"),
            ) if not any(isinstance(each, ast.Starred) for each in dims):
                ranks[name] = len(dims)
            case ast.Assert() | ast.Expr():
                continue
            case _:
                break
    return ranks


def _parameters(node: ast.FunctionDef) -> Iterator[Parameter]:
    looked_into = {
        each.value.id
        for each in ast.walk(node)
        if isinstance(each, ast.Attribute) and isinstance(each.value, ast.Name)
    }
    for argument, default in with_defaults(node):
        yield Parameter(
            argument.arg,
            _kind(argument, default, argument.arg in looked_into),
            "keyword" if argument in node.args.kwonlyargs else "call",
            has_default=default is not None,
            rank=_ranks(node).get(argument.arg),
            shown=value if type(value := getattr(default, "value", None)) is int else None,
        )


def _kind(argument: ast.arg, default: ast.expr | None, has_attributes: bool) -> Kind:
    name, named = argument.arg, kind_named(argument.arg)
    written = ast.unparse(argument.annotation).lower() if argument.annotation else ""
    kind = next((kind for pattern, kind in _ANNOTATED if re.search(pattern, written)), None)
    if kind is Kind.BUFFER or named in (Kind.STREAM, Kind.DTYPE):
        return Kind.BUFFER if kind is Kind.BUFFER else Kind(named)
    is_none = isinstance(default, ast.Constant) and default.value is None
    if default is not None and not is_none:
        # It keeps its default, unless it is named as a scalar of the workload's.
        return Kind.FLAG if name == "bias" else Kind.UNKNOWN
    if kind is None and (has_attributes or name.lower() in ("a", "b", "c", "q", "v", "x", "y")):
        return Kind.BUFFER
    if is_none:
        is_tensor = kind is None and any(suggests(name, ours) for ours in _OPTIONAL_TENSORS)
        return Kind.BUFFER if is_tensor and named is None else Kind.UNKNOWN
    if kind is Kind.SIZE and named in (Kind.TILE, Kind.SETTING, Kind.STRIDE):
        return named
    if kind is None and re.fullmatch(r"[kK]|scale_[ab]|[ab]_scale", name):
        return Kind.BUFFER
    return kind or named or (Kind.REAL if re.search("scalar|value|factor", name) else Kind.BUFFER)
