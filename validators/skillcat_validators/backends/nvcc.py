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
from skillcat_validators.backends.nvcc_headers import usual_preamble
from skillcat_validators.backends.nvcc_log import UNCALLABLE, Log
from skillcat_validators.languages.cuda import without_comments
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.nvidia.libraries import library_files, wheel_headers
from skillcat_validators.platforms.nvidia.toolkit import find_cuda_program, wheel_folders

HARNESS = Path(__file__).with_name("harness.cuh")

# Between them, these have the features and the shared memory of every other architecture.
_FULLEST_ARCHS = ("sm_90a", "sm_100a", "sm_120a")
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

    def run(self) -> Path | Log:
        links = self.output in ("library", "program")
        # Before the example, whose macros would otherwise reach into it.
        text = f'#include "{HARNESS}"\n' if links or self.epilogue else ""
        text += "".join(f"{line}\n" for line in self.preamble)
        text += f'#line 1 "borrowed"\n{self.borrowed}\n'
        text += f'#line {self.first_line} "example"\n{self.code}\n'
        text += f'#line 1 "harness"\n{self.epilogue}\n'
        stem = Path(tempfile.gettempdir(), hashlib.sha256(repr(self).encode()).hexdigest()[:16])
        if stem.exists():
            return stem
        source = stem.with_suffix(".cu")
        source.write_text(text, encoding="utf-8")
        libraries = library_files(_toolkit_folders()) if links else []
        command = [
            str(find_nvcc()),
            "-std=c++17",
            "-O3",
            "-w",
            "--extended-lambda",
            "--expt-relaxed-constexpr",
            # From PyPI, the compiler may be a minor release ahead of the headers that PyTorch pins.
            "-DCCCL_DISABLE_CTK_COMPATIBILITY_CHECK",
            f"-gencode=arch={self.arch.replace('sm', 'compute')},code={self.arch}",
            *self.flags,
            # Last, so that the toolkit's own headers are never mixed with another release's.
            *(f'-Xcompiler=-idirafter,\\"{folder}\\"' for folder in wheel_headers()),
            *{
                "text": ["-E"],
                "object": ["-c"],
                # Several builds of one text share a process, and must not share their statics.
                "library": ["-shared", "-Xcompiler=-fPIC,-fno-gnu-unique", "-Xlinker=-z,defs"],
                "program": [],
            }[self.output],
            *(_link_flags(libraries) if links else []),
            str(source),
            f"-o={stem}",
        ]
        run_path = os.pathsep.join(dict.fromkeys(str(file.parent) for file in libraries))
        result = subprocess.run(
            command,
            capture_output=True,
            text=True,
            errors="replace",
            env={**os.environ, "LD_RUN_PATH": run_path} if run_path else None,
        )
        if not result.returncode:
            return stem
        stem.unlink(missing_ok=True)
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
        flags=(f"-I{(context.folder / snippet.file).parent}",),
    )
    case = _Case(context.arch, bool(snippet.fence), context.example.guessed, tempfile.gettempdir())
    if isinstance(outcome := _outcome(attempt, case), Stop):
        raise outcome.with_traceback(None)
    return outcome


class _Case(NamedTuple):
    arch: str
    is_fence: bool
    # Whether the epilogue's call is our guess, and not the author's word.
    guessed: bool
    scratch: str


@cache
def _outcome(given: _Build, case: _Case) -> Path | Stop:
    shown = "\n".join((given.borrowed, given.code if case.is_fence else "", given.epilogue))
    attempt = replace(given, preamble=usual_preamble(without_comments(shown)))
    while isinstance(log := attempt.run(), Log):
        if (mended := _mended(attempt, log, case.is_fence)) == attempt:
            return log.lack(case.arch) or _without_ours(given, attempt, log, case)
        attempt = mended
    return log


def _without_ours(given: _Build, attempt: _Build, log: Log, case: _Case) -> Path | Stop:
    """An error that goes away with the text that we added is not the author's."""
    if case.guessed and given.epilogue and not log.is_from_linker:
        if isinstance(bare := _outcome(replace(given, epilogue="", output="object"), case), Stop):
            return bare
        if not given.borrowed or not log.is_in_borrowed_text:
            return Stop("inconclusive", UNCALLABLE, log.text)
    if given.borrowed:
        return _outcome(replace(given, borrowed=""), case)
    return (
        _other_arch(attempt, log, case.arch)
        or _broken_toolkit(attempt, log)
        or log.verdict(case.is_fence)
    )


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


def _mended(attempt: _Build, log: Log, is_fence: bool) -> _Build:
    """With what the author's own build would have had."""
    lines = [f"#include <{each.header}>" for each in log.undeclared_libraries if is_fence]
    flags = ["-rdc=true"] if log.wants_device_linking else []
    return replace(
        attempt,
        preamble=tuple(dict.fromkeys((*attempt.preamble, *lines))),
        flags=tuple(dict.fromkeys((*attempt.flags, *flags))),
    )


def _other_arch(attempt: _Build, log: Log, arch: str) -> Stop | None:
    for other in _FULLEST_ARCHS if log.may_depend_on_arch else ():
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
    if log.errors:
        return None
    named = re.findall(r"^#include *<([\w./]++)>", attempt.code, re.MULTILINE)
    code = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in named)
    output = "object" if attempt.output == "object" else "program"
    empty = _Build(code + "int main() {}", attempt.arch, output, preamble=attempt.preamble)
    if isinstance(failure := empty.run(), Log):
        reason = "nvcc cannot build even an empty program with its headers on this machine."
        return Stop("needs-package", reason, failure.text)
    return None
