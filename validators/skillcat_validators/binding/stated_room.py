"""The size that the comments on a C++ function state for one of its workspaces.

To read too small a size would blame right code, so whatever is not plain is left unread.
"""

import ast
import re
from collections.abc import Collection, Iterator, Mapping

from skillcat_validators.languages import cuda_items, python
from skillcat_validators.languages.cuda import Function

_BYTES = {
    1: r"(?:(?:un)?signed )?char|u?int8_t|bool|void",
    2: r"(?:unsigned )?short|u?int16_t|(?:__)?half|(?:__)?nv_bfloat16",
    4: r"float|unsigned|(?:unsigned )?int|u?int32_t",
    8: r"double|(?:unsigned )?long(?: long)?|u?int64_t|size_t|float2|int2",
}
_MOST_READ = 2000
_NEED = re.compile(r"(?:\b(?:needs?|requires?|holds?|have|least|room for|size|length)|[:=[]) ?$")
_UNIT = re.compile(
    r" *(?:(bytes)|values|elements|entries|items|words|slots|zeros|floats|ints|counters|\]|$)"
)
_FURTHER = re.compile(r"\+|\b(?:plus|per|each|every|and|or|times|more|extra|round\w*)\b")
# In what follows a size, these may raise it.
_AMENDS = re.compile(r"(?i)\d|\b(?:add|more|extra|plus|min|least|fewer|pad|round|also)")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_CEILINGS = ("cdiv", "ceil_div", "ceildiv")


def stated_room(
    code: str, function: Function, sizes: Collection[str], constants: Mapping[str, float]
) -> dict[str, str]:
    """By pointer, an expression for its bytes, with the function's sizes in braces."""
    known = {name: str(int(x)) for name, x in constants.items() if x == int(x) and x > 0}
    known |= {name: f"{{{name}}}" for name in sizes}
    pointers = {x.name: x.type for x in function.parameters if x.pointers}
    found: dict[str, str | None] = {}
    last = ""
    for sentence in _sentences(code, function.name):
        named = pointers.keys() & re.findall(r"\w+", sentence)
        last = min(named) if len(named) == 1 else "" if named else last
        if last in found and _AMENDS.search(sentence):
            found[last] = None
        elif len(named) == 1 and last not in found:
            said = re.split(rf"\b{last}\b", sentence, maxsplit=1)[1]
            if room := _room(said, known, _width(pointers[last])):
                found[last] = room
    return {name: room for name, room in found.items() if room}


def _sentences(code: str, function: str) -> Iterator[str]:
    """Those of the comments above its head and within it."""
    bare, name = cuda_items.masked(code), re.escape(function.rpartition("::")[2])
    if not (head := re.search(rf"\b{name}\s*+\([^;{{}}]{{0,{_MOST_READ}}}+\{{", bare)):
        return
    start = max(bare.rfind(mark, 0, head.start()) for mark in ";}") + 1
    text = ""
    for comment in cuda_items.comments(code[start : head.end()]):
        # One that follows a parameter speaks of it.
        line = bare[start : start + comment.start()].rpartition("\n")[2]
        own = re.findall(r"(\w+)[,)\s]*+$", line[-200:])
        text += "".join(f". {each}: " for each in own) + f"\n{comment[0]}\n"
    text = re.sub(r"(?m)^[ \t]*+(?://+|/\*+|\*(?!/))|\*/|`", "", text[-_MOST_READ:])
    for sentence in re.split(r"[.;](?:\s|$)|@param|\n\s*+(?=\w+ ?:)", text):
        yield " ".join(sentence.split())


def _room(said: str, known: Mapping[str, str], width: int | None) -> str | None:
    said = re.sub(r"sizeof ?\(([\w ]+)\)", lambda x: f"sizeof({_width(x[1])})", said)
    word = "|".join(map(re.escape, (*known, *_CEILINGS, "ceil", "sizeof")))
    found = re.search(rf"(?:[( ]*+\b(?:\d+|{word})\b[-+*/,) ]*+)++", said)
    if not (found and _NEED.search(said[: found.start()].removesuffix(" of"))):
        return None
    unit = _UNIT.match(said, found.end())
    tree = python.parse(found[0].strip(", "))
    if not (unit and tree) or _FURTHER.search(said[: found.start()] + said[unit.end() :]):
        return None
    if _AMENDS.search(said[unit.end() :]):
        return None
    each = 1 if unit[1] or "sizeof" in found[0] else width
    match tree.body:
        case [ast.Expr(value=value)] if each:
            try:
                # A quotient to which nothing is added is loose talk for one that is rounded up.
                count = _text(value, known, rounds_up=not _adds_a_number(value))
            except KeyError:
                return None
            return f"{each} * {count}"
    return None


def _adds_a_number(node: ast.expr) -> bool:
    sums = (x for x in ast.walk(node) if isinstance(x, ast.BinOp) and isinstance(x.op, ast.Add))
    return any(
        not isinstance(x.left, ast.BinOp) or not isinstance(x.right, ast.BinOp) for x in sums
    )


def _text(node: ast.expr, known: Mapping[str, str], rounds_up: bool) -> str:
    """Raises KeyError for what is no plain arithmetic."""
    match node:
        case ast.Constant(value=int(number)) if number:
            return str(number)
        case ast.Name(id=name):
            return known[name]
        case ast.Call(func=ast.Name(id="ceil" | "sizeof"), args=[inner]):
            return _text(inner, known, rounds_up=True)
        case ast.Call(func=ast.Name(id=name), args=[left, right]) if name in _CEILINGS:
            return _text(ast.BinOp(left, ast.Div(), right), known, rounds_up=True)
        case ast.BinOp(left=left, op=op, right=right):
            first, second = (_text(x, known, rounds_up) for x in (left, right))
            if isinstance(op, ast.Div):
                return f"cdiv({first}, {second})" if rounds_up else f"({first} // {second})"
            return f"({first} {_SIGNS[type(op)]} {second})"
    raise KeyError


def _width(written: str) -> int | None:
    return next((size for size, names in _BYTES.items() if re.fullmatch(names, written)), None)
