"""The kernels and host functions of CUDA C++, and what each takes."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from skillcat_validators.binding.buffers import GENERIC
from skillcat_validators.binding.candidates import candidates
from skillcat_validators.binding.interface import Interface, Kind, Parameter, Threads
from skillcat_validators.binding.launch_lines import cuda_launch
from skillcat_validators.binding.roles import grid_axes, with_roles
from skillcat_validators.binding.shown_grids import cuda_grid
from skillcat_validators.binding.stated_room import stated_room
from skillcat_validators.binding.subject import Subject
from skillcat_validators.binding.vocabulary import is_whole_width, kind_named
from skillcat_validators.discovery.assembly import isolated
from skillcat_validators.languages import cuda, cuda_syntax, terms
from skillcat_validators.languages.cuda import Function
from skillcat_validators.languages.cuda_outline import definitions
from skillcat_validators.languages.terms import BLOCK, BLOCKS, LOOP, THREAD, THREADS
from skillcat_validators.languages.trace import Body, Trace, Use, follow, values_of
from skillcat_validators.model.example import Example

_ELEMENTS = {
    "float32": "float",
    "float16": "(?:__)?half|(?:at|c10)::Half|cutlass::half_t",
    "bfloat16": "(?:__)?nv_bfloat16|(?:at|c10)::BFloat16|cutlass::bfloat16_t",
    "float8_e4m3fn": "__nv_fp8_e4m3",
    "int64": "(?:std::)?u?int64_t|long(?: long)?",
    "int32": "u?int|unsigned(?: int)?|(?:std::)?u?int32_t",
    "int8": "int8_t|signed char",
    "uint8": "(?:std::)?uint8_t|unsigned char",
    "bool": "bool",
}
_LAUNCH = re.compile(r"<<<|cudaLaunch\w*Kernel|\b(?:cub|thrust)::")
_UNFILLED = re.compile(r"__constant__\s+(\w+)\s+(\w+)\s*(?:\[[^\]]*\]\s*)+;")
_WHOLE = re.compile(r"(?:(?:std::)?(?:unsigned|signed|long|short|int|size_t|u?int\d+_t|uint) ?)+")


def subjects(example: Example) -> Iterator[Subject]:
    functions = list(cuda.functions(example.snippet.code))
    kernels = {each.name for each in functions if each.space == "global"}
    for function in {each.name: each for each in functions}.values():
        reached = _reached(function, functions)
        names = frozenset(each.name for each in reached[1:])
        launches = "cutlass" in example.snippet.code or any(_LAUNCH.search(x.body) for x in reached)
        is_host = function.space == "host" and (launches or bool(names & kernels))
        if function.space == "global" or (is_host and function.name != "main"):
            found = partial(_candidates, example, function)
            alone = partial(_alone, function)
            yield Subject(function.name, found, names, is_host, is_host, alone=alone)


def tensor_function(function: Function, name: str, source: str) -> Interface:
    """A host function of a PyTorch extension."""
    parameters = tuple(_parameter(each, ()) for each in function.parameters)
    named = [
        replace(x, kind=kind_named(x.name) or x.kind) if x.kind is Kind.SIZE else x
        for x in parameters
    ]
    types = set(re.findall(r"data_ptr<([\w:]+)>", source))
    dtypes = frozenset(_element(each)[0] or "" for each in types)
    returns = bool(re.search(r"\breturn\b *[^; ]", function.body))
    known = frozenset() if "" in dtypes else dtypes
    return Interface(name, tuple(named), source, returns=returns, dtypes=known)


def _alone(function: Function, example: Example) -> Example:
    return replace(example, snippet=isolated(example.snippet, function.name))


def _candidates(example: Example, function: Function) -> Iterator[Example]:
    alone = _alone(function, example)
    code = f"{alone.snippet.borrowed}\n{alone.snippet.code}"
    reached = _reached(function, list(cuda.functions(code)))
    source = "\n".join(each.body for each in reached)
    function = _without_aliases(
        function, f"{cuda.without_comments(example.snippet.headers)}\n{code}"
    )
    if any("Tensor" in each.type for each in function.parameters):
        return candidates(alone, tensor_function(function, function.name, source))

    block, template = _as_launched(example, code, function)
    types = [each.name for each in template if each.kind is Kind.DTYPE]
    parameters = [*template, *(_parameter(each, types) for each in function.parameters)]
    parameters += _symbols(code, source) if function.space == "global" else ()
    if any(each.kind is Kind.UNKNOWN for each in parameters):
        return iter(())
    prelude = cuda_syntax.constants(code)
    sizes = [each.name for each in parameters if each.kind is Kind.SIZE and each.place == "call"]
    constants = values_of(prelude)
    rooms = stated_room(example.snippet.code, function, sizes, constants)
    parameters = [replace(each, room=rooms.get(each.name)) for each in parameters]
    kernels = (each for each in reached[1:] if each.space == "global" and each.is_template)
    launched = (x for each in kernels for x in _as_launched(example, code, each)[1])
    numbers = {x.name: x.shown for x in launched if x.shown} | constants
    fixed = [
        Parameter(name, Kind.SIZE, "constant", shown=int(value))
        for name, value in numbers.items()
        if is_whole_width(name) and value == int(value) > 1 and re.search(rf"\b{name}\b", source)
    ]
    # Such a constant may as well be a tile's size, so the two readings take turns.
    readings = [parameters + fixed] * bool(fixed) + [parameters]

    def read_with(parameters: Sequence[Parameter]) -> Interface:
        trace = follow(
            _body(function)._replace(parameters=[each.name for each in parameters]),
            {each.name.rpartition("::")[2]: _body(each) for each in reached[1:]},
            prelude,
            [each.name for each in parameters if each.kind is Kind.BUFFER] or [""],
        )
        found = with_roles(parameters, trace)
        # A library's kernels are named in its types, and not in the function.
        library = code if "cutlass" in code or "cute::" in code else ""
        interface = Interface(function.name, found, source + library)
        if function.space != "global":
            return interface
        threads = _threads(function, source, trace, found, constants)
        shown = replace(threads, shown=tuple(map(str, block)))
        names = [each.name for each in function.parameters]
        sizes = [each.name for each in found if each.kind is Kind.SIZE]
        grid = cuda_grid(example.snippet, function.name, names, sizes) if block else ()
        return replace(interface, axes=grid_axes(found, trace), threads=shown, shown_grid=grid)

    turns = itertools.zip_longest(*(candidates(alone, read_with(each)) for each in readings))
    return (call for turn in turns for call in turn if call)


def _as_launched(
    example: Example, code: str, function: Function
) -> tuple[tuple[int, ...], list[Parameter]]:
    """Its block and its template's parameters, with the numbers of its first launch line."""
    block, arguments = cuda_launch(example.snippet, function.name)
    pairs = zip(
        _template(code, function), itertools.chain(arguments, itertools.repeat(None)), strict=False
    )
    return block, [replace(parameter, shown=shown) for parameter, shown in pairs]


