"""A skill's source files and Markdown fences."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from skillcat_validators.backends import backend_for
from skillcat_validators.discovery.labels import is_wrong_on_purpose, prose_label
from skillcat_validators.discovery.markdown import Fence, fences
from skillcat_validators.languages.foreign import FOREIGN_LANGUAGES
from skillcat_validators.model.example import ShownAs, Snippet

# No example is this long; generated code that is would only stall the compilers.
MAX_BYTES = 1_000_000

_MAX_GUESSED = 10_000
_DECORATOR = re.compile(r"^[ \t]*+(@[\w.]+)", re.MULTILINE)
_FILE_LANGUAGES = {
    ".py": "python",
    **dict.fromkeys((".cu", ".cuh", ".hip", ".cpp", ".cc", ".cxx"), "cuda"),
    **{suffix: each.id for each in FOREIGN_LANGUAGES for suffix in each.suffixes},
}
_FENCE_LANGUAGES = {
    **dict.fromkeys(("python", "python3", "py", "triton", "cutile", "tilelang"), "python"),
    **dict.fromkeys(("cuda", "cu", "cuda-cpp", "cudacpp", "cpp", "c++", "c", "cxx", "hip"), "cuda"),
    **{label: each.id for each in FOREIGN_LANGUAGES for label in each.labels},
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
            yield from map(_within_limit, _snippets(file, text))
        else:
            shown_as: ShownAs | None = "mistake" if is_wrong_on_purpose(text) else None
            yield _within_limit(Snippet(file, _FILE_LANGUAGES[suffix], text, shown_as=shown_as))


def _within_limit(snippet: Snippet) -> Snippet:
    if len(snippet.code.encode()) <= MAX_BYTES:
        return snippet
    if snippet.language not in ("python", "cuda"):
        return Oversized(
            snippet.file, snippet.language, "", snippet.fence, backend=snippet.language
        )
    telling = snippet.code
    if snippet.language == "python":
        # Decorators mark Python's kernels, and alone they cost nothing to parse.
        telling = "\n".join(dict.fromkeys(_DECORATOR.findall(telling)))
    backend = backend_for(Snippet(snippet.file, snippet.language, telling))
    name = backend.name if backend else None
    return Oversized(snippet.file, snippet.language, "", snippet.fence, backend=name)


def fence_headings(text: str) -> dict[int, str]:
    """The heading above each fence of a Markdown text, by the line that opens the fence."""
    return {fence.line: fence.heading for fence in fences(text)}


def _snippets(file: str, text: str) -> Iterator[Snippet]:
    for fence in fences(text):
        code = fence.code
        if language := _FENCE_LANGUAGES.get(fence.label) if fence.label else _unlabelled(code):
            yield Snippet(
                file,
                language,
                textwrap.dedent(code) if language == "python" else code,
                fence.line,
                fence.heading,
                shown_as="mistake" if _is_introduced_as_mistake(fence) else None,
            )


def _is_introduced_as_mistake(fence: Fence) -> bool:
    # The last words before the fence count most, and a heading speaks only of its first fence.
    said = [*reversed(fence.lead_in.split("\n")), *[fence.heading] * fence.is_first]
    labels = (prose_label(line, fence.heading) for line in said)
    return next(filter(None, labels), None) == "mistake"


def _unlabelled(code: str) -> str | None:
    if re.search(r"^__(global|device)__\b", code, re.MULTILINE):
        return "cuda"
    if re.search(r"^@\w+\.(kernel|jit|prim_func)\b", code, re.MULTILINE):
        return "python"
    own = (each for each in FOREIGN_LANGUAGES if each.labels and not each.requires)
    return next((each.id for each in own if re.search(each.kernel, code[:_MAX_GUESSED])), None)
