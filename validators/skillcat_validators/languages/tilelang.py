"""The tensors that a TileLang function declares, in its signature or in its body."""

import ast
import re
from typing import NamedTuple


class Declared(NamedTuple):
    shape: ast.expr
    dtype: ast.expr | None


def declared(written: ast.expr | None) -> Declared | None:
    """From `T.Tensor(shape, dtype)`, `T.Tensor[shape, dtype]` or `T.empty(shape, dtype)`."""
    match written:
        case ast.Call(func=ast.Attribute(attr="empty"), args=[_, _, *_] as dims) if not hasattr(
            dims[0], "elts"
        ):
            dtypes = (x.value for x in written.keywords if x.arg == "dtype")
            return Declared(ast.Tuple(dims), next(dtypes, None))
        case ast.Call(args=args, keywords=keywords):
            parts = [*args, *(each.value for each in keywords)]
        case ast.Subscript(value=kind, slice=ast.Tuple(elts=parts)) if _is_tensor(kind):
            pass
        case _:
            return None
    return Declared(parts[0], next(iter(parts[1:]), None)) if parts else None


def taken_tensors(function: ast.FunctionDef) -> dict[str, Declared]:
    written = {each.arg: each.annotation for each in function.args.args}
    for node in function.body:
        if isinstance(node, ast.AnnAssign) and (name := ast.unparse(node.target)) in written:
            written[name] = node.annotation
    return {name: found for name, each in written.items() if (found := declared(each))}


def returned_tensors(function: ast.FunctionDef) -> dict[str, Declared]:
    """Those that it allocates and returns, in the order in which it returns them."""
    made, returned = {}, []
    for node in function.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(attr="empty")) as call):
                made[name] = declared(call)
            case ast.Return(ast.expr() as value):
                returned = list(map(ast.unparse, getattr(value, "elts", [value])))
    return {name: found for name in returned if (found := made.get(name))}


def constants(function: ast.FunctionDef) -> list[str]:
    """The sizes of `T.const("M, N")`, which a call takes from its tensors."""
    lists = re.findall(r"\bT\.const\('([^']*)'", ast.unparse(function))
    return re.findall(r"\w+", " ".join(lists))


def _is_tensor(kind: ast.expr) -> bool:
    return ast.unparse(kind).endswith(("Tensor", "Buffer"))
