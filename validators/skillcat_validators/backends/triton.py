"""OpenAI Triton."""

import ast
import functools
import os
import re
from typing import Any

from skillcat_kernels.signature import Number
from skillcat_validators.backends.architectures import capability
from skillcat_validators.backends.base import Context, Launch
from skillcat_validators.backends.python import PythonBackend, guessed_scalar, package_version
from skillcat_validators.languages.python import through_helpers

_SYNTHETIC_ELEMENTS = 2**20
_POINTER_ACCESS = re.compile(r"load|store|atomic_\w+|make_block_ptr|make_tensor_descriptor")


class Triton(PythonBackend):
    name = "triton"
    title = "Triton"
    interpretable = True
    how_to_get = "Install skillcat's `gpu` extra; PyTorch's CUDA build brings Triton."
    decorator = re.compile(r"@triton\.jit\b")
    body = re.compile(r"\btl\.(?:load|store|dot|program_id)\(")

    def toolchain(self) -> dict[str, str | None]:
        return {"triton": package_version("triton") or package_version("pytorch-triton")}

    def observe(self, context: Context) -> None:
        # It would have Triton skip the compiler.
        os.environ.pop("TRITON_INTERPRET", None)
        from triton.compiler import CompiledKernel
        from triton.runtime import JITFunction

        from skillcat_validators.backends import triton_tuning

        triton_tuning.bound_autotuner(context)
        triton_tuning.bound_benchmarks(context)
        if context.device != "cuda":
            from skillcat_validators.backends.triton_cpu.driver import install

            install(context)
        real = getattr(JITFunction.run, "__wrapped__", JITFunction.run)

        @functools.wraps(real)
        def run(kernel: Any, *args: Any, warmup: bool, **options: Any) -> Any:
            result = real(kernel, *args, warmup=warmup, **options)
            if not warmup:
                context.launched(kernel.fn.__name__)
            return result

        JITFunction.run = run
        real_runner = getattr(CompiledKernel.__getitem__, "__wrapped__", CompiledKernel.__getitem__)

        # A kernel that `warmup` returned is launched without its JITFunction.
        @functools.wraps(real_runner)
        def runner(compiled: Any, grid: Any) -> Any:
            def launch(*args: Any, **options: Any) -> None:
                real_runner(compiled, grid)(*args, **options)
                context.launched(compiled.name)

            return launch

        CompiledKernel.__getitem__ = runner

    def is_kernel(self, value: object) -> bool:
        from triton.runtime import KernelInterface

        return isinstance(value, KernelInterface)

    def build(
        self, context: Context, kernel: Any, source: ast.FunctionDef, *, launch: bool
    ) -> None:
        import triton
        from triton.backends.compiler import GPUTarget

        # Autotuning and heuristics wrap the kernel. One configuration shows that it builds.
        tuned: dict[str, Number] = {}
        while self.is_kernel(kernel.fn):
            tuned |= kernel.configs[0].kwargs if hasattr(kernel, "configs") else {}
            kernel = kernel.fn

        pointers = through_helpers(source, context.example.snippet.code, _pointers)
        types: dict[str, str] = {}
        values: dict[str, Number] = {}
        for parameter in source.args.args:
            name = parameter.arg
            written = ast.unparse(parameter.annotation) if parameter.annotation else ""
            constant = "constexpr" in written
            if name in pointers and not constant:
                types[name] = "*fp32"
                continue
            values[name] = tuned.get(name, guessed_scalar(name, written, constant=constant))
            scalar = {bool: "u1", float: "fp32"}.get(type(values[name]), "i32")
            types[name] = "constexpr" if constant else scalar

        if launch:
            import torch

            buffer = functools.partial(torch.rand, _SYNTHETIC_ELEMENTS, device=context.device)
            args = [values[name] if name in values else buffer() for name in types]
            self.launch(kernel, args, Launch((1,), (), 0))
        else:
            constants = {name: values[name] for name in types if types[name] == "constexpr"}
            target = GPUTarget("cuda", capability(context.arch), 32)
            triton.compile(triton.compiler.ASTSource(kernel, types, constants), target=target)

    def launch(self, kernel: Any, args: list[Any], launch: Launch, **keywords: Any) -> None:
        options = {"num_warps": max(1, launch.block[0] // 32)} if launch.block else {}
        kernel[launch.tuned_grid or launch.grid](*args, **options | keywords)

    def compiler_complaint(self, error: BaseException) -> str | None:
        from triton.compiler.errors import CompilationError, CompileTimeAssertionFailure
        from triton.runtime.errors import PTXASError

        if isinstance(error, PTXASError):
            return "ptxas rejected it."
        if isinstance(error, CompileTimeAssertionFailure):
            return "A static assertion failed."
        if not isinstance(error, CompilationError):
            return None
        message = getattr(error, "error_message", None)
        if not message and error.__cause__:
            return self.compiler_complaint(error.__cause__) or str(error.__cause__).split("\n")[0]
        return str(message).partition("\n")[0]

    def is_misuse(self, error: BaseException) -> bool:
        from triton.compiler.errors import UnsupportedLanguageConstruct

        # Every guessed size is a power of two, so one that is not comes from the source.
        complaint = self.compiler_complaint(error) or ""
        return isinstance(error, UnsupportedLanguageConstruct) or "power of 2" in complaint


def _pointers(source: ast.FunctionDef) -> dict[str, int]:
    """Names that an address is built on: by habit, the leftmost term of its sum."""
    bases: dict[str, str | None] = {}
    pending: list[str | None] = [p.arg for p in source.args.args if "ptr" in p.arg.lower()]
    for node in ast.walk(source):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                bases.setdefault(name, _leftmost(value))
            case ast.Call(func=ast.Attribute(attr=call)) if _POINTER_ACCESS.fullmatch(call):
                operands = node.args + [keyword.value for keyword in node.keywords]
                pending += map(_leftmost, operands[:1])
    found: set[str] = set()
    while pending:
        if (pointer := pending.pop()) and pointer not in found:
            found.add(pointer)
            pending.append(bases.get(pointer))
    return dict.fromkeys(found, 1)


def _leftmost(node: ast.expr) -> str | None:
    while isinstance(node, ast.BinOp):
        node = node.left
    return node.id if isinstance(node, ast.Name) else None


BACKEND = Triton()
