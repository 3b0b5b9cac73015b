"""Parses Python into calls, following strings and their origins through names."""

import ast
import shlex
from typing import Any

from skillcat.facts import calls
from skillcat.facts.model import (
    MAX_VALUE_LENGTH,
    SECRET,
    UNKNOWN,
    Call,
    Facts,
    Named,
    Place,
    Value,
)
from skillcat.facts.shell import Embedded
from skillcat.facts.vocabulary import is_secret_name

_ENVIRONMENT = ("os.environ", "os.environb")
_NO_CHILDREN = (ast.expr_context, ast.operator, ast.boolop, ast.cmpop, ast.unaryop, ast.Pass)
# Calls whose result reads like their arguments joined into a path, or like their receiver.
_PATH_BUILDERS = {"os.path.join", "pathlib.Path", "Path", "str", "os.path.expanduser"}
_PATH_BUILDERS |= {"os.path.expandvars", "os.path.abspath", "open", "shlex.split"}
_PATH_BUILDERS |= {"urllib.request.Request", "urllib.parse.urljoin"}
_SAME_TEXT = {".expanduser", ".resolve", ".strip", ".rstrip", ".format", ".split", ".absolute"}
_STAND_INS = {"pathlib.Path.home": "~", "Path.home": "~", "socket.connection.fileno": "$socket"}


