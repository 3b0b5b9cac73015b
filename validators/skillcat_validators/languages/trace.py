"""Follows a kernel's parameters to the addresses, bounds and tiles that they end up in.

Each statement is read once, and a loop's twice. A call of a helper is followed into it.
"""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from skillcat_validators.languages import terms
from skillcat_validators.languages.terms import DATA, LANE, LOOP, NOTHING, OPAQUE, Sum, atom

Value = Sum | tuple["Value", ...]

_MOST_STEPS = 40_000
_DEPTH = 4
# `thread & 31` is `thread % 32`.
_LANE_MASKS = (3, 7, 15, 31, 63)
_BUILT_INS = {
    "blockIdx": terms.BLOCK,
    "gridDim": terms.BLOCKS,
    "threadIdx": terms.THREAD,
    "blockDim": terms.THREADS,
    "program_id": terms.BLOCK,
    "bid": terms.BLOCK,
    "num_programs": terms.BLOCKS,
    "num_blocks": terms.BLOCKS,
}


class Use(Enum):
    READ = auto()
    WRITE = auto()
    ACCUMULATE = auto()


_ACCESSES = (
    (Use.ACCUMULATE, re.compile(r"atomic", re.I)),
    (Use.WRITE, re.compile(r"store|scatter|^__st(?:cs|cg|wb|wt)$|memset", re.I)),
    (Use.READ, re.compile(r"load|gather|^__ld(?:g|cs|cg|ca|lu|cv)$", re.I)),
)


class Body(NamedTuple):
    parameters: Sequence[str]
    statements: Sequence[ast.stmt]


@dataclass
class Trace:
    accesses: list[tuple[Use, Sum]] = field(default_factory=list)
    # Each sum that varies from one block, thread, lane or turn of a loop to the next.
    indices: set[Sum] = field(default_factory=set)
    # Each index with a parameter that it is held below.
    limits: set[tuple[Sum, str]] = field(default_factory=set)
    # Parameters that give a tile its shape, that are tested, and that are mixed with loaded values.
    tiles: set[str] = field(default_factory=set)
    tested: set[str] = field(default_factory=set)
    in_data: set[str] = field(default_factory=set)
    # Those that are divided by something, or that an index is divided by.
    divided: set[str] = field(default_factory=set)
    # The number of dims with which an array is indexed.
    ranks: dict[str, int] = field(default_factory=dict)
    # The grid's axes whose bare index is taken apart into several.
    split: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)


def follow(
    body: Body,
    helpers: Mapping[str, Body],
    prelude: Sequence[ast.stmt],
    pointers: Collection[str] = (),
    *,
    arrays: bool = False,
) -> Trace:
    """`pointers` may be subscripted, as in C++. With `arrays`, loads take an array and an index."""
    reader = _Reader(helpers, set(pointers), arrays)
    try:
        reader.run(prelude, reader.constants)
        reader.run(body.statements, reader.constants | {x: atom(x) for x in body.parameters})
    except RecursionError:
        pass
    return reader.trace


def values_of(statements: Sequence[ast.stmt]) -> dict[str, float]:
    """The variables that these statements leave holding a plain number."""
    reader = _Reader({}, set(), False)
    try:
        reader.run(statements, reader.constants)
    except RecursionError:
        return {}
    numbers = {name: terms.number(_flat(value)) for name, value in reader.constants.items()}
    return {name: value for name, value in numbers.items() if value is not None}


def _flat(value: Value) -> Sum:
    return terms.union(map(_flat, value)) if isinstance(value, tuple) else value


def _parts(value: Value) -> list[Sum]:
    return [_flat(part) for part in value] if isinstance(value, tuple) else [value]


