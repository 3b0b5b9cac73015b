"""Rewrites the little of CUDA C++ that is not C++, and builds it with g++."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from skillcat_validators.languages.cuda import C_TYPES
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


@cache
def runtime():
    return _built(_own_text(), [HERE / "runtime.cpp", "-O2"])


def library(example, folder):
    snippet, driver = example.snippet, example.binding.driver if example.binding else ""
    beside = (folder / snippet.file).parent
    seen = set()
    parts = [(snippet.borrowed, 1), (snippet.code, snippet.fence + 1)]
    code = "".join(_with_headers(part, line, beside, seen) for part, line in parts)
    code += f'#line 1 "harness"\n{_INCLUDE.sub(_unless_built_in, driver)}\n'
    text = f'#include "host.h"\n{_translated(code)}{_entry(example)}'
    return _built(text, [f"-I{HERE}", *_FOR_EXAMPLES.split(), "-xc++", "-", "-xnone", runtime()])


def _unless_built_in(include):
    return "" if _BUILT_IN.fullmatch(include[1]) else include[0]


def _with_headers(code, line, folder, seen):
    """With the skill's own headers in place, since they need rewriting too."""

    def included(match):
        file = (folder / match[1]).resolve()
        if file in seen:
            return ""
        if not file.is_file():
            return _unless_built_in(match)
        seen.add(file)
        header = _with_headers(file.read_text(encoding="utf-8"), 1, file.parent, seen)
        here = line + bare.count("\n", 0, match.start())
        return f"{header}#line {here + 1}"

    bare = _COMMENT.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), code)
    return f'#line {line} "example"\n{_INCLUDE.sub(included, bare)}\n'


def _translated(code):
    def dynamic(match):
        element = _ALIGNMENT.sub("", match[1])
        return f"static auto* const {match[2]} = ({element}(*){match[3]})cpu::dynamic_shared;"

    code = _LAUNCH.sub(r"cpu::launcher([&](auto... cpu_a) { \1(cpu_a...); },\2\3)", code)
    code = _BOUNDS.sub(r"\g<0> cpu::bounded\1;", _DYNAMIC.sub(dynamic, code))
    return re.sub(r"\b__noinline__\b", "", code)


def _entry(example):
    types = ""
    if example.dtype and "<" in example.callee and (operation := example.operation()):
        out = C_TYPES[operation.signature.results[0].dtype]
        types = f"using T = {C_TYPES[example.dtype]}; using Out = {out};"
    return f"""
extern "C" [[gnu::visibility("default")]]
void skillcat_entry(const cpu::Argument* cpu_arguments, const cpu::Shape* cpu_shape) {{
  {types} cpu::touched = 1;
  cpu::call({example.callee}, cpu_arguments, cpu_shape,
            std::make_index_sequence<{len(example.args)}>());
}}
"""


@cache
def _own_text():
    return "".join(file.read_text() for file in sorted(HERE.iterdir()) if file.is_file())


def _built(text, arguments):
    folder = Path(tempfile.gettempdir(), f"skillcat-cuda-on-cpu-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    file = folder / f"{hashlib.sha256((_own_text() + text).encode()).hexdigest()[:24]}.so"
    if file.exists():
        return file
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
            raise _refusal(result.stderr)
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
        if re.search(r"^harness:", log, re.M):
            return Stop("inconclusive", "It compiles, but cannot be called in the way given.", log)
        return Stop("fragment" if "undefined ref" in log else "compile-error", "g++ failed.", log)
    if name := re.search(r"'(\w+)' (?:was not declared|has not been|does not name)", first[2]):
        return Stop("fragment", f"An excerpt: `{name[1]}` is not defined in it.", log)
    if re.search(r"expected unqualified-id|redefinition|no arguments to", first[2]):
        return Stop("fragment", "An excerpt: it is not a whole file.", log)
    return Stop("compile-error", f"Line {first[1]}: {first[2]}.", log)
