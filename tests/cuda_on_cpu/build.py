"""Rewrites the little of CUDA C++ that is not C++, and builds it with g++."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from skillcat_validators.backends.cuda_call import entry_source
from skillcat_validators.backends.nvcc_headers import usual_preamble
from skillcat_validators.languages.cuda import without_comments
from skillcat_validators.model.status import Stop

HERE = Path(__file__).parent

_COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/', re.S)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]', re.M)
_BUILT_IN = re.compile(
    r"(cuda(_runtime(_api)?|_fp16|_bf16)?|cooperative_groups(/\w+)?|device_launch_parameters"
    r"|math_constants)\.h"
)
_TEMPLATE = r"<(?:[^<>;()]|\([^();]*\)|<[^<>;]*>)*>"
_LAUNCH = re.compile(rf"([\w:#]+(?:\s*{_TEMPLATE})?)([\s\\]*)<<<(.*?)>>>(?=[\s\\]*\()", re.S)
_DYNAMIC = re.compile(r"extern\s+__shared__\s+([^;\[]*?)(\w+)\s*\[\s*\]([^;]*);")
_ALIGNMENT = re.compile(r"(?:__align__|alignas)\s*\((?:[^()]|\([^()]*\))*\)")
_BOUNDS = re.compile(r"__launch_bounds__\s*(\((?:[^()]|\([^()]*\))*\))[^;{]*\{")
_FLAGS = """
    -std=c++17 -O1 -w -pipe -shared -fPIC -fno-strict-aliasing -fwrapv -Wno-narrowing
    -U_FORTIFY_SOURCE -fcf-protection=none -Wl,--no-undefined
"""
_FOR_EXAMPLES = """
    -fvisibility=hidden -fno-gnu-unique -fsanitize=alignment -fsanitize-undefined-trap-on-error
"""

_refused = {}


@cache
def runtime():
    return _built(_own_text(), [HERE / "runtime.cpp", "-O2"])


def library(example, folder):
    snippet, entry, seen = example.snippet, entry_source(example), set()
    shown = "\n".join((snippet.borrowed, snippet.code if snippet.fence else "", entry))
    parts = [
        ("\n".join(usual_preamble(without_comments(shown))), "borrowed", 1),
        (snippet.borrowed, "borrowed", 1),
        (snippet.code, "example", snippet.fence + 1),
        (entry, "harness", 1),
    ]
    beside = (folder / snippet.file).parent
    code = "".join(_with_headers(*part, beside, seen) for part in parts)
    arguments = [f"-I{HERE}", *_FOR_EXAMPLES.split(), "-xc++", "-", "-xnone", runtime()]
    return _built(f'#include "host.h"\n{_translated(code)}', arguments)


def _with_headers(code, name, line, folder, seen):
    """With the skill's own headers in place, since they need rewriting too."""

    def included(match):
        file = (folder / match[1]).resolve()
        if file in seen or _BUILT_IN.fullmatch(match[1]):
            return ""
        if not file.is_file():
            return match[0]
        seen.add(file)
        header = _with_headers(file.read_text(encoding="utf-8"), name, 1, file.parent, seen)
        here = line + bare.count("\n", 0, match.start())
        return f"{header}#line {here + 1}"

    bare = _COMMENT.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), code)
    return f'#line {line} "{name}"\n{_INCLUDE.sub(included, bare)}\n'


def _translated(code):
    def dynamic(match):
        element = _ALIGNMENT.sub("", match[1])
        return f"static auto* const {match[2]} = ({element}(*){match[3]})cpu::dynamic_shared;"

    code = _LAUNCH.sub(r"cpu::launcher([&](auto... cpu_a) { \1(cpu_a...); },\2\3)", code)
    code = _BOUNDS.sub(r"\g<0> cpu::bounded\1;", _DYNAMIC.sub(dynamic, code))
    return re.sub(r"\b__noinline__\b", "", code)


@cache
def _own_text():
    return "".join(file.read_text() for file in sorted(HERE.iterdir()) if file.is_file())


def _built(text, arguments):
    folder = Path(tempfile.gettempdir(), f"skillcat-cuda-on-cpu-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    file = folder / f"{hashlib.sha256((_own_text() + text).encode()).hexdigest()[:24]}.so"
    if file.exists():
        return file
    if file in _refused:
        raise _refused[file]
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, file.name)
        result = subprocess.run(
            ["g++", *_FLAGS.split(), *arguments, "-o", draft],
            input=text,
            capture_output=True,
            text=True,
            env={**os.environ, "LC_ALL": "C"},
        )
        if result.returncode:
            raise _refused.setdefault(file, _refusal(result.stderr))
        if max(_static_shared(draft).values(), default=0) > 48 * 1024:
            raise Stop("compile-error", "It has more static shared memory than any GPU.")
        return draft.replace(file)


def _static_shared(file):
    """The bytes that each function declares."""
    table = subprocess.check_output(["nm", "--format=sysv", "--demangle", file], text=True)
    sizes = Counter()
    for owner, size in re.findall(r"^(.*)::\w+ *\|.*TLS\|(\w+)\|", table, re.M):
        sizes[owner] += int(size, 16)
    return sizes


def _refusal(log):
    if missing := re.search(r"fatal error: (\S+): No such file", log):
        return Stop("needs-package", f"{missing[1]} is not installed.", log)
    if not (first := re.search(r"^example:(\d+):\d+: error: (.*)", log, re.M)):
        if re.search(r"^(harness|borrowed):", log, re.M):
            return Stop("inconclusive", "It compiles, but cannot be called in the way given.", log)
        return Stop("fragment" if "undefined ref" in log else "compile-error", "g++ failed.", log)
    if name := re.search(r"'(\w+)' (?:was not declared|has not been|does not name)", first[2]):
        return Stop("fragment", f"An excerpt: `{name[1]}` is not defined in it.", log)
    if re.search(r"expected unqualified-id|redefinition|no arguments to", first[2]):
        return Stop("fragment", "An excerpt: it is not a whole file.", log)
    return Stop("compile-error", f"Line {first[1]}: {first[2]}.", log)