class _Reader:
    def __init__(self, helpers: Mapping[str, Body], pointers: set[str], arrays: bool) -> None:
        self.trace = Trace()
        self.constants: dict[str, Value] = {"warpSize": terms.constant(32)}
        self._helpers, self._pointers, self._arrays = helpers, pointers, arrays
        self._steps = self._depth = self._loops = 0

    def run(self, statements: Sequence[ast.stmt], names: dict[str, Value]) -> None:
        for statement in statements:
            self._statement(statement, names)

    def _statement(self, node: ast.stmt, names: dict[str, Value]) -> None:
        match node:
            case ast.Assign(targets=targets, value=value):
                found = self._value(value, names)
                for target in targets:
                    self._assign(target, found, names)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self._assign(target, self._value(value, names), names)
            case ast.AugAssign(target=target, op=op, value=value):
                if self._loops and isinstance(op, (ast.Add, ast.Sub)):
                    value = ast.BinOp(value, ast.Mult(), ast.Name(LOOP))
                self._assign(target, self._value(ast.BinOp(target, op, value), names), names)
            case ast.If(test=test, body=body, orelse=other):
                self._test(test, names)
                before = dict(names)
                self.run(body, names)
                self.run(other, before)
                for name, found in before.items():
                    if name in names and names[name] != found:
                        found = terms.union(map(_flat, (found, names[name])))
                    names[name] = found
            case ast.For() | ast.While():
                self._loop(node, names)
            case ast.Return(value=ast.expr() as value):
                names["return"] = self._value(value, names)
            case ast.Expr(value=value):
                self._value(value, names)
            case ast.With(body=body):
                self.run(body, names)

    def _loop(self, node: ast.For | ast.While, names: dict[str, Value]) -> None:
        if isinstance(node, ast.For):
            given = node.iter.args[:3] if isinstance(node.iter, ast.Call) else []
            values = [self._sum(each, names) for each in given]
            start, stop = values[:2] if len(values) > 1 else (NOTHING, terms.union(values))
            step = values[2] if len(values) > 2 else terms.constant(1)
            index = start | terms.product(step, atom(LOOP))
            self._bound(index, stop)
            self._assign(node.target, index, names)
        self._loops += 1
        for _ in range(2 if self._loops < 3 else 1):
            if isinstance(node, ast.While):
                self._value(node.test, names)
            self.run(node.body, names)
        self._loops -= 1

    def _assign(self, target: ast.expr, value: Value, names: dict[str, Value]) -> None:
        match target:
            case ast.Name(id=name):
                names[name] = value
                self._index(_flat(value))
            case ast.Tuple(elts=targets):
                fits = isinstance(value, tuple) and len(value) == len(targets)
                for index, each in enumerate(targets):
                    part = value[index] if fits and isinstance(value, tuple) else _flat(value)
                    self._assign(each, part, names)
            case ast.Attribute(value=inner) if isinstance(inner, ast.Subscript):
                self._assign(inner, value, names)
            case ast.Subscript(value=base, slice=index):
                self._element(Use.WRITE, self._sum(base, names), self._sum(index, names))
                self.trace.in_data |= terms.parameters(_flat(value))

    def _test(self, node: ast.expr, names: dict[str, Value]) -> None:
        self.trace.tested |= terms.parameters(self._sum(node, names))

    def _sum(self, node: ast.expr, names: dict[str, Value]) -> Sum:
        return _flat(self._value(node, names))

    def _value(self, node: ast.expr, names: dict[str, Value]) -> Value:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            return NOTHING
        match node:
            case ast.Constant(value=int(number) | float(number)) if abs(number) < 1e30:
                return terms.constant(number)
            case ast.Name(id=name):
                self.trace.used.add(name)
                return names.get(name, atom(LOOP if name == LOOP else OPAQUE))
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return tuple(self._value(item, names) for item in items)
            case ast.Attribute(value=ast.Name(id=name), attr="x" | "y" | "z" as axis) if (
                name in _BUILT_INS
            ):
                return self._index(atom(f"{_BUILT_INS[name]}{'xyz'.index(axis)}"))
            case ast.Attribute(value=inner):
                return atom(DATA if terms.has(self._sum(inner, names), DATA) else OPAQUE)
            case ast.Subscript():
                return self._subscript(node, names)
            case ast.BinOp(left=left, op=op, right=right):
                return self._arithmetic(self._sum(left, names), op, self._sum(right, names))
            case ast.UnaryOp(operand=operand):
                return self._value(operand, names)
            case ast.Compare(left=left, comparators=[right, *_]):
                sides = self._sum(left, names), self._sum(right, names)
                self._bound(*sides)
                self._bound(*reversed(sides))
            case ast.BoolOp(values=values):
                for each in values:
                    self._test(each, names)
            case ast.IfExp(test=test, body=body, orelse=other):
                self._test(test, names)
                return self._sum(body, names) | self._sum(other, names)
            case ast.Call():
                return self._call(node, names)
        return NOTHING

    def _subscript(self, node: ast.Subscript, names: dict[str, Value]) -> Value:
        base, index = self._value(node.value, names), self._sum(node.slice, names)
        place = terms.number(index)
        if isinstance(node.value, ast.Attribute) and node.value.attr == "shape":
            self._rank(self._sum(node.value.value, names), int(place or 0) + 1)
        if isinstance(base, tuple):
            return base[int(place or 0)] if place in range(len(base)) else _flat(base)
        if not self._pointers:
            return base
        self._element(Use.READ, base, index)
        return atom(DATA)

    def _element(self, use: Use, base: Sum, index: Sum) -> None:
        self._index(index)
        if terms.parameters(base) & self._pointers:
            self.trace.accesses.append((use, self._index(base | index)))

    def _index(self, value: Sum) -> Sum:
        if any(term.varies for term in value):
            self.trace.indices.add(value)
        return value

    def _bound(self, index: Sum, limit: Sum) -> None:
        fixed = terms.parameters(term for term in limit if not term.varies)
        if terms.has(index, DATA):
            self.trace.in_data |= fixed
        elif any(term.varies for term in index):
            self._index(index)
            self.trace.limits |= {(index, name) for name in fixed}

    def _rank(self, array: Sum, rank: int) -> None:
        for name in terms.parameters(array):
            self.trace.ranks[name] = max(rank, self.trace.ranks.get(name, 0))

    def _arithmetic(self, left: Sum, op: ast.operator, right: Sum) -> Sum:
        a, b = terms.number(left), terms.number(right)
        for data, other in ((left, right), (right, left)):
            if terms.has(data, DATA):
                self.trace.in_data |= terms.parameters(other)
        match op:
            case ast.Add() | ast.Sub() if a is not None and b is not None:
                return terms.constant(a + b if isinstance(op, ast.Add) else a - b)
            case ast.Mult():
                return terms.product(left, right)
            case ast.LShift() | ast.RShift() if b is not None and 0 <= b < 32:
                return terms.product(
                    left, terms.constant(2.0 ** (b if isinstance(op, ast.LShift) else -b))
                )
            case ast.BitAnd() if b in _LANE_MASKS and terms.has(left, terms.THREAD):
                return self._divide(left, right, whole=True)
            case ast.Div() | ast.FloorDiv() | ast.Mod():
                return self._divide(left, right, whole=isinstance(op, ast.Mod))
        return terms.union((left, right))

    def _divide(self, left: Sum, right: Sum, whole: bool) -> Sum:
        if terms.has(left | right, DATA):
            return atom(DATA)
        if (divisor := terms.number(right)) and not whole:
            return terms.product(left, terms.constant(1 / divisor))
        blocks = {x for term in left for x in term.atoms if x.startswith(terms.BLOCK)}
        if not any(term.varies for term in left):
            self.trace.divided |= terms.parameters(left) - terms.parameters(right)
            return atom(OPAQUE)
        self._index(left)
        self.trace.divided |= terms.parameters(right)
        if terms.has(left, terms.THREAD, LANE):
            # The place of an element, and no longer that of a block.
            return atom(f"{LANE}{OPAQUE}")
        self.trace.split |= blocks
        return terms.union(map(atom, blocks or [LOOP]))

    def _call(self, node: ast.Call, names: dict[str, Value]) -> Value:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        args = [self._value(each, names) for each in node.args]
        named = {each.arg or "": self._value(each.value, names) for each in node.keywords}
        if isinstance(node.func, ast.Attribute):
            owner = self._value(node.func.value, names)
            # A library is a name that the kernel never binds.
            args = args if owner == atom(OPAQUE) else [owner, *args]
        elif (helper := self._helpers.get(name)) and self._depth < _DEPTH:
            return self._inline(helper, args, named)

        def argument(place: int, *keys: str) -> Value:
            given = (named[key] for key in keys if key in named)
            return next(given, args[place] if place < len(args) else NOTHING)

        everything = terms.union(map(_flat, (*args, *named.values())))
        if name in _BUILT_INS:
            return self._index(atom(f"{_BUILT_INS[name]}{int(terms.number(everything) or 0)}"))
        if name == "arange":
            return self._lanes(everything)
        if name in ("zeros", "full", "ones"):
            self._lanes(_flat(argument(0, "shape")))
            self.trace.in_data |= terms.parameters(_flat(argument(1, "value", "fill_value")))
            return atom(DATA)
        if name in ("cdiv", "ceil_div", "ceildiv") and len(args) == 2:
            return self._divide(_flat(args[0]), _flat(args[1]), whole=False)
        if name in ("make_block_ptr", "make_tensor_descriptor"):
            offsets = _parts(argument(3, "offsets")) if "ptr" in name else []
            tiles = _parts(argument(4 if "ptr" in name else 3, "block_shape"))
            shape, strides = _parts(argument(1, "shape")), _parts(argument(2, "strides"))
            return _flat(argument(0, "base")) | self._window(shape, strides, offsets, tiles)
        if name == "advance":
            self._index(terms.product(_flat(argument(1, "offsets")), atom(LOOP)))
            return argument(0, "base")
        if use := next((use for use, pattern in _ACCESSES if pattern.search(name)), None):
            self._access(use, name, argument(0, "pointer", "array"), args, named)
            return atom(DATA)
        if name in ("min", "minimum") and len(args) == 2:
            self._bound(_flat(args[0]), _flat(args[1]))
            self._bound(_flat(args[1]), _flat(args[0]))
        if name in ("multiple_of", "max_contiguous"):
            return argument(0)
        if terms.has(everything, DATA) and not terms.parameters(everything) & self._pointers:
            self.trace.in_data |= terms.parameters(everything)
            return atom(DATA)
        return frozenset(term for term in everything if term.atoms != (OPAQUE,)) or everything

    def _inline(self, helper: Body, args: list[Value], named: dict[str, Value]) -> Value:
        names = self.constants | dict(zip(helper.parameters, args, strict=False)) | named
        self._depth += 1
        self.run(helper.statements, names)
        self._depth -= 1
        return names.get("return", NOTHING)

    def _lanes(self, extent: Sum) -> Sum:
        names = terms.parameters(term for term in extent if not term.varies)
        self.trace.tiles |= names
        return terms.union(atom(LANE + name) for name in names or [""])

    def _window(
        self, shape: list[Sum], strides: list[Sum], offsets: list[Sum], tiles: list[Sum]
    ) -> Sum:
        """What a tile of an array adds to its base."""
        steps = []
        for axis, (size, stride, tile) in enumerate(zip(shape, strides, tiles, strict=False)):
            index = self._lanes(tile) | (offsets[axis] if axis < len(offsets) else NOTHING)
            self._bound(index, size - tile)
            steps.append(terms.product(index, stride))
        return terms.union(steps)

    def _access(
        self, use: Use, name: str, target: Value, args: list[Value], named: dict[str, Value]
    ) -> None:
        address = _flat(target)
        if self._pointers:
            # Whichever argument is one of the kernel's pointers, as in `load_matrix_sync(tile, p)`.
            for each in args:
                self._element(use, _flat(each), NOTHING)
            return
        index = named.get("index") or named.get("indices") or next(iter(args[1:]), NOTHING)
        if self._arrays:
            self._rank(address, len(_parts(index)))
            shape = named.get("shape") or next(iter(args[2:]), NOTHING)
            tiles = _parts(shape) if name == "load" else []
            for place, tile in zip(_parts(index), tiles, strict=False):
                self._index(terms.product(place, tile) | self._lanes(tile))
        self._index(_flat(index))
        self.trace.accesses.append((use, self._index(address)))
