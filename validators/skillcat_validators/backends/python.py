"""What the back ends embedded in Python share: judging source, and loading it in a worker."""

import ast
import contextlib
import importlib.metadata
import operator
import pkgutil
import re
import sys
import tempfile
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from skillcat_validators.backends.base import Context, Entry, Launch
from skillcat_validators.backends.machine_errors import causes, machine_lack
from skillcat_validators.backends.removed_names import removed_name
from skillcat_validators.languages import python
from skillcat_validators.languages.python_excerpts import USUAL_IMPORTS, python_incomplete
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.status import Stop

# Sizes for guessed arguments: a tile or block, and a whole dimension.
GUESSED_TILE = 32
GUESSED_SIZE = 128
# Calls on which the definitions after them may depend.
_SETTING = re.compile(r"sys\.path\.|os\.environ\.|triton\.set_allocator\(")


class PythonBackend(ABC):
    name: str
    title: str
    how_to_get: str
    # Matches a kernel's decorator, and calls that occur only in a kernel's body.
    decorator: re.Pattern[str]
    body: re.Pattern[str]
    language = "python"
    interpretable = False
    bundled_modules: tuple[str, ...] = ()

    @abstractmethod
    def observe(self, context: Context) -> None:
        """Report each kernel launch to the context. With no device, a launch only compiles."""

    @abstractmethod
    def is_kernel(self, value: object) -> bool: ...

    @abstractmethod
    def build(
        self, context: Context, kernel: Any, source: ast.FunctionDef, *, launch: bool
    ) -> None:
        """Compile a kernel for arguments guessed from its source, and perhaps launch it."""

    @abstractmethod
    def launch(self, kernel: Any, args: list[Any], launch: Launch, **keywords: Any) -> None: ...

    def runnable(self, made: Any, context: Context) -> Any:
        """What a factory made, ready to be called."""
        return made

    @abstractmethod
    def compiler_complaint(self, error: BaseException) -> str | None: ...

    def is_misuse(self, error: BaseException) -> bool:
        """Whether a compiler's error would arise whatever the arguments."""
        return False

    def machine_lack(self, error: BaseException, context: Context) -> Stop | None:
        """What the card, the driver or the toolchain lacks, if the error comes from that."""
        if lack := machine_lack("\n".join(map(str, causes(error))), context.arch):
            return lack
        try:
            self.try_toolchain(error, context)
        except Exception as failure:
            reason = f"{self.title} cannot build even a trivial kernel on this machine."
            lack = machine_lack(str(failure), context.arch)
            return lack or Stop("needs-package", reason, str(failure))
        return None

    def try_toolchain(self, error: BaseException, context: Context) -> None:
        """Build a trivial kernel, if a broken toolchain could have caused the error."""
        return

    def sanitizer_tools(self, snippet: Snippet) -> tuple[str, ...]:
        return ("memcheck",)

    def tools(self) -> list[Path]:
        return []

    def hardware_problem(self, machine: Machine) -> str | None:
        return None

    def claims(self, snippet: Snippet) -> bool:
        if self.decorator.search(snippet.code):
            tree = python.parse(snippet.code)
            # A linter or a template only mentions the decorator, in a string.
            if tree is None or any(self._kernels(tree)):
                return True
        return bool(snippet.fence and self.body.search(snippet.code))

    def _kernels(self, tree: ast.AST) -> Iterator[ast.FunctionDef]:
        for node in python.all_statements(tree):
            if isinstance(node, ast.FunctionDef) and any(
                self.decorator.match("@" + ast.unparse(mark)) for mark in node.decorator_list
            ):
                yield node

    def examples(self, snippet: Snippet) -> Iterator[Example]:
        tree = python.parse(snippet.code)
        if settled := python_incomplete(snippet, list(self._kernels(tree)) if tree else []):
            yield Example(snippet, self.name, "kernels", settled=settled)
            return
        assert tree is not None
        if python.is_program(tree):
            yield Example(snippet, self.name, "program")
        else:
            yield Example(snippet, self.name, "kernels")

    def kernel_names(self, tree: ast.Module) -> set[str]:
        """The top-level definitions that are kernels, or that make one."""
        functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
        return {node.name for node in functions if any(self._kernels(node))}

    def compile(self, context: Context) -> None:
        self._build_all(context, launch=False)

    def launch_kernels(self, context: Context) -> None:
        self.observe(context)
        self._build_all(context, launch=True)

    def _build_all(self, context: Context, *, launch: bool) -> None:
        module, tree = self._load_definitions(context)
        called = {
            node.func.id
            for kernel in self._kernels(tree)
            for node in ast.walk(kernel)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        }
        sources = {
            node.name: node
            for node in tree.body
            if isinstance(node, ast.FunctionDef)
            and any(self._kernels(node))
            # One that another kernel calls is a device function, and is built with its caller.
            and node.name not in called
            and (context.example.declaration or context.example.entry in (None, node.name))
        }
        if not sources:
            raise Stop("inconclusive", "It defines no kernel that can be built by itself.")
        for name, source in sources.items():
            _check_attributes(module, source)
            try:
                self.build(context, vars(module)[name], source, launch=launch)
            except Stop:
                raise
            except Exception as error:
                if "out of memory" in str(error):
                    raise
                if isinstance(error, NameError):
                    _import_again(module, tree, str(error.name))
                if lack := self.machine_lack(error, context):
                    raise lack from error
                complaint = self.compiler_complaint(error)
                if complaint and self.is_misuse(error):
                    raise Stop("compile-error", complaint, str(error)) from error
                cause = complaint or f"{type(error).__name__}."
                reason = f"`{name}` did not work with guessed arguments: {cause}"
                raise Stop("inconclusive", reason, str(error)) from error

    def _load_definitions(self, context: Context) -> tuple[ModuleType, ast.Module]:
        """Define the kernels without running the program around them."""
        module, tree = _new_module(context, context.example.snippet, "example")
        for statement in filter(_defines, tree.body):
            code = compile(ast.Module([statement], []), str(module.__file__), "exec")
            if any(self._kernels(statement)):
                _check_attributes(module, statement)
                exec(code, vars(module))
            else:
                # Host code may need a GPU or a package that the kernels do not.
                with contextlib.suppress(Exception):
                    exec(code, vars(module))
        return module, tree

    def run_program(self, context: Context) -> None:
        self.observe(context)
        # Kernels in any language are timed with Triton's benchmark.
        if "triton.testing" in context.example.snippet.code:
            with contextlib.suppress(ImportError):
                from skillcat_validators.backends.triton_tuning import bound_benchmarks

                bound_benchmarks(context)
        load_module(context, context.example.snippet, "__main__")

    def load_entry(self, context: Context) -> Entry:
        self.observe(context)
        example, module = context.example, self.module(context)
        function = operator.attrgetter(example.callee)(module)
        if example.declared.launch:
            named = example.binding is not None
            return lambda args, keywords, launch: self.launch(
                function, args, launch or Launch((), (), 0), **(keywords if named else {})
            )
        if self.is_kernel(function):
            raise Stop("inconclusive", "The entry is a kernel, so it needs `launch` and `args`.")
        from skillcat_validators.backends.arrays import host_function, made_function

        if example.binding and example.binding.setup is not None:
            made = context.loaded.setdefault(example.callee, {})
            call = made_function(
                function, made, lambda x: self.runnable(x, context), context.device
            )
        else:
            call = host_function(function, module)
        return lambda args, scalars, launch: call(args, scalars)

    def module(self, context: Context) -> ModuleType:
        """Of a program that no skill declares, only the definitions are run."""
        example = context.example
        if example.snippet not in context.loaded:
            tree = python.parse(example.snippet.code)
            if (example.binding or example.is_asked) and tree and python.is_program(tree):
                context.loaded[example.snippet] = self._load_definitions(context)[0]
            else:
                context.loaded[example.snippet] = load_module(context, example.snippet, "example")
        module: ModuleType = context.loaded[example.snippet]
        return module


