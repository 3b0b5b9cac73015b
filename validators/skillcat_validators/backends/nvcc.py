"""Builds an example with nvcc, and finds out whether a failure is the machine's."""

import hashlib
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skillcat_validators.backends.base import Context
from skillcat_validators.backends.nvcc_headers import own_headers, usual_preamble
from skillcat_validators.backends.nvcc_log import UNCALLABLE, Log
from skillcat_validators.backends.nvcc_torch import (
    NO_HALF_OPERATORS,
    Setup,
    setups,
    uses_torch,
    without_registrations,
)
from skillcat_validators.languages.cuda import without_comments
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.nvidia.libraries import (
    cutlass_headers,
    library_files,
    uses_cutlass,
    wheel_headers,
)
from skillcat_validators.platforms.nvidia.toolkit import find_cuda_program, wheel_folders

HARNESS = Path(__file__).with_name("harness.cuh")

# Between them, these have the features and the shared memory of every other architecture.
_FULLEST_ARCHS = ("sm_90a", "sm_100a", "sm_120a")
# Less than a worker is given, so that a slow build is not taken for code that hangs.
_MOST_SECONDS = 180
_MARK = "skillcat_reached_this_line"


def find_nvcc() -> Path | None:
    in_wheels = (folder / "nvcc" for folder in wheel_folders("bin"))
    return find_cuda_program("nvcc") or next(filter(Path.exists, in_wheels), None)


def specific_arch(arch: str) -> str:
    """sm_90a in place of sm_90, and so on up: the matrix instructions exist only there."""
    number = arch.removeprefix("sm_")
    return f"{arch}a" if number.isdecimal() and int(number) >= 90 else arch


