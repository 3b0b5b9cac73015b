"""TileLang, on NVIDIA GPUs."""

import ast
import functools
import json
import os
import re
import traceback
from pathlib import Path
from typing import Any

from skillcat_validators.backends.base import Context, Launch
from skillcat_validators.backends.nvcc import find_nvcc, specific_arch
from skillcat_validators.backends.python import GUESSED_SIZE, PythonBackend, package_version
from skillcat_validators.languages import python
from skillcat_validators.languages.tilelang import constants, taken_tensors
from skillcat_validators.model.example import Snippet
from skillcat_validators.platforms.nvidia.toolkit import program_version

# A block of this size gives each of the usual four warps a whole matrix instruction.
_GUESSED_BLOCK = 64
# From PyPI, the compiler may be a minor release ahead of the headers that PyTorch pins.
_ANY_HEADERS = "-DCCCL_DISABLE_CTK_COMPATIBILITY_CHECK"


class TileLang(PythonBackend):
    name = "tilelang"
    title = "TileLang"
    how_to_get = "Install skillcat's `tilelang` extra."
    bundled_modules = ("tvm",)
    decorator = re.compile(r"@(?:T\.prim_func|(?:tilelang|tl)\.jit)\b")
    body = re.compile(r"\bT\.(?:Kernel|gemm|copy|alloc_\w+)\(")

    def claims(self, snippet: Snippet) -> bool:
        # `tl` is also Triton's usual name.
        return bool(re.search(r"\bT\.|tilelang", snippet.code)) and super().claims(snippet)

    def toolchain(self) -> dict[str, str | None]:
        nvcc = next(map(program_version, self.tools()), None)
        return {"tilelang": package_version("tilelang"), "nvcc": nvcc}

    def tools(self) -> list[Path]:
        return [nvcc] if (nvcc := find_nvcc()) else []

    def observe(self, context: Context) -> None:
        from tilelang.jit.kernel import JITKernel

        from skillcat_validators.backends import tilelang_hooks

        _configure(context)
        real = getattr(JITKernel.__call__, "__wrapped__", JITKernel.__call__)
        if context.device == "none":
            real = tilelang_hooks.unwritten_results
            tilelang_hooks.tune_without_timing()
        else:
            tilelang_hooks.bound_tuning(context.tuning)
            tilelang_hooks.explain_failed_tuning(context.arch)

        @functools.wraps(real)
        def call(kernel: Any, *args: Any, **options: Any) -> Any:
            result = real(kernel, *args, **options)
            context.launched(f"{kernel.prim_func.attrs['global_symbol']}_kernel")
            return result

        JITKernel.__call__ = call

    def is_kernel(self, value: object) -> bool:
        # A TileLang kernel fixes its own launch shape, so it is called like a host function.
        return False

    def build(
        self, context: Context, kernel: Any, source: ast.FunctionDef, *, launch: bool
    ) -> None:
        # Either a kernel, or a function that makes one from sizes.
        if not hasattr(kernel, "buffer_map"):
            names = [*python.required_parameters(source), *constants(source)]
            tensors = taken_tensors(source)
            sizes = {x: _guessed_argument(x) for x in names if x not in tensors}
            kernel = getattr(kernel, "get_tir", kernel)(**sizes)
        built = _compile(context, kernel)
        if launch:
            built(*(_synthetic(parameter, context.device) for parameter in built.params))

    def launch(self, kernel: Any, args: list[Any], launch: Launch, **keywords: Any) -> None:
        kernel(*args)

    def runnable(self, made: Any, context: Context) -> Any:
        return _compile(context, made) if hasattr(made, "buffer_map") else made

    def try_toolchain(self, error: BaseException, context: Context) -> None:
        if not self.compiler_complaint(error):
            return
        import tilelang.language as T

        @T.prim_func  # type: ignore[untyped-decorator]
        def trivial(x: T.Tensor((32,), "float32")):  # type: ignore[no-untyped-def,valid-type]
            with T.Kernel(1, threads=32):
                for i in T.Parallel(32):
                    x[i] = 0

        _compile(context, trivial)

    def compiler_complaint(self, error: BaseException) -> str | None:
        # TileLang raises plain exceptions whose text quotes source; where they arose tells.
        stages = re.compile(r"[/\\]tilelang[/\\](?:engine|language|contrib)[/\\]")
        if any(stages.search(f.filename) for f in traceback.extract_tb(error.__traceback__)):
            return f"TileLang could not compile it ({type(error).__name__})."
        return None


def _target(context: Context) -> dict[str, str]:
    return {"kind": "cuda", "arch": specific_arch(context.arch)}


def _configure(context: Context) -> None:
    os.environ["NVCC_APPEND_FLAGS"] = _ANY_HEADERS
    if context.device == "none":
        os.environ["TILELANG_DEFAULT_TARGET"] = json.dumps(_target(context))


def _compile(context: Context, kernel: Any) -> Any:
    import tilelang

    _configure(context)
    return tilelang.compile(kernel, target=_target(context))


def _guessed_argument(name: str) -> int | str:
    if "dtype" in name:
        return "float32" if "acc" in name else "float16"
    if "stage" in name or "split" in name:
        return 2
    return _GUESSED_BLOCK if re.match(r"block|blk|tile|b[mnk]$", name, re.I) else GUESSED_SIZE


def _synthetic(parameter: Any, device: str) -> Any:
    import torch

    if parameter.is_scalar():
        return GUESSED_SIZE
    shape = [size if isinstance(size, int) else GUESSED_SIZE for size in parameter.shape]
    return torch.rand(shape, device=device).to(parameter.torch_dtype())


BACKEND = TileLang()