def load_module(context: Context, snippet: Snippet, name: str) -> ModuleType:
    module, tree = _new_module(context, snippet, name)
    sys.argv = [str(module.__file__)]
    exec(compile(tree, str(module.__file__), "exec", dont_inherit=True), vars(module))
    return module


def _new_module(context: Context, snippet: Snippet, name: str) -> tuple[ModuleType, ast.Module]:
    path = context.folder / snippet.file
    sys.path[:0] = [str(path.parent), str(context.folder)]
    module = sys.modules[name] = ModuleType(name)
    code, lent = snippet.code, 0
    if snippet.fence:
        # The compilers read a kernel's source from its file. Padding keeps the Markdown's lines.
        code = "\n" * snippet.fence + textwrap.dedent(code).rstrip() + "\n"
        lent, code = code.count("\n"), code + snippet.borrowed
        path = fence_path(snippet)
        path.write_text(code, encoding="utf-8")
        usual = USUAL_IMPORTS | (
            {"tl": "tilelang"} if context.example.backend == "tilelang" else {}
        )
        for alias in set(python.undefined_names(code)) & set(usual):
            setattr(module, alias, pkgutil.resolve_name(usual[alias]))
    module.__file__ = str(path)
    tree = ast.parse(code)
    if snippet.borrowed:
        # What it borrows stands last in the file, and runs straight after its imports.
        is_import = (ast.Import, ast.ImportFrom)
        tree.body.sort(key=lambda node: (not isinstance(node, is_import), node.lineno <= lent))
    return module, tree