@dataclass(frozen=True)
class _Build:
    code: str
    arch: str
    # `object`, `library`, `program`, or `text` to preprocess only.
    output: str
    first_line: int = 1
    preamble: tuple[str, ...] = ()
    borrowed: str = ""
    epilogue: str = ""
    flags: tuple[str, ...] = ()
    standard: str = "c++17"
    torch: Setup | None = None

    def run(self) -> Path | Log:
        links, torch = self.output in ("library", "program"), self.torch
        # Before the example, whose macros would otherwise reach into it.
        text = f'#include "{HARNESS}"\n' if links or torch or self.epilogue else ""
        text += "".join(
            f"{line}\n" for line in (*(torch.preamble if torch else ()), *self.preamble)
        )
        text += f'#line 1 "borrowed"\n{self.borrowed}\n'
        text += f'#line {self.first_line} "example"\n{self.code}\n'
        text += f'#line 1 "harness"\n{self.epilogue}\n'
        stem = Path(tempfile.gettempdir(), hashlib.sha256(repr(self).encode()).hexdigest()[:16])
        if stem.exists():
            return stem
        if stem.with_suffix(".log").exists():
            return Log(stem.with_suffix(".log").read_text(encoding="utf-8"))
        source = stem.with_suffix(".cu")
        source.write_text(text, encoding="utf-8")
        libraries = [*library_files(_toolkit_folders()), *(torch.libraries if torch else ())]
        command = [
            str(find_nvcc()),
            f"-std={max(self.standard, torch.standard) if torch else self.standard}",
            # This is for host code alone, which PyTorch too leaves unoptimized.
            "-O0" if torch else "-O3",
            "-w",
            # So that a sanitizer can name the line.
            "-lineinfo",
            "--extended-lambda",
            "--expt-relaxed-constexpr",
            # From PyPI, the compiler may be a minor release ahead of the headers that PyTorch pins.
            "-DCCCL_DISABLE_CTK_COMPATIBILITY_CHECK",
            f"-gencode=arch={self.arch.replace('sm', 'compute')},code={self.arch}",
            *(torch.flags if torch else ()),
            *self.flags,
            # Last, so that the toolkit's own headers are never mixed with another release's.
            *(f'-Xcompiler=-idirafter,\\"{folder}\\"' for folder in wheel_headers()),
            *{
                "text": ["-E"],
                "object": ["-c"],
                # Several builds of one text share a process, and must not share their statics.
                "library": ["-shared", "-Xcompiler=-fPIC,-fno-gnu-unique"],
                "program": [],
            }[self.output],
            *(_link_flags(libraries) if links else []),
            *(["-Xlinker=--no-undefined"] if links and not (torch and torch.is_whole) else []),
            str(source),
            f"-o={stem}.{os.getpid()}",
        ]
        run_path = os.pathsep.join(dict.fromkeys(str(file.parent) for file in libraries))
        try:
            result = subprocess.run(
                command,
                capture_output=True,
                text=True,
                errors="replace",
                env={**os.environ, "LD_RUN_PATH": run_path} if run_path else None,
                timeout=_MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Stop("not-run", f"nvcc did not build it in {_MOST_SECONDS} s.") from None
        if not result.returncode:
            return Path(f"{stem}.{os.getpid()}").replace(stem)
        stem.with_suffix(".log").write_text(result.stdout + result.stderr, encoding="utf-8")
        return Log(result.stdout + result.stderr)


def build(context: Context, epilogue: str, output: str) -> Path:
    """Build the snippet and our `epilogue` into an `object`, a `library` or a `program`."""
    snippet = context.example.snippet
    attempt = _Build(
        snippet.code,
        specific_arch(context.arch),
        output,
        first_line=snippet.fence + 1,
        borrowed=snippet.borrowed,
        epilogue=epilogue,
        flags=("-DTORCH_EXTENSION_NAME=example",),
    )
    return _built(attempt, context, is_fence=bool(snippet.fence), is_module=False)


def build_module(context: Context, code: str, flags: tuple[str, ...], output: str) -> Path:
    """Build a whole PyTorch extension, with its author's flags and its own registrations."""
    standards = [flag for flag in flags if flag.startswith("-std=")]
    attempt = _Build(
        code,
        specific_arch(context.arch),
        output,
        flags=tuple(flag for flag in flags if flag not in standards),
        standard=max(standards, default="-std=c++17").removeprefix("-std="),
    )
    return _built(attempt, context, is_fence=False, is_module=True)


class _Case(NamedTuple):
    arch: str
    # That of the snippet's file.
    folder: Path
    is_fence: bool
    is_module: bool
    # Whether the epilogue's call is our guess, and not the author's word.
    guessed: bool
    scratch: str


def _built(attempt: _Build, context: Context, *, is_fence: bool, is_module: bool) -> Path:
    example = context.example
    folder = (context.folder / example.snippet.file).parent
    case = _Case(context.arch, folder, is_fence, is_module, example.guessed, tempfile.gettempdir())
    if isinstance(outcome := _outcome(attempt, case), Stop):
        raise outcome.with_traceback(None)
    return outcome


@cache
def _outcome(given: _Build, case: _Case) -> Path | Stop:
    try:
        attempts = _attempts(given, case)
        for index, attempt in enumerate(attempts):
            attempts[index], log = _run_mending(attempt, case)
            if not isinstance(log, Log):
                return log
            if log.is_beyond_headers:
                break
        assert isinstance(log, Log)
        return (
            log.lack(case.arch)
            or _without_ours(given, log, case)
            or _other_arch(attempts[0], log, case.arch)
            or _broken_toolkit(attempts[index], log)
            or log.verdict(case.is_fence)
        )
    except Stop as stop:
        return stop


def _attempts(given: _Build, case: _Case) -> list[_Build]:
    """With the headers and libraries that it uses, quickest first."""
    shown = "\n".join((given.borrowed, given.code if case.is_fence else "", given.epilogue))
    text = f"{given.borrowed}\n{given.code}\n{own_headers(given.code, case.folder)}"
    folders = [case.folder, *(cutlass_headers() if uses_cutlass(text) else ())]
    plain = replace(
        given,
        preamble=usual_preamble(without_comments(shown)),
        flags=(*given.flags, *(f"-I{folder}" for folder in folders)),
    )
    if not (case.is_module or uses_torch(text)):
        return [plain]
    if not case.is_module:
        plain = replace(plain, code=without_registrations(plain.code))
        text = without_registrations(text)
    # An author's -U takes away one of PyTorch's flags.
    halves = [flag for flag in NO_HALF_OPERATORS if f"-U{flag[2:]}" not in given.flags]
    flags = (*halves, *plain.flags)
    return [replace(plain, flags=flags, torch=setup) for setup in setups(text, case.is_fence)]


def _run_mending(attempt: _Build, case: _Case) -> tuple[_Build, Path | Log]:
    while isinstance(log := attempt.run(), Log):
        if (mended := _mended(attempt, log, case)) == attempt:
            break
        attempt = mended
    return attempt, log


def _without_ours(given: _Build, log: Log, case: _Case) -> Path | Stop | None:
    """An error that goes away with the text that we added is not the author's."""
    if case.guessed and given.epilogue and not log.is_from_linker:
        if isinstance(bare := _outcome(replace(given, epilogue="", output="object"), case), Stop):
            return bare
        if not log.is_in_borrowed_text:
            return Stop("inconclusive", UNCALLABLE, log.text)
    return _outcome(replace(given, borrowed=""), case) if given.borrowed else None


def _link_flags(libraries: list[Path]) -> list[str]:
    """Every library is offered, and the linker keeps those that the code calls."""
    wrapped = re.findall(r"^SKILLCAT_WRAP\w*\((\w+)", HARNESS.read_text("utf-8"), re.MULTILINE)
    return [
        *(f"-Xlinker=--wrap={name}" for name in wrapped),
        # The old kind of run path also serves the libraries' own dependencies.
        "-Xlinker=--as-needed,--allow-shlib-undefined,--disable-new-dtags",
        # First, because a wheel's folder may also hold another release's runtime.
        *(f"-L{folder}" for folder in _toolkit_folders()),
        *(flag for file in libraries for flag in (f"-L{file.parent}", f"-l:{file.name}")),
    ]


@cache
def _toolkit_folders() -> list[Path]:
    """Where nvcc looks for libraries. It is asked, since it may be a script far from them."""
    command = [str(find_nvcc()), "--dryrun", "none.cu"]
    plan = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
    folders = dict.fromkeys(re.findall(r'"-L([^"]+)"', plan))
    return [Path(os.path.normpath(folder)) for folder in folders]


def _mended(attempt: _Build, log: Log, case: _Case) -> _Build:
    """With what the author's own build would have had."""
    lines = [f"#include <{each.header}>" for each in log.undeclared_libraries if case.is_fence]
    flags = ["-rdc=true"] if log.wants_device_linking else []
    # Only a module shows which flags its author builds with.
    dropped = NO_HALF_OPERATORS if log.mentions_halves and not case.is_module else ()
    return replace(
        attempt,
        preamble=tuple(dict.fromkeys((*attempt.preamble, *lines))),
        flags=tuple(f for f in dict.fromkeys((*attempt.flags, *flags)) if f not in dropped),
    )


def _other_arch(attempt: _Build, log: Log, arch: str) -> Stop | None:
    is_slow = attempt.torch and not re.search("__CUDA_ARCH|asm", attempt.code)
    for other in _FULLEST_ARCHS[: 1 if is_slow else None] if log.may_depend_on_arch else ():
        trial = replace(attempt, arch=other, output="object")
        if other == attempt.arch or isinstance(trial.run(), Log):
            continue
        # A mistake in a branch for this GPU also vanishes on another.
        if all(_reaches(trial, line) for line in log.lines_at_fault[:1]):
            return Stop("needs-hardware", f"It builds for {other}, but not for {arch}.", log.text)
    return None


def _reaches(attempt: _Build, line: int) -> bool:
    """Whether the preprocessor keeps that line."""
    lines = attempt.code.split("\n")
    lines.insert(line - attempt.first_line, f"#error {_MARK}")
    log = replace(attempt, code="\n".join(lines), output="text").run()
    return isinstance(log, Log) and _MARK in log.text


def _broken_toolkit(attempt: _Build, log: Log) -> Stop | None:
    """Whether the installed headers and tools fail with none of the example's code."""
    if log.begins_in_example:
        return None
    named = re.findall(r"^#include *<([\w./]++)>", attempt.code, re.MULTILINE)
    code = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in named)
    output = "object" if attempt.output == "object" or attempt.torch else "program"
    empty = replace(attempt, code=code + "int main() {}", output=output, borrowed="", epilogue="")
    if isinstance(failure := empty.run(), Log):
        reason = "nvcc cannot build even an empty program with its headers on this machine."
        return Stop("needs-package", reason, failure.text)
    return None
