"""CUDA C++ that Python code builds with PyTorch's `load_inline` or `load`."""

import ast
import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from skillcat_validators.backends import cuda, inline_build
from skillcat_validators.backends.base import Context, Launch
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.languages import cuda as cuda_source
from skillcat_validators.languages import python
from skillcat_validators.languages.cuda import Function
from skillcat_validators.languages.cuda_items import has_ellipsis
from skillcat_validators.languages.python_excerpts import python_incomplete
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.status import Stop

_LOADER = re.compile(r"(?:\w+\.)*load_inline|(?:\w+\.)*cpp_extension\.load")
_CUDA = re.compile(r"cuda_sources|__global__|<<<|\.cu['\"]")
_NOTHING = re.compile(r"\{[\s;]*(?:return\s*;\s*)?\}")
_NEVER = re.compile(r"(?!)")


class Inline(PythonBackend):
    """It has the CUDA back end's name, since its kernels are CUDA C++ to a reader."""

    name = cuda.BACKEND.name
    title = cuda.BACKEND.title
    how_to_get = cuda.BACKEND.how_to_get
    decorator = body = _NEVER

    def toolchain(self) -> dict[str, str | None]:
        return cuda.BACKEND.toolchain()

    def sanitizer_tools(self, snippet: Snippet) -> tuple[str, ...]:
        return cuda.BACKEND.sanitizer_tools(snippet)

    def tools(self) -> list[Path]:
        return cuda.BACKEND.tools()

    def claims(self, snippet: Snippet) -> bool:
        code = snippet.code
        if not (re.search(r"load_inline|cpp_extension", code) and _CUDA.search(code)):
            return False
        tree = python.parse(code)
        return "load_inline(" in code if tree is None else any(_loads(tree, tree))

    def examples(self, snippet: Snippet) -> Iterator[Example]:
        tree = python.parse(snippet.code)
        # The loaders' calls stand for its kernels.
        calls: list[Any] = list(_loads(tree, tree)) if tree else []
        settled = python_incomplete(snippet, calls)
        if tree and (reason := _placeholder(snippet, tree)):
            settled = ("fragment", reason)
        runs = tree and not settled and python.is_program(_without_loading(tree))
        yield Example(snippet, self.name, "program" if runs else "kernels", settled=settled)

    def kernel_names(self, tree: ast.Module) -> set[str]:
        """The top-level names that hold a built module, or whose definitions build one."""
        names: set[str] = set()
        for statement in tree.body:
            if isinstance(statement, (ast.Assign, ast.AnnAssign)):
                used = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
                if any(_loads(statement, tree)) or any(node.id in names for node in used):
                    names |= {node.id for node in used if isinstance(node.ctx, ast.Store)}
            elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                names |= {statement.name for _ in _loads(statement, tree)}
        return names

    def exported(self, snippet: Snippet) -> dict[str, Function]:
        """The C++ functions that a variable's `functions=` names, as entries: `module.function`."""
        tree = python.parse(snippet.code) or ast.Module([], [])
        defined = {f.name: f for text in _texts(tree) for f in cuda_source.functions(text)}
        return {
            f"{ast.unparse(statement.targets[0])}.{name}": defined[name]
            for statement in tree.body
            if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name)
            for call in _loads(statement, tree)
            for keyword in call.keywords
            if keyword.arg == "functions"
            for name in _texts(keyword.value)
            if name in defined
        }

    def observe(self, context: Context) -> None:
        inline_build.install(context)

    def compile(self, context: Context) -> None:
        self.observe(context)
        module, tree = self._load_definitions(context)
        for statement in tree.body:
            for call in _loads(statement, tree):
                _load_by_itself(call, statement, module)
        if context.given_up:
            raise context.given_up

    def launch_kernels(self, context: Context) -> None:
        self.compile(context)

    def is_kernel(self, value: object) -> bool:
        return False

    def build(
        self, context: Context, kernel: Any, source: ast.FunctionDef, *, launch: bool
    ) -> None:
        self.compile(context)

    def launch(self, kernel: Any, args: list[Any], launch: Launch, **keywords: Any) -> None:
        raise Stop(
            "inconclusive", "An extension launches its own kernels, so it takes no `launch`."
        )

    def compiler_complaint(self, error: BaseException) -> str | None:
        return None


def _loads(node: ast.AST, tree: ast.Module) -> Iterator[ast.Call]:
    """The calls within the node that build an extension."""
    imported = {
        alias.asname or alias.name
        for each in ast.walk(tree)
        if isinstance(each, ast.ImportFrom) and str(each.module).endswith("cpp_extension")
        for alias in each.names
        if alias.name in ("load", "load_inline")
    }
    for each in ast.walk(node):
        if isinstance(each, ast.Call) and isinstance(each.func, (ast.Name, ast.Attribute)):
            name = ast.unparse(each.func)
            if name in imported or _LOADER.fullmatch(name):
                yield each


def _texts(node: ast.AST) -> list[str]:
    constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def _placeholder(snippet: Snippet, tree: ast.Module) -> str | None:
    for text in _texts(tree):
        if "__global__" not in text:
            continue
        if has_ellipsis(text, in_comments=bool(snippet.fence)):
            return "An excerpt: an ellipsis stands for part of the code."
        kernels = [each for each in cuda_source.functions(text) if each.space == "global"]
        if kernels and all(_NOTHING.fullmatch(each.body) for each in kernels):
            return "An excerpt: its kernel has an empty body, to be filled in."
    return None


def _without_loading(tree: ast.Module) -> ast.Module:
    """To build an extension is only to define it."""
    loads = set(_loads(tree, tree))
    body = [each for each in tree.body if not (isinstance(each, ast.Expr) and each.value in loads)]
    return ast.Module(body, [])


def _load_by_itself(call: ast.Call, statement: ast.stmt, module: ModuleType) -> None:
    """Make the call after only the assignments that come before it, as in a constructor."""
    names, file = dict(vars(module)), str(module.__file__)
    for node in ast.walk(statement):
        if isinstance(node, (ast.Assign, ast.Import, ast.ImportFrom)) and node.lineno < call.lineno:
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([node], []), file, "exec"), names)
    try:
        eval(compile(ast.Expression(call), file, "eval"), names)
    except (NameError, AttributeError) as error:
        reason = "Its sources are put together by code that was not run."
        raise Stop("inconclusive", reason, str(error)) from error


BACKEND = Inline()
