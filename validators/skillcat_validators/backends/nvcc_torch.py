"""What nvcc needs to build code that uses PyTorch's C++ API.

`torch/extension.h` takes four times as long to build as the parts of it that most kernels use. So
a build is first tried with only those parts, and a failure counts only with the whole of it.
"""

import importlib.util
import re
import sysconfig
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skillcat_validators.languages.cuda import without_comments
from skillcat_validators.model.status import Stop

# PyTorch builds with these, and its own half types are ambiguous without them.
NO_HALF_OPERATORS = (
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
)

_EXTENSION = Path(__file__).with_name("extension.cuh")
_USE = re.compile(r"\b(?:torch|at|c10)::|include *[<\"](?:torch|ATen|c10)/|\bTORCH_CHECK\b")
_REGISTRATION = re.compile(
    r"^[ \t]*(?:(?:PYBIND11_MODULE|(?:STABLE_)?TORCH_LIBRARY\w*)\s*\([^(){}]*\)\s*\{"
    r"|REGISTER_EXTENSION\s*\([^(){}]*\))",
    re.MULTILINE,
)
_TOKEN = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|[{}]', re.DOTALL)
# The light build finds these empty.
_UMBRELLAS = (
    *(f"torch/{name}.h" for name in ("all", "extension", "python", "script", "torch", "types")),
    "ATen/ATen.h",
    "ATen/cuda/CUDAContext.h",
    "pybind11/pybind11.h",
    "pybind11/stl.h",
)
_PARTS = {
    "ATen/core/Tensor.h": r"",
    "ATen/TensorOperators.h": r"",
    "ATen/Dispatch.h": r"AT_DISPATCH",
    "ATen/DeviceGuard.h": r"device_of",
    "ATen/TensorIndexing.h": r"\bindexing\b",
    "torch/library.h": r"TORCH_LIBRARY",
    "cfloat": r"",
    "iostream": r"\bstd::c(?:out|err)",
}
_CUDA_PARTS = {
    "c10/cuda/CUDAStream.h": r"CUDAStream",
    "c10/cuda/CUDAGuard.h": r"CUDAGuard",
    "c10/cuda/CUDAException.h": r"C10_CUDA_",
    "ATen/cuda/CUDAContextLight.h": r"DeviceProperties\(\)|CUDABlas\w*Handle|cuda::warp_size",
    "ATen/cuda/Exceptions.h": r"AT_CUDA_CHECK",
}
_DTYPES = {
    "Byte": "UInt8 U8",
    "Char": "Int8 I8",
    "Short": "Int16 I16",
    "Int": "Int32 I32",
    "Long": "Int64 I64",
    "Half": "Float16 F16",
    "Float": "Float32 F32",
    "Double": "Float64 F64",
}
_NAMESPACE = "namespace torch {{ using namespace at; using Dtype = ScalarType; {} }}".format(
    " ".join(
        f"constexpr auto k{alias} = k{name};"
        for name, aliases in _DTYPES.items()
        for alias in aliases.split()
    )
)
# What the parts lack, or would do differently.
_NEEDS_ALL = re.compile(r"\b(?:py|pybind11|autograd|nn)::|requires_grad\(\w")
_LIBRARIES = ("c10", "torch_cpu", "c10_cuda", "torch_cuda")


class Setup(NamedTuple):
    preamble: tuple[str, ...]
    flags: tuple[str, ...]
    libraries: tuple[Path, ...]
    standard: str
    # Whether it uses Python's symbols, which exist only once it is loaded.
    is_whole: bool


def uses_torch(code: str) -> bool:
    return bool(_USE.search(code))


def without_registrations(code: str) -> str:
    """We call its functions directly, and PyTorch lets a name be registered only once."""
    for found in reversed(list(_REGISTRATION.finditer(code))):
        end, depth = found.end(), int(found[0].endswith("{"))
        for token in _TOKEN.finditer(code, end):
            if not depth:
                break
            end, depth = token.end(), depth + (token[0] == "{") - (token[0] == "}")
        if not depth:
            code = code[: found.start()] + "\n" * code.count("\n", found.start(), end) + code[end:]
    return code


def setups(code: str, is_fence: bool) -> list[Setup]:
    """The ways to build it, quickest first. Only a fence may have left its headers out."""
    root, code = _root(), without_comments(code)
    flags = (
        f"-I{root / 'include'}",
        f"-I{root / 'include/torch/csrc/api/include'}",
        # PyTorch's CPU build lacks this one file, which says nothing that Linux needs.
        "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE",
    )
    cuda_parts = _includes(_CUDA_PARTS, code)
    whole = Setup(
        ("#include <torch/extension.h>", *(cuda_parts if is_fence else ()), _include(_EXTENSION)),
        (*flags, f"-I{sysconfig.get_path('include')}", "-DTORCH_API_INCLUDE_EXTENSION_H"),
        _libraries(root, (*_LIBRARIES, "torch_python")),
        _standard(root),
        is_whole=True,
    )
    if _NEEDS_ALL.search(code):
        return [whole]
    called = dict.fromkeys(re.findall(r"\b(?:torch|at)::(\w+?)(?:_out|_)?\s*\(", code))
    headers = (f"ATen/ops/{name}.h" for name in called)
    operators = [f"#include <{each}>" for each in headers if (root / "include" / each).exists()]
    light = Setup(
        (*_includes(_PARTS, code), *cuda_parts, *operators, _NAMESPACE, _include(_EXTENSION)),
        (f"-I{_empty_umbrellas()}", *flags, "-DAT_PER_OPERATOR_HEADERS"),
        _libraries(root, _LIBRARIES),
        whole.standard,
        is_whole=False,
    )
    return [light, whole]


def _include(file: Path) -> str:
    return f'#include "{file}"'


def _includes(headers: dict[str, str], code: str) -> list[str]:
    return [f"#include <{header}>" for header, use in headers.items() if re.search(use, code)]


def _root() -> Path:
    found = importlib.util.find_spec("torch")
    if not (found and found.origin):
        raise Stop("needs-package", "torch is not installed.")
    return Path(found.origin).parent


def _libraries(root: Path, names: tuple[str, ...]) -> tuple[Path, ...]:
    return tuple(filter(Path.exists, (root / "lib" / f"lib{name}.so" for name in names)))


@cache
def _standard(root: Path) -> str:
    """The one that PyTorch builds extensions with. Importing the module would take seconds."""
    text = (root / "utils/cpp_extension.py").read_text(encoding="utf-8")
    return max(re.findall(r"cuda_flags.*-std=(c\+\+\d\d)", text), default="c++17")


def _empty_umbrellas() -> Path:
    folder = Path(tempfile.gettempdir(), "empty-headers")
    for name in _UMBRELLAS:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder
