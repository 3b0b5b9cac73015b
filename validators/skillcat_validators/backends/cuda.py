"""CUDA C++, built with nvcc."""

import ctypes
import math
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from skillcat_kernels.signature import Scalars
from skillcat_validators.backends import nvcc
from skillcat_validators.backends.base import Context, Entry, Launch
from skillcat_validators.backends.cuda_call import (
    entry_source,
    is_cooperative,
    takes_tensors,
    whole_text,
)
from skillcat_validators.backends.cuda_library import finish_call, open_library
from skillcat_validators.backends.cuda_report import Report
from skillcat_validators.languages import cuda
from skillcat_validators.languages.cuda_excerpts import calls_gpu_library, cuda_excerpt
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.nvidia.toolkit import program_version

_KERNEL_CODE = re.compile(
    r"__(?:global|device|shared)__|<<<|\bthreadIdx\b|__(?:shfl|ballot)\w{0,20}\("
)
# By itself, through a library, or in a file that we have not read.
_MAY_SHARE = re.compile(
    r"shared|\b(?:cub|cute|cutlass|thrust|cooperative_groups|cg|cuda::\w+)\b|\bload\(|\bopen\("
    r"|read_text|#\s*include\s*(?!\s|<\w+>|<(?:cuda|std|math|torch/)\w*\.h>)"
)


class _Argument(ctypes.Structure):
    _fields_ = (
        ("pointer", ctypes.c_void_p),
        ("integer", ctypes.c_int64),
        ("real", ctypes.c_double),
    )


class _Shape(ctypes.Structure):
    _fields_ = (
        ("grid", ctypes.c_uint * 3),
        ("block", ctypes.c_uint * 3),
        ("shared", ctypes.c_uint),
        ("cooperative", ctypes.c_int),
        ("stream", ctypes.c_void_p),
    )


class Cuda:
    name = "cuda"
    title = "CUDA C++"
    language = "cuda"
    interpretable = False
    bundled_modules = ()
    how_to_get = "Install the CUDA toolkit or skillcat's `compilers` extra, and g++."

    def claims(self, snippet: Snippet) -> bool:
        code = cuda.without_comments(snippet.code)
        return bool(_KERNEL_CODE.search(code)) or calls_gpu_library(code)

    def examples(self, snippet: Snippet) -> Iterator[Example]:
        functions = list(cuda.functions(snippet.code))
        if reason := cuda_excerpt(snippet):
            yield Example(snippet, self.name, "kernels", settled=("fragment", reason))
            return
        has_main = any(function.name == "main" for function in functions)
        yield Example(snippet, self.name, "program" if has_main else "kernels")

    def toolchain(self) -> dict[str, str | None]:
        return {"nvcc": next(map(program_version, self.tools()), None)}

    def sanitizer_tools(self, snippet: Snippet) -> tuple[str, ...]:
        """racecheck sees only shared memory."""
        may_share = _MAY_SHARE.search(f"{snippet.borrowed}\n{snippet.code}")
        return ("memcheck", "racecheck") if may_share else ("memcheck",)

    def tools(self) -> list[Path]:
        return [found] if (found := nvcc.find_nvcc()) else []

    def hardware_problem(self, machine: Machine) -> str | None:
        return None

    def compile(self, context: Context) -> None:
        if context.example.kind == "function":
            nvcc.build(context, entry_source(context.example), "object")
            return
        nvcc.build(context, "", "object")
        code = context.example.snippet.code
        functions = list(cuda.functions(code))
        if functions and all(function.is_template for function in functions):
            raise Stop("inconclusive", "It holds only templates, which nothing instantiates.")

    def launch_kernels(self, context: Context) -> None:
        kernels = [
            function
            for function in cuda.functions(context.example.snippet.code)
            if function.space == "global"
            and not function.is_template
            and function.body[1:-1].strip()
            and all(parameter.is_plain for parameter in function.parameters)
        ]
        if not kernels:
            self.compile(context)
            return
        epilogue = "".join(
            f'extern "C" int skillcat_{index}(const skillcat::Shape* shape, int size) {{\n'
            f"  return skillcat::launch_synthetic({kernel.name}, *shape, size);\n}}\n"
            for index, kernel in enumerate(kernels)
        )
        library = _load(context, epilogue)
        for index, kernel in enumerate(kernels):
            # One block, and every size equal to its width: the one shape that nearly any
            # indexing scheme covers exactly.
            block: tuple[int, ...] = (min(256, kernel.most_threads or 256),)
            if re.search(r"threadIdx\.[yz]", kernel.body):
                block = (8, 8, 8) if "threadIdx.z" in kernel.body else (16, 16)
            shared = 32 * 1024 if "extern" in kernel.body else 0
            cooperative = is_cooperative(whole_text(context.example), kernel.name)
            shape = _shape(Launch((1,), block, shared), cooperative, None)
            error = library[f"skillcat_{index}"](ctypes.byref(shape), block[0])
            finish_call(context, library, error, f"`{kernel.name}`")

    def run_program(self, context: Context) -> None:
        program = nvcc.build(context, "", "program")
        report = Path(tempfile.mkdtemp(), "report")
        status = subprocess.run([program], env={**os.environ, "SKILLCAT_REPORT": str(report)})
        if report.exists():
            seen = Report.parse(report.read_text(encoding="utf-8"))
            context.launched("", seen.launches)
            if stop := seen.stop("The program", failed=bool(status.returncode)):
                raise stop
        if status.returncode < 0:
            raise Stop("crashed", f"The program was ended by signal {-status.returncode}.")
        if status.returncode:
            raise SystemExit(status.returncode)

    def load_entry(self, context: Context) -> Entry:
        import torch

        library = _load(context, entry_source(context.example))
        if takes_tensors(context.example):
            from skillcat_validators.backends.torch_call import exposed_functions

            function = exposed_functions(context, library)["entry"]
            return lambda args, scalars, launch: function(*args)
        cooperative = is_cooperative(whole_text(context.example), context.example.callee)

        def call(args: list[Any], scalars: Scalars, launch: Launch | None) -> None:
            stream = torch.cuda.current_stream().cuda_stream
            shape = _shape(launch or Launch((), (), 0), cooperative, stream)
            values = (_Argument * len(args))(*map(_argument, args))
            finish_call(context, library, library.skillcat_entry(values, ctypes.byref(shape)))

        return call

    def compiler_complaint(self, error: BaseException) -> str | None:
        return None


def _load(context: Context, epilogue: str) -> ctypes.PyDLL:
    return open_library(nvcc.build(context, epilogue, "library"))


def _shape(launch: Launch, cooperative: bool, stream: int | None) -> _Shape:
    grid, block = ((*sizes, 1, 1, 1)[:3] for sizes in (launch.grid, launch.block or (256,)))
    return _Shape(grid, block, launch.shared, cooperative, stream)


def _argument(value: Any) -> _Argument:
    if hasattr(value, "data_ptr"):
        return _Argument(value.data_ptr(), value.nbytes, 0)
    if hasattr(value, "cuda_stream"):
        return _Argument(value.cuda_stream, 0, 0)
    real = float(value or 0)
    return _Argument(None, int(value or 0) if math.isfinite(real) else 0, real)


BACKEND = Cuda()