def _symbols(code: str, source: str) -> Iterator[Parameter]:
    """The `__constant__` arrays that a kernel reads, and that the host has to fill."""
    for written, name in _UNFILLED.findall(cuda.without_comments(code)):
        if re.search(rf"\b{name}\[", source):
            yield Parameter(name, Kind.BUFFER, "symbol", dtype=_element(written)[0] or "bytes")


def _without_aliases(function: Function, code: str) -> Function:
    named = re.findall(r"\busing (\w+) *= *([\w: ]+);", code)
    named += [(new, old) for old, new in re.findall(r"\btypedef ([\w: ]+?) (\w+);", code)]
    aliases: dict[str, str] = {new: old.strip() for new, old in named}

    def resolved(name: str) -> str:
        return aliases.get(first := aliases.get(name, name), first)

    parameters = tuple(each._replace(type=resolved(each.type)) for each in function.parameters)
    return function._replace(parameters=parameters)


def _reached(function: Function, functions: Sequence[Function]) -> list[Function]:
    reached = [function]
    for each in reached:
        words = set(re.findall(r"\w+", each.body))
        known = {x.name for x in reached}
        reached += [
            x for x in functions if x.name.rpartition("::")[2] in words and x.name not in known
        ]
    return reached


def _body(function: Function) -> Body:
    return Body([each.name for each in function.parameters], cuda_syntax.statements(function.body))