def _import_again(module: ModuleType, tree: ast.Module, name: str) -> None:
    """If the name is missing because its import failed, that error is the one to report."""
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)) and any(
            (alias.asname or alias.name) == name for alias in node.names
        ):
            exec(compile(ast.Module([node], []), str(module.__file__), "exec"), vars(module))


def _defines(statement: ast.stmt) -> bool:
    """Also a `try` or an `if` that chooses between imports or definitions."""
    if isinstance(statement, (ast.Try, ast.If)) and "__main__" not in ast.unparse(statement):
        return all(map(_defines, statement.body))
    is_setting = isinstance(statement, ast.Expr) and _SETTING.match(ast.unparse(statement))
    return bool(is_setting) or python.is_definition(statement)


def fence_path(snippet: Snippet) -> Path:
    return Path(tempfile.gettempdir(), f"fence_{snippet.fence}.py")


def own_code(context: Context) -> tuple[str, ...]:
    """The path of a file that holds the skill's own code starts with one of these."""
    return str(context.folder), str(fence_path(context.example.snippet))


def _check_attributes(module: ModuleType, source: ast.AST) -> None:
    """A name that the library lacks is an error whatever the arguments."""
    for node in ast.walk(source):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            library = vars(module).get(node.value.id)
            if isinstance(library, ModuleType) and not hasattr(library, node.attr):
                reason = f"Line {node.lineno}: {library.__name__} has no `{node.attr}`."
                removed = removed_name(f"{library.__name__}.{node.attr}")
                raise removed or Stop("compile-error", reason)


def package_version(distribution: str) -> str | None:
    try:
        return importlib.metadata.version(distribution)
    except importlib.metadata.PackageNotFoundError:
        return None


def guessed_scalar(name: str, annotation: str, *, constant: bool) -> bool | int | float:
    """A plausible value for a kernel's parameter that is not an array."""
    name, annotation = name.lower(), annotation.lower()
    if "bool" in annotation or re.match(r"(is|use|has|even)_|causal", name):
        return False
    if "float" in annotation or re.search(r"eps|scale|alpha|beta", name):
        return 0.5
    if "stride" in name or "latency" in name:
        return 1
    return GUESSED_TILE if constant else GUESSED_SIZE
