"""What a TileLang function takes: it is a kernel itself, or makes one from sizes."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillcat_kernels.dtypes import DTYPES
from skillcat_validators.binding.buffers import GENERIC
from skillcat_validators.binding.interface import Interface, Kind, Parameter
from skillcat_validators.binding.python_kernels import parameters_of, with_defaults
from skillcat_validators.binding.vocabulary import kind_named
from skillcat_validators.languages import python
from skillcat_validators.languages.tilelang import Declared, returned_tensors, taken_tensors
from skillcat_validators.languages.trace import Use
from skillcat_validators.model.example import Example

# What `T.Kernel` has unless it is told otherwise.
_USUAL_THREADS = 128


def interface_of(example: Example, node: ast.FunctionDef, source: str) -> Interface | None:
    """None unless the shapes of the kernel's tensors are declared."""
    inner = (x for x in node.body if isinstance(x, ast.FunctionDef) and taken_tensors(x))
    if kernel := next(inner, None):
        return _factory(example, node, kernel, source)
    return _called_with_tensors(example, node, source) if taken_tensors(node) else None


def _factory(
    example: Example, node: ast.FunctionDef, kernel: ast.FunctionDef, source: str
) -> Interface:
    tensors, returned = taken_tensors(kernel), _returned(node, len(kernel.args.args))

    def given(place: int, argument: ast.arg) -> Parameter:
        if (name := argument.arg) in tensors:
            found = _buffer(name, tensors[name], node, {})
            return replace(found, place="returned" if place in returned else "call")
        is_real = "float" in ast.unparse(argument.annotation or ast.Constant(""))
        return Parameter(name, Kind.REAL if is_real else Kind.SIZE)

    own = [given(*each) for each in enumerate(kernel.args.args)]
    setup = (replace(x, place="setup") for x in _settings(example, node, own, tensors))
    return Interface(node.name, (*setup, *own), source, has_setup=True)


def _called_with_tensors(example: Example, node: ast.FunctionDef, source: str) -> Interface:
    taken, made = taken_tensors(node), returned_tensors(node)
    # Its optional parameters keep their defaults, so a dtype's default is that of its tensors.
    defaults = {x.arg: default for x, default in with_defaults(node) if default}
    buffers = {name: _buffer(name, each, node, defaults) for name, each in (taken | made).items()}
    settings = _settings(example, node, [*buffers.values()], taken | made)
    own = [buffers.get(each.name, each) for each in settings]
    own += [replace(buffers[name], place="returned") for name in made if name not in taken]
    return Interface(node.name, tuple(own), source, takes_keywords=True)


def _settings(
    example: Example,
    node: ast.FunctionDef,
    buffers: Sequence[Parameter],
    tensors: dict[str, Declared],
) -> Iterator[Parameter]:
    """The function's own parameters, by what the tensors' declarations make of them."""
    sizes = {name for each in buffers for name in re.findall(r"\w+", " ".join(each.shape or ()))}
    types = {ast.unparse(each.dtype) for each in tensors.values() if each.dtype}
    text = ast.unparse(node)
    pairs = re.findall(r"alloc_\w+\([(\[](\w+), (\w+)[)\]]", text) if "gemm" not in text else []
    # A block that holds whole rows has room for few of them.
    of_rows = {tile for tile, width in pairs if width in sizes}
    in_grid = re.findall(r"\w+", " ".join(re.findall(r"T\.Kernel\(.*", text)))
    for each in parameters_of(example, node):
        if each.name in sizes or each.name in types:
            yield replace(each, kind=Kind.SIZE if each.name in sizes else Kind.DTYPE)
        else:
            is_number = each.shown or each.name in in_grid
            other = Kind.SETTING if is_number and not each.has_default else Kind.UNKNOWN
            shown = each.shown or (1 if each.name in of_rows else _threads(each.name, text))
            yield replace(each, kind=kind_named(each.name) or other, shown=shown)


def _threads(name: str, text: str) -> int | None:
    """The size of a tile that has a thread for each of its places."""
    if re.search(rf"threads=\((?:\w+, )?{name}\b", text):
        return 32
    is_only_tile = re.search(rf"T\.Kernel\(T\.ceildiv\(\w+, {name}\)\)", text)
    return _USUAL_THREADS if is_only_tile else None


def _returned(node: ast.FunctionDef, count: int) -> set[int]:
    for call in (each for each in node.decorator_list if isinstance(each, ast.Call)):
        for value in (*call.args[:1], *(x.value for x in call.keywords if x.arg == "out_idx")):
            return {int(x) % count for x in re.findall(r"-?\d+", ast.unparse(value))}
    return set()


def _buffer(
    name: str, tensor: Declared, node: ast.FunctionDef, known: dict[str, ast.expr]
) -> Parameter:
    aliases = known | {
        each.targets[0].id: each.value
        for each in node.body
        if isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Name)
    }
    parts = (tensor.shape, tensor.dtype or ast.Constant("float32"))
    shape, element = (aliases.get(ast.unparse(each), each) for each in parts)
    dims = tuple(map(ast.unparse, getattr(shape, "elts", [shape])))
    written = ast.unparse(element).strip("'").rpartition(".")[2]
    written = {"float": "float32", "half": "float16", "int": "int32"}.get(written, written)
    is_wide = written in python.parameter_names(node) and "acc" in written
    dtype = written if written in DTYPES else "float32" if is_wide else GENERIC
    stored = (ast.unparse(getattr(x, "value", x)) for x in _destinations(node))
    uses = {Use.WRITE} if name in stored else {Use.READ}
    if re.search(rf"atomic_\w+\({name}\b|\b{name}\[.*\] \+=", ast.unparse(node)):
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