def _template(code: str, function: Function) -> Iterator[Parameter]:
    heads = (each.specifiers for each in definitions(code) if each.name == function.name)
    written = re.search(r"template < (.*?) >", next(heads, ""))
    for text in written[1].split(",") if written else ():
        declared, _, default = (part.split() for part in text.partition("="))
        if len(declared) > 1:
            kinds = {"typename": Kind.DTYPE, "class": Kind.DTYPE, "bool": Kind.FLAG}
            kind = kinds.get(declared[0], Kind.SIZE)
            shown = int(default[0]) if len(default) == 1 and default[0].isdecimal() else None
            yield Parameter(declared[-1], kind, "template", shown=shown)


def _element(written: str) -> tuple[str | None, int]:
    for dtype, pattern in _ELEMENTS.items():
        if found := re.fullmatch(rf"(?:{pattern})([24]?)", written):
            return dtype, int(found[1] or 1)
    return None, 1


def _parameter(written: cuda.Parameter, types: Sequence[str]) -> Parameter:
    name, kind = written.name, written.type.rstrip("&")
    if "Tensor" in kind and "Accessor" not in kind:
        return Parameter(name, Kind.BUFFER)
    dtype, width = (GENERIC, 1) if kind in types else _element(kind)
    if written.pointers:
        is_flat, dtype = written.pointers == 1, dtype or "bytes"
        return Parameter(name, Kind.BUFFER if is_flat else Kind.UNKNOWN, dtype=dtype, width=width)
    if _WHOLE.fullmatch(kind):
        return Parameter(name, Kind.SIZE)
    if kind == "double" or dtype in (GENERIC, "float32", "float16", "bfloat16"):
        return Parameter(name, Kind.REAL)
    return Parameter(name, {"bool": Kind.FLAG, "cudaStream_t": Kind.STREAM}.get(kind, Kind.UNKNOWN))


def _threads(
    function: Function,
    source: str,
    trace: Trace,
    parameters: Sequence[Parameter],
    constants: dict[str, float],
) -> Threads:
    axes = max((1 + "xyz".index(x) for x in re.findall(r"threadIdx\.([xyz])", source)), default=1)
    tiles = {x.name for x in parameters if x.place == "template"}
    widths = [list(dict.fromkeys(_widths(axis, trace, tiles))) for axis in range(axes)]
    has_step = bool(widths[0])
    if axes == 1:
        named = (x for x in tiles if re.search("block|thread", x, re.I))
        sizes = re.findall(r"__shared__ [\w ]+\[ *(\w+) *\] *;", source)
        numbers = [
            function.most_threads,
            *(int(x) if x.isdecimal() else constants.get(x) for x in sizes),
        ]
        numbers += [x for name, x in constants.items() if re.search("THREADS|BLOCK_?SIZE", name)]
        widths[0] += [f"{{{name}}}" for name in named]
        widths[0] += [str(int(x)) for x in numbers if x in (64, 128, 256, 512, 1024)]
    # Any axis that nothing fixes is as wide as is usual.
    free = [each or ["16"] for each in widths] if any(widths) else [[]]
    written = [address for use, address in trace.accesses if use is not Use.ACCUMULATE]
    threaded = [x for x in written if terms.has(x, THREAD)]
    moves = any(term.has(LOOP, THREADS) for address in threaded for term in address)
    is_dynamic = bool(re.search(r"extern\s+__shared__", source))
    # Where each thread keeps a whole dim in shared memory, ours may only suffice for one warp.
    grows = any(x.has(THREAD) and x.parameters for index in trace.indices for x in index)
    return Threads(
        axes,
        suggested=tuple(dict.fromkeys(itertools.product(*free)))[:4],
        cover_a_dim=axes == 1 and bool(threaded) and not (moves or has_step),
        has_dynamic_shared=is_dynamic,
        cooperates="__syncthreads" in source and not (is_dynamic and grows),
    )


def _widths(axis: int, trace: Trace, tiles: set[str]) -> Iterator[str]:
    """A thread's index that is added to a step of a loop, or of the grid, fills that step."""
    for kind in (LOOP, BLOCK):
        for index in sorted(trace.indices, key=sorted):
            own = [term.factor for term in index if term.atoms == (f"{THREAD}{axis}",)]
            for term in sorted(index) if own and own[0] else ():
                rest = [x for x in term.atoms if not x.startswith((kind, BLOCKS))]
                count = term.factor / own[0]
                is_block = count == int(count) and (rest or 4 <= count <= 1024)
                if term.has(kind) and tiles.issuperset(rest) and is_block:
                    factors = [f"{{{x}}}" for x in rest] + [str(int(count))] * (count != 1)
                    yield " * ".join(factors)