class PythonReader:
    """One for each file, since a fence often relies on the imports of the one before."""

    def __init__(self, facts: Facts, embedded: Embedded) -> None:
        self._facts = facts
        self._embedded = embedded
        self._aliases: dict[str, str] = {}
        self._globals: dict[str, Value] = {}
        self._locals = self._globals
        self._returned = 0
        self._place = Place("", 1)
        self._readers: dict[type, Any] = {
            getattr(ast, name.removeprefix("_read_")): getattr(self, name)
            for name in vars(PythonReader)
            if name.startswith("_read_")
        }

    def read(self, code: str, place: Place) -> bool:
        """Whether it parsed."""
        outer = self._place, self._locals
        self._place = place
        try:
            self._value(ast.parse(code))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
        finally:
            self._place, self._locals = outer
        return True

    def _value(self, node: ast.AST) -> Value:
        if reader := self._readers.get(type(node)):
            value: Value = reader(node)
            return value if len(value.text) <= MAX_VALUE_LENGTH else _shortened(value, node)
        origins = 0
        for name in node._fields:
            children = getattr(node, name, None)
            for child in children if type(children) is list else (children,):
                if isinstance(child, ast.AST) and not isinstance(child, _NO_CHILDREN):
                    origins |= self._value(child).origins
        return Value("$_", origins) if origins and isinstance(node, ast.expr) else UNKNOWN

    def _at(self, node: ast.stmt | ast.expr) -> Place:
        return self._place.down(node.lineno - 1)

    def _read_Constant(self, node: ast.Constant) -> Value:
        return Value(node.value) if isinstance(node.value, str) else Value(repr(node.value)[:99])

    def _read_Name(self, node: ast.Name) -> Value:
        known = self._locals.get(node.id) or self._globals.get(node.id)
        return known or self._whole_environment(node)

    def _read_Attribute(self, node: ast.Attribute) -> Value:
        if node.attr.startswith("environ"):
            return self._whole_environment(node)
        if node.attr == "executable":
            return Value("python")
        origins = self._value(node.value).origins
        return Value("$_", origins) if origins else UNKNOWN

    def _whole_environment(self, node: ast.expr) -> Value:
        return Value("$*", SECRET) if self._dotted(node) in _ENVIRONMENT else UNKNOWN

    def _read_Subscript(self, node: ast.Subscript) -> Value:
        key = self._value(node.slice)
        if self._dotted(node.value) in _ENVIRONMENT:
            return self._variable(node, key.text) if isinstance(node.ctx, ast.Load) else UNKNOWN
        return Value("$_", self._value(node.value).origins)

    def _variable(self, node: ast.expr, name: str, default: Value | None = None) -> Value:
        self._facts.variables.append(Named(self._at(node), name))
        known = default and default.text not in ("", "None") and name != "HOME"
        text = default.text if default and known else f"${name}"
        return Value(text, SECRET if is_secret_name(name) else 0)

    def _read_JoinedStr(self, node: ast.JoinedStr) -> Value:
        return _joined("", [self._value(part) for part in node.values])

    def _read_FormattedValue(self, node: ast.FormattedValue) -> Value:
        return self._value(node.value)

    def _read_BinOp(self, node: ast.BinOp) -> Value:
        sides = [self._value(node.left), self._value(node.right)]
        return _joined("/" if isinstance(node.op, ast.Div) else "", sides)

    def _read_BoolOp(self, node: ast.BoolOp) -> Value:
        values = [self._value(each) for each in node.values]
        return Value(values[-1].text, _joined("", values).origins)

    def _read_Compare(self, node: ast.Compare) -> Value:
        for each in (node.left, *node.comparators):
            self._value(each)
        return UNKNOWN

    def _read_List(self, node: ast.List | ast.Tuple) -> Value:
        """Read as a command line, which is the one use of a list that matters here."""
        values = [self._value(each) for each in node.elts]
        words = [Value(shlex.quote(v.text) if " " in v.text else v.text, v.origins) for v in values]
        return _joined(" ", words)

    _read_Tuple = _read_List

    def _read_Assign(self, node: ast.Assign) -> Value:
        value = self._value(node.value)
        for target in node.targets:
            self._bind(target, value)
            self._alias(target, node.value)
        return UNKNOWN

    def _read_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> Value:
        return self._bind(node.target, self._value(node.value)) if node.value else UNKNOWN

    _read_NamedExpr = _read_AnnAssign

    def _read_AugAssign(self, node: ast.AugAssign) -> Value:
        both = [self._value(node.target), self._value(node.value)]
        return self._bind(
            node.target, _joined(" " if isinstance(node.value, ast.List) else "", both)
        )

    def _read_withitem(self, node: ast.withitem) -> Value:
        value = self._value(node.context_expr)
        if node.optional_vars:
            self._bind(node.optional_vars, value)
            self._alias(node.optional_vars, node.context_expr)
        return value

    def _alias(self, target: ast.expr, source: ast.expr) -> None:
        if isinstance(target, ast.Name) and (name := self._dotted(source)):
            self._aliases[target.id] = name

    def _read_For(self, node: ast.For) -> Value:
        source = self._value(node.iter)
        self._bind(node.target, source)
        for statement in node.body + node.orelse:
            self._value(statement)
        return UNKNOWN

    def _bind(self, target: ast.expr, value: Value) -> Value:
        if isinstance(target, ast.Name):
            self._locals[target.id] = value
            self._aliases.pop(target.id, None)
        elif isinstance(target, (ast.Tuple, ast.List)):
            for each in target.elts:
                self._bind(each, Value("$_", value.origins))
        elif isinstance(target, ast.Subscript) and isinstance(target.value, ast.Name):
            known = self._read_Name(target.value)
            self._locals[target.value.id] = Value(known.text, known.origins | value.origins)
        return value

    def _read_FunctionDef(self, node: ast.FunctionDef) -> Value:
        outer = self._locals, self._returned
        arguments = node.args.posonlyargs + node.args.args
        defaults = [self._value(each) for each in node.args.defaults]
        for decorator in node.decorator_list:
            self._value(decorator)
        self._locals = {argument.arg: UNKNOWN for argument in arguments + node.args.kwonlyargs}
        self._locals |= {a.arg: v for a, v in zip(arguments[::-1], defaults[::-1], strict=False)}
        self._returned = 0
        for statement in node.body:
            self._value(statement)
        returned = self._returned
        self._locals, self._returned = outer
        self._locals[node.name] = Value("$_", returned)
        return UNKNOWN

    _read_AsyncFunctionDef = _read_FunctionDef

    def _read_Return(self, node: ast.Return) -> Value:
        self._returned |= self._value(node.value).origins if node.value else 0
        return UNKNOWN

    def _read_Import(self, node: ast.Import) -> Value:
        for alias in node.names:
            self._facts.imports.append(Named(self._at(node), alias.name))
            if alias.asname:
                self._aliases[alias.asname] = alias.name
        return UNKNOWN

    def _read_ImportFrom(self, node: ast.ImportFrom) -> Value:
        self._facts.imports.append(Named(self._at(node), node.module or ""))
        for alias in node.names:
            self._aliases[alias.asname or alias.name] = f"{node.module}.{alias.name}"
        return UNKNOWN

    def _dotted(self, node: ast.expr) -> str | None:
        """A module's attribute by its full name, however it was imported."""
        if isinstance(node, ast.Name):
            return self._aliases.get(node.id, node.id)
        if isinstance(node, ast.Attribute):
            return f"{owner}.{node.attr}"[-200:] if (owner := self._dotted(node.value)) else None
        if not isinstance(node, ast.Call):
            return None
        name = self._dotted(node.func)
        last = node.args[-1] if node.args else None
        literal = str(last.value) if isinstance(last, ast.Constant) else None
        if name in ("__import__", "importlib.import_module"):
            return literal
        if name == "getattr" and literal and (owner := self._dotted(node.args[0])):
            return f"{owner}.{literal}"
        return calls.CLIENTS.get(name or "")

    def _read_Call(self, node: ast.Call) -> Value:
        name = (self._dotted(node.func) or "").removeprefix("builtins.")
        values = [self._value(each) for each in node.args]
        keywords = {each.arg or "**": self._value(each.value) for each in node.keywords}
        if name in ("os.getenv", "os.environ.get") and values:
            return self._variable(node, values[0].text, *values[1:2])
        if name.startswith("os.environ.") and name[11:] not in ("copy", "items", "values"):
            return UNKNOWN

        method = f".{node.func.attr}" if isinstance(node.func, ast.Attribute) else ""
        receiver = self._value(
            node.func.value if isinstance(node.func, ast.Attribute) else node.func
        )
        known = name in calls.OF_INTEREST
        call = Call(self._at(node), name if known else method or name, values, keywords, receiver)
        given = [receiver, *values, *keywords.values()]
        if known or method in calls.OF_INTEREST or "trust_remote_code" in keywords:
            self._record(call)
            origins = calls.result_origins(call)
        else:
            origins = _joined("", given).origins
        if name in _STAND_INS and not values:
            return Value(_STAND_INS[name])
        if name in _PATH_BUILDERS:
            return Value(_joined("/", values[: 1 if known else None]).text, origins)
        if method in _SAME_TEXT or method == ".joinpath":
            parts = [receiver, *values] if method == ".joinpath" else [receiver]
            return Value(_joined("/", parts).text, origins)
        # The environment is still whole after it has been copied or serialised.
        return Value("$*" if any(value.text == "$*" for value in given) else "$_", origins)

    def _record(self, call: Call) -> None:
        self._facts.calls.append(call)
        if call.name in calls.SPAWNS:
            self._embedded("shell", call.argument(0, "args", "cmd").text, call.place)
        elif call.name in ("exec", "eval") and "$" not in call.argument(0).text:
            self._embedded("python", call.argument(0).text, call.place)


def _joined(separator: str, values: list[Value]) -> Value:
    origins = 0
    for value in values:
        origins |= value.origins
    return Value(separator.join(value.text for value in values), origins)


def _shortened(value: Value, node: ast.AST) -> Value:
    """A literal stays whole where it stands; a value built from others could grow without bound."""
    if isinstance(node, ast.Constant):
        return value
    return Value(value.text[:MAX_VALUE_LENGTH], value.origins)
