"""Stands in for PyTorch's `load_inline` and `load`, so that nvcc.py builds what they are given."""

import ctypes
import importlib.machinery
import importlib.util
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from skillcat_validators.backends import nvcc
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.cuda_library import open_library, take_report
from skillcat_validators.model.status import Stop

# An author's flags that change what the code means. The target and the output are ours to choose.
_HONOURED = re.compile(
    r"-[DUI].+|-std=c\+\+2\d"
    r"|--?(?:use_fast_math|expt-[\w-]+|(?:ftz|fmad|prec-div|prec-sqrt|maxrregcount)=\w+)"
)
_Observer = ctypes.PYFUNCTYPE(None, ctypes.c_int)
# C++ holds only their addresses.
_OBSERVERS: dict[Path, object] = {}

_Texts = str | Sequence[str] | None


def install(context: Context) -> None:
    try:
        from torch.utils import cpp_extension
    except ImportError as error:
        raise Stop("needs-package", f"{error.name} is not installed.", str(error)) from error

    def load_inline(
        name: str,
        cpp_sources: _Texts,
        cuda_sources: _Texts = None,
        sycl_sources: _Texts = None,
        functions: str | Iterable[str] | None = None,
        *_: Any,
        **options: Any,
    ) -> Any:
        device_code = "\n".join(_listed(cuda_sources))
        host_code = "\n".join(_listed(cpp_sources))
        if functions is not None:
            definitions = "".join(f'm.def("{each}", {each});\n' for each in _listed(functions))
            host_code += f"\nPYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {{\n{definitions}}}"
        # PyTorch builds the two apart, so an error in the second may be our doing.
        code = f'#include <cuda.h>\n#line 1 "example"\n{device_code}\n#line 1 "host"\n{host_code}'
        try:
            return _module(context, name, code, options)
        except Stop as stop:
            reason = _at_its_own_line(stop.reason, device_code, context)
            raise context.give_up(stop.status, reason, stop.detail) from None

    def load(name: str, sources: _Texts, *_: Any, **options: Any) -> Any:
        files = sorted((_found(context, each) for each in _listed(sources)), key=_is_host_code)
        texts = (file.read_text(encoding="utf-8", errors="replace") for file in files)
        code = "".join(f'#line 1 "host"\n{text}\n' for text in texts)
        folders = [*(options.pop("extra_include_paths", None) or ()), *(f.parent for f in files)]
        try:
            return _module(context, name, code, {**options, "extra_include_paths": folders})
        except Stop as stop:
            # Each of those files has an entry of its own, where an error is reported.
            status = "inconclusive" if stop.status == "compile-error" else stop.status
            raise context.give_up(status, stop.reason, stop.detail) from None

    cpp_extension.load_inline, cpp_extension.load = load_inline, load


def _listed(texts: str | Iterable[Any] | None) -> list[str]:
    return [str(texts)] if isinstance(texts, (str, Path)) else list(map(str, texts or ()))


def _is_host_code(file: Path) -> bool:
    return file.suffix != ".cu"


def _found(context: Context, source: str) -> Path:
    beside = (context.folder / context.example.snippet.file).parent
    for folder in (Path.cwd(), beside, context.folder):
        if (folder / source).is_file():
            return (folder / source).resolve()
    raise context.give_up("fragment", "An excerpt: it builds a file that the skill does not hold.")


def _at_its_own_line(reason: str, source: str, context: Context) -> str:
    """nvcc counts lines in the string, which escapes and joins have moved. Their text has not."""
    if not (found := re.match(r"Line (\d+): ", reason)):
        return reason
    snippet = context.example.snippet
    before = [line.strip() for line in source.split("\n")[: int(found[1])]]
    start = before[-1].partition("\\")[0].strip() if before else ""
    lines = enumerate(snippet.code.split("\n"), snippet.fence + 1)
    places = [number for number, line in lines if start and start in line]
    earlier = sum(start in line for line in before[:-1])
    place = f"Line {places[earlier]}" if earlier < len(places) else "In its CUDA source"
    return f"{place}: {reason[found.end() :]}"


def _module(context: Context, name: str, code: str, options: dict[str, Any]) -> Any:
    given = [*_listed(options.get("extra_cflags")), *_listed(options.get("extra_cuda_cflags"))]
    words = re.sub(r"(?<!\S)(-[DUI])\s+", r"\1", " ".join(given)).replace("--std", "-std").split()
    flags = (
        f"-DTORCH_EXTENSION_NAME={name}",
        *filter(_HONOURED.fullmatch, words),
        *(f"-I{Path(each).resolve()}" for each in _listed(options.get("extra_include_paths"))),
    )
    if context.device == "none":
        nvcc.build_module(context, code, flags, "object")
        return _Unlinked()
    file = nvcc.build_module(context, code, flags, "library")
    library = open_library(file)

    # Launches are reported as they happen, since `torch.ops` and pybind11 call C++ without us.
    def launched(error: int) -> None:
        if stop := take_report(context, library, error, "It"):
            context.given_up = stop

    observer = _OBSERVERS[file] = _Observer(launched)
    library.skillcat_observe(observer)
    if hasattr(library, f"PyInit_{name}"):
        return _imported(name, file)
    if not hasattr(library, "skillcat_expose"):
        return str(file)
    from skillcat_validators.backends.torch_call import exposed_functions

    functions = exposed_functions(context, library)
    return SimpleNamespace(**{key: _heeding(context, each) for key, each in functions.items()})


@cache
def _imported(name: str, file: Path) -> ModuleType:
    loader = importlib.machinery.ExtensionFileLoader(name, str(file))
    spec = importlib.machinery.ModuleSpec(name, loader, origin=str(file))
    loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def _heeding(context: Context, function: Callable[..., Any]) -> Callable[..., Any]:
    """A launch that failed ends the call, even if the code does not check."""

    def call(*args: Any) -> Any:
        before = context.given_up
        try:
            return function(*args)
        finally:
            if context.given_up and context.given_up is not before:
                raise context.given_up

    return call


class _Unlinked:
    """An extension that was only compiled."""

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        def refuse(*_: Any) -> NoReturn:
            raise Stop("needs-hardware", "It needs a GPU.")

        return refuse
