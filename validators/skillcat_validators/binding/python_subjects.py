"""The definitions in Python source that launch a kernel or are one."""

import ast
import copy
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from skillcat_kernels.dtypes import DTYPES
from skillcat_validators.backends.inline import Inline
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.binding import python_hosts, python_kernels, tilelang_kernels
from skillcat_validators.binding.candidates import candidates
from skillcat_validators.binding.cuda_subjects import tensor_function
from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.launch_lines import python_calls
from skillcat_validators.binding.subject import Subject
from skillcat_validators.languages import python
from skillcat_validators.model.example import Example

_HARNESS = re.compile(r"(?:^|_)(?:test|bench|benchmark|main|verify|check|demo|profile)(?:$|_)")
_Module = Mapping[str, ast.stmt]


def subjects(example: Example, backend: PythonBackend) -> Iterator[Subject]:
    snippet = example.snippet
    if not (tree := python.parse(snippet.code)):
        return
    lent = python.parse(snippet.borrowed) or ast.Module([], [])
    own, module = _by_name(tree), _by_name(lent) | _by_name(tree)
    kernels = backend.kernel_names(tree) | backend.kernel_names(lent)
    if example.kind == "module":
        kernels |= {x for x, node in own.items() if _imports_own(node, example)}
    reach = {name: _reached(name, module) for name in module}
    # A backward pass says nothing of which operation the forward pass computes.
    forward = {name: _without_backward(node) for name, node in module.items()}
    in_kernels = {x for name in kernels & reach.keys() for x in reach[name][1:]}
    hosts = []
    for name, node in own.items():
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and kernels.intersection(reach[name]):
            is_host = name not in kernels or isinstance(backend, Inline)
            if not (_HARNESS.search(name) if is_host else name in in_kernels):
                hosts += [name] * is_host
                found = partial(
                    _candidates, example, node, forward, _reached(name, forward), is_host
                )
                wraps, activation = frozenset(reach[name][1:]), _default_activation(node)
                yield Subject(name, found, wraps, is_host, is_host, activation)
    if isinstance(backend, Inline) and not hosts:
        for name, function in backend.exported(snippet).items():
            interface = tensor_function(function, name, snippet.code)
            yield Subject(name, partial(candidates, example, interface), is_host=True)


def _candidates(
    example: Example,
    node: ast.FunctionDef | ast.ClassDef,
    module: _Module,
    reached: list[str],
    is_host: bool,
) -> Iterator[Example]:
    source = "\n".join(_without_docstrings(module[name]) for name in reached)
    interface: Interface | None
    if isinstance(node, ast.ClassDef):
        interface = python_hosts.host_class(node, module, source)
    elif is_host:
        interface = python_hosts.host_function(node, source)
    elif example.backend == "tilelang":
        interface = tilelang_kernels.interface_of(example, node, source)
        interface = interface or python_hosts.host_function(node, source)
    else:
        interface = python_kernels.bare_kernel(example, node, module, source)
    if interface and is_host:
        interface = replace(interface, dtypes=_fixed_dtypes(example, module, reached, source))
        kernels = [x for x in reached[1:] if getattr(module[x], "decorator_list", None)]
        interface = replace(interface, kernel="".join(kernels[:1]))
        if example.backend in ("triton", "cutile"):
            interface = _as_its_kernels_take_them(example, node, module, reached, interface)
    return candidates(example, interface) if interface else iter(())


def _default_activation(node: ast.stmt) -> str:
    functions = (x for x in (node, *getattr(node, "body", ())) if isinstance(x, ast.FunctionDef))
    for argument, default in (x for each in functions for x in python_kernels.with_defaults(each)):
        match argument.arg.lower(), default:
            case "activation" | "act", ast.Constant(value=str(named)):
                return named
    return ""


def _as_its_kernels_take_them(
    example: Example, host: ast.stmt, module: _Module, reached: list[str], interface: Interface
) -> Interface:
    """A parameter that goes straight to a kernel is what the kernel uses it as."""
    taken: dict[str, Parameter] = {}
    for node in (module[name] for name in reached[1:]):
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            theirs = {
                x.name: x for x in python_kernels.bare_kernel(example, node, module, "").parameters
            }
            for call in python_calls(ast.Module([host], []), node.name, list(theirs)):
                taken |= {ast.unparse(call[name]): theirs[name] for name in call.keys() & theirs}
    attributes = {ast.unparse(x.value) for x in ast.walk(host) if isinstance(x, ast.Attribute)}

    def corrected(own: Parameter) -> Parameter:
        kernels = taken.get(own.name)
        if kernels is None or own.has_default or own.name in attributes:
            return own
        is_known = kernels.kind in (Kind.BUFFER, Kind.REAL, Kind.SIZE, Kind.TILE, Kind.FLAG)
        return replace(own, kind=kernels.kind) if is_known else own

    return replace(interface, parameters=tuple(map(corrected, interface.parameters)))


def _fixed_dtypes(
    example: Example, module: _Module, reached: list[str], source: str
) -> frozenset[str]:
    """Those that the kernels behind a host function are written for, if none takes any."""
    pointers = re.findall(r"data_ptr<([\w:]+)>", source)
    found: set[str | None] = {"float32" if each == "float" else None for each in pointers}
    for node in (module[name] for name in reached if example.backend == "tilelang"):
        if isinstance(node, ast.FunctionDef) and (
            made := tilelang_kernels.interface_of(example, node, "")
        ):
            found |= {each.dtype for each in made.of_kind(Kind.BUFFER)}
    return frozenset(map(str, found)) if found <= DTYPES.keys() else frozenset()


def _by_name(tree: ast.Module) -> dict[str, ast.stmt]:
    found: dict[str, ast.stmt] = {}
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                found[name] = node
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                found[name] = node
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                found |= {alias.asname or alias.name: node for alias in aliases}
    return found


def _imports_own(node: ast.stmt, example: Example) -> bool:
    """Whether it imports from the skill, and not from a package."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return False
    return str(getattr(node, "module", node.names[0].name)).split(".")[0] not in example.imports


def _reached(name: str, module: _Module) -> list[str]:
    reached = [name]
    for each in reached:
        used = (node.id for node in ast.walk(module[each]) if isinstance(node, ast.Name))
        reached += [x for x in dict.fromkeys(used) if x in module and x not in reached]
    return reached


def _without_backward(node: ast.stmt) -> ast.stmt:
    if not isinstance(node, ast.ClassDef):
        return node
    kept = copy.copy(node)
    kept.body = [each for each in node.body if getattr(each, "name", "") != "backward"]
    return kept


def _without_docstrings(node: ast.stmt) -> str:
    return re.sub(r'^ *""".*?"""$', "", ast.unparse(node), flags=re.MULTILINE | re.DOTALL)
