"""A skill's source files and Markdown fences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import pyromark

from skillcat_validators.backends import backend_for
from skillcat_validators.model.example import Snippet

# No example is this long; generated code that is would only stall the compilers.
MAX_BYTES = 1_000_000

_DECORATOR = re.compile(r"^[ \t]*+(@[\w.]+)", re.MULTILINE)
_FILE_LANGUAGES = {".py": "python", ".cu": "cuda", ".cuh": "cuda", ".hip": "cuda"}
_FENCE_LANGUAGES = {
    **dict.fromkeys(("python", "python3", "py", "triton", "cutile", "tilelang"), "python"),
    **dict.fromkeys(("cuda", "cu", "cuda-cpp", "cudacpp", "cpp", "c++", "c", "cxx", "hip"), "cuda"),
}


@dataclass(frozen=True)
class Oversized(Snippet):
    """A file or fence over the limit. Its code is left out, so that nothing parses it."""

    # The back end whose kernel code it holds.
    backend: str | None = None


def too_large(snippet: Snippet) -> bool:
    return isinstance(snippet, Oversized)


def read_snippets(folder: Path, files: Sequence[str]) -> Iterator[Snippet]:
    for file in files:
        suffix = PurePosixPath(file).suffix.lower()
        if suffix not in (*_FILE_LANGUAGES, ".md"):
            continue
        text = (folder / file).read_text(encoding="utf-8-sig", errors="replace")
        if suffix == ".md":
            yield from map(_within_limit, _fences(file, text))
        else:
            yield _within_limit(Snippet(file, _FILE_LANGUAGES[suffix], text))


def _within_limit(snippet: Snippet) -> Snippet:
    if len(snippet.code.encode()) <= MAX_BYTES:
        return snippet
    telling = snippet.code
    if snippet.language == "python":
        # Decorators mark Python's kernels, and alone they cost nothing to parse.
        telling = "\n".join(dict.fromkeys(_DECORATOR.findall(telling)))
    backend = backend_for(Snippet(snippet.file, snippet.language, telling))
    name = backend.name if backend else None
    return Oversized(snippet.file, snippet.language, "", snippet.fence, backend=name)


def _fences(file: str, text: str) -> Iterator[Snippet]:
    data = text.encode()
    line, offset = 1, 0
    parts: list[str] = []
    label: str | None = None
    event: Any
    for event, span in pyromark.events_with_range(text):
        match event:
            case {"Start": {"CodeBlock": {"Fenced": info}}}:
                line += data.count(b"\n", offset, span["start"])
                offset, parts = span["start"], []
                label = re.split(r"[\s,{]", info.lower())[0]
            case {"Text": part} if label is not None:
                parts.append(part)
            case {"End": "CodeBlock"} if label is not None:
                code = "".join(parts)
                if language := _FENCE_LANGUAGES.get(label) if label else _unlabelled(code):
                    yield Snippet(file, language, code, line)
                label = None


def _unlabelled(code: str) -> str | None:
    if re.search(r"^__(global|device)__\b", code, re.MULTILINE):
        return "cuda"
    if re.search(r"^@\w+\.(kernel|jit|prim_func)\b", code, re.MULTILINE):
        return "python"
    return None
