"""A CUDA C++ function's body as a Python syntax tree, so that one reader serves every language.

Only the flow of values is kept. Types and casts go, `*p` becomes `p[0]`, and `&p[i]` `p + i`.
"""

import ast
import re
from collections.abc import Iterator

import tree_sitter_cuda
from tree_sitter import Language, Node, Parser

from skillcat_validators.languages.cuda_outline import without_comments

# The grammar is slow on long or broken text.
_MAX_BODY = 40_000
_OPERATORS: dict[str, type[ast.operator]] = {
    "+": ast.Add,
    "-": ast.Sub,
    "*": ast.Mult,
    "/": ast.FloorDiv,
    "%": ast.Mod,
    "<<": ast.LShift,
    ">>": ast.RShift,
    "&": ast.BitAnd,
}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_CONSTANT = re.compile(
    r"^[ \t]*+#[ \t]*+define[ \t]++(\w++)[ \t]++(.{1,100})$"
    r"|^(?:static |__device__ )*+const(?:expr)? [\w: ]{1,30}? (\w++) *+=([^;{]{1,100});",
    re.MULTILINE,
)


def statements(body: str) -> list[ast.stmt]:
    if len(body) > _MAX_BODY:
        return []
    parser = Parser(Language(tree_sitter_cuda.language()))
    root = parser.parse(f"void f() {body}".encode(errors="replace")).root_node
    try:
        return list(_statements(root))
    except RecursionError:
        return []


def constants(code: str) -> list[ast.stmt]:
    """Assignments that stand for its macros and its constants at file scope."""
    found = _CONSTANT.findall(without_comments(code))
    return statements("{" + "".join(f"{a or c} = {b or d};\n" for a, b, c, d in found) + "}")


def _statements(node: Node | None) -> Iterator[ast.stmt]:
    if node is None:
        return
    field = node.child_by_field_name
    match node.type:
        case "init_declarator":
            target = ast.Name(_declared(field("declarator")))
            yield ast.Assign([target], _expression(field("value")))
        case "assignment_expression":
            left, right = _expression(field("left")), _expression(field("right"))
            sign = _text(field("operator"))[:-1]
            while isinstance(left, ast.Call) and left.args:
                # A macro or a cast to a reference, as in `FLOAT4(out[i]) = v`.
                left = left.args[0]
            if sign and isinstance(left, (ast.Name, ast.Subscript, ast.Attribute)):
                yield ast.AugAssign(left, _OPERATORS.get(sign, ast.BitOr)(), right)
            else:
                yield ast.Assign([left], right)
        case "update_expression":
            if isinstance(changed := _expression(field("argument")), (ast.Name, ast.Subscript)):
                yield ast.AugAssign(changed, ast.Add(), ast.Constant(1))
        case "if_statement":
            branches = (list(_statements(field(name))) for name in ("consequence", "alternative"))
            yield ast.If(_expression(field("condition")), *branches)
        case "for_statement" | "while_statement" | "do_statement":
            yield from _statements(field("initializer"))
            inside = [*_statements(field("body")), *_statements(field("update"))]
            yield ast.While(_expression(field("condition")), inside, [])
        case "return_statement":
            yield ast.Return(_expression(next(iter(node.named_children), None)))
        case "call_expression":
            yield ast.Expr(_expression(node))
        case _:
            for child in node.named_children:
                yield from _statements(child)


def _expression(node: Node | None) -> ast.expr:
    if node is None:
        return ast.Constant(None)
    field = node.child_by_field_name
    match node.type:
        case "number_literal":
            return ast.Constant(_number(_text(node)))
        case "identifier" | "qualified_identifier" | "template_function":
            return ast.Name(_text(node).partition("<")[0].rpartition(":")[2].strip())
        case "field_expression":
            return ast.Attribute(_expression(field("argument")), _text(field("field")))
        case "subscript_expression":
            return ast.Subscript(_expression(field("argument")), _expression(field("indices")))
        case "pointer_expression":
            inner = _expression(field("argument"))
            if _text(field("operator")) == "*":
                return ast.Subscript(inner, ast.Constant(0))
            is_element = isinstance(inner, ast.Subscript)
            return ast.BinOp(inner.value, ast.Add(), inner.slice) if is_element else inner  # type: ignore[attr-defined]
        case "binary_expression":
            left, right = _expression(field("left")), _expression(field("right"))
            if (sign := _text(field("operator"))) in _COMPARISONS:
                return ast.Compare(left, [ast.Lt()], [right])
            if sign in ("&&", "||"):
                return ast.BoolOp(ast.And(), [left, right])
            return ast.BinOp(left, _OPERATORS.get(sign, ast.BitOr)(), right)
        case "conditional_expression":
            parts = (field(name) for name in ("condition", "consequence", "alternative"))
            return ast.IfExp(*map(_expression, parts))
        case "call_expression":
            return _call(field("function"), field("arguments"))
        case "sizeof_expression":
            return ast.Name("sizeof")
    values = [_expression(x) for x in node.named_children if not x.type.startswith("type_")]
    return values[0] if len(values) == 1 else ast.Call(ast.Name("cast"), values, [])


def _call(function: Node | None, arguments: Node | None) -> ast.Call:
    callee = _expression(function)
    if function is not None and function.type == "primitive_type":
        callee = ast.Name("cast")
    given = arguments.named_children if arguments else []
    return ast.Call(callee, [_expression(each) for each in given], [])


def _declared(node: Node | None) -> str:
    names = re.findall(r"\w+", _text(node).partition("[")[0])
    return names[-1] if names else ""


def _number(text: str) -> float | None:
    text = text.lower().replace("'", "")
    try:
        number = int(text.rstrip("ul"), 16) if "0x" in text else float(text.rstrip("ulf"))
    except ValueError:
        return None
    return int(number) if abs(number) < 2**63 and number == int(number) else number


def _text(node: Node | None) -> str:
    return ((node and node.text) or b"").decode(errors="replace")
